"""Which multipliers keep hands of five and six balanced and lively? A mixed class tries several for 20 rounds."""

from itertools import product

import numpy as np

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import MIXED, STUDENTS, deals
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.sim.estimates import Estimate, estimate, ratio
from swapfish.sim.trading import Experiment
from swapfish.trading.rules import LARGEST_MULTIPLIER

GAMES = 2_000
LESSON = 20
# The factors for a pair, three alike, and so on. A smaller hand takes the first few.
LADDERS = {
    "flat": (1, 2, 3, 3, 3),
    "steps": (1, 2, 3, 4, 5),
    "default": (1, 2, 4, 8, 16),
    "steep": (1, 3, 6, 10, 15),
    "pairs too": (2, 3, 4, 5, 6),
}
CASES = [(4, "default"), *product((5, 6), LADDERS)]
COLUMNS = {
    "Condition holds": ".1%",
    "Swaps each": ".2f",
    "Collectors ÷ scorers": ".2f",
    "Winner ÷ median": ".2f",
    "Luck of the deal": ".2f",
}


def meets_condition(games: int, seed: int, ladder: tuple[int, ...]) -> Estimate:
    """How often a full hand of the cheapest word beats one each of the dearest, were the dealer not to deal again."""
    hand = len(ladder) + 1
    unchecked = Experiment(
        "scorer", ("scorer",), STUDENTS, seed=seed, hand=hand, multipliers={hand: LARGEST_MULTIPLIER}
    )
    values = (sorted(unchecked.deal(number)[0].values.values()) for number in range(games))
    return estimate(each[0] * hand * ladder[-1] > sum(each[-hand:]) for each in values)


def measure(games: int, seed: int, ladder: tuple[int, ...]) -> list[Estimate]:
    dealt = deals(games, seed, len(ladder) + 1, tuple(enumerate(ladder, start=2)))
    start, end = dealt.play(MIXED, 0).scores, dealt.play(MIXED, LESSON)
    return [
        meets_condition(games, seed, ladder),
        estimate(end.swaps.mean(axis=1)),
        ratio(end.scores[:, 0::2].mean(axis=1), end.scores[:, 1::2].mean(axis=1)),
        estimate(end.scores.max(axis=1) / np.median(end.scores, axis=1)),
        estimate(np.corrcoef(before, after)[0, 1] for before, after in zip(start, end.scores, strict=True)),
    ]


def study(run: Run) -> Findings:
    rows = dict(zip(CASES, run.each(measure, [LADDERS[name][: hand - 1] for hand, name in CASES]), strict=True))
    table = Table(
        f"A mixed class after {LESSON} rounds. Luck is the correlation of the dealt score with the last",
        {"Hand": "d", "Factors for 2, 3, … alike": "", **COLUMNS},
        [[hand, _named(name, hand), *row] for (hand, name), row in rows.items()],
    )
    figure, panels = plots.panels("Balanced: lower is closer", "Lively")
    for axes, place, label in (panels[0], 3, "Winner's score ÷ the median"), (panels[1], 1, "Swaps for each pupil"):
        series = {f"{hand} cards": [rows[hand, name][place] for name in LADDERS] for hand in (5, 6)}
        plots.bars(axes, list(LADDERS), series, label)
    return Findings([table], figure)


def _named(name: str, hand: int) -> str:
    return f"{name}: {', '.join(map(str, LADDERS[name][: hand - 1]))}"
