"""Go Fish in the lab: the fast engine, the full search of `expert`, and the environment."""

from collections.abc import Iterable

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code

# The totals that a hand can reach are the bits of one machine word.
LARGEST_TARGET = 62


def check_playable(rules: gofish.Rules, bots: Iterable[str]) -> None:
    """What the fast engine cannot play. This needs no extra."""
    if rules.sums != "add":
        lack = f"plays only add sums, not {rules.sums}"
    elif rules.target > LARGEST_TARGET:
        lack = f"plays targets up to {LARGEST_TARGET}, not {rules.target:,}"
    elif unknown := next((bot for bot in bots if bot not in gofish.BOTS), None):
        lack = f"has only our own bots, not {unknown}"
    else:
        return
    raise BadInput(Code.ENGINE, f"the fast engine {lack}: use --engine reference")
