"""Do swaps of several cards change the answer? Every pair may now also swap two for two, or three for three."""

from itertools import product

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import MIXED, deals, one_among
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.lab.trading.kernel import Array
from swapfish.sim.estimates import estimate, ratio
from swapfish.sim.strategies import STRATEGIES

GAMES = 3_000
TURNS = 3
CARDS = (1, 2, 3)
ROUNDS = (3, 10, 20, 30)
NAMES = ("planner", "thumb", "scorer", "collector")


def measure(games: int, seed: int, case: tuple[int, int]) -> dict[str, Array]:
    rounds, cards = case
    return {name: one_among(deals(games, seed), STRATEGIES[name], MIXED, rounds, TURNS, cards) for name in NAMES}


def study(run: Run) -> Findings:
    cases = list(product(ROUNDS, CARDS))
    scores = dict(zip(cases, run.each(measure, cases), strict=True))
    leads = {case: ratio(row["planner"] - row["scorer"], row["scorer"]) for case, row in scores.items()}
    table = Table(
        "One pupil's mean score among collectors and scorers",
        {"Rounds": "d", "Most cards": "d", **dict.fromkeys(NAMES, ".2f"), "planner's lead over scorer": "+.1%"},
        [[*case, *map(estimate, scores[case].values()), leads[case]] for case in cases if case[0] < 30],
    )
    figure, (left, right) = plots.panels("Score after 20 rounds", "The planner's lead over scorer")
    labels = {cards: "one card" if cards == 1 else f"up to {cards}" for cards in CARDS}
    means = {name: [estimate(scores[20, cards][name]) for cards in CARDS] for name in NAMES}
    plots.bars(left, list(labels.values()), means, "Mean score")
    series = {labels[cards]: [leads[rounds, cards] for rounds in ROUNDS] for cards in CARDS}
    plots.lines(right, ROUNDS, series, "Rounds", "Lead", percent=True)
    return Findings([table], figure)
