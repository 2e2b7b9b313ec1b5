"""Trading strategies by name: ours, or a function in a user's file."""

import sys
from functools import partial
from numbers import Real
from reprlib import repr as short

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.sim.entries import Entry, entered
from swapfish.trading.planning import planner
from swapfish.trading.quick_planner import quick_planner
from swapfish.trading.situation import Hand, Situation, Strategy, collector, rule_of_thumb, scorer

STRATEGIES: dict[str, Strategy] = {
    "collector": collector,
    "scorer": scorer,
    "planner": planner,
    "pocket": quick_planner,
    "thumb": rule_of_thumb,
}


def named(name: str) -> Strategy:
    if name in STRATEGIES:
        return STRATEGIES[name]
    entry = entered(name)
    if entry is None:
        raise BadInput(
            Code.UNKNOWN_STRATEGY,
            f"unknown strategy {name!r}: choose from {', '.join(STRATEGIES)}, or give your own as FILE.py:function",
        )
    return partial(_checked, entry)


def _checked(entry: Entry, hand: Hand, situation: Situation) -> float:
    answer = entry(hand, situation)
    if not isinstance(answer, Real) or not abs(answer) <= sys.float_info.max:  # type: ignore[operator]
        raise BadInput(Code.ENTRY, f"{entry.name} in {entry.path} must return a finite number, not {short(answer)}")
    return float(answer)
