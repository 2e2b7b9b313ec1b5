"""What is the best strategy for 1 to 30 rounds? One pupil tries each, among collectors and scorers."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import MIXED, deals, one_among
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.lab.trading.kernel import Array
from swapfish.sim.estimates import Estimate, estimate, ratio
from swapfish.sim.strategies import STRATEGIES

GAMES = 4_000
TURNS = 4
ROUNDS = range(1, 31)
SHOWN = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30)
NAMES = ("planner", "thumb", "scorer", "collector")
PLANS = ("planner", "pocket", "thumb")
HANDS = (3, 4, 5, 6)
LESSON = 20


def measure(games: int, seed: int, rounds: int) -> dict[str, Array]:
    return {name: one_among(deals(games, seed), STRATEGIES[name], MIXED, rounds, TURNS) for name in NAMES}


def by_hand(games: int, seed: int, hand: int) -> list[Estimate]:
    dealt = deals(games, seed, hand)
    base, *scores = (one_among(dealt, STRATEGIES[name], MIXED, LESSON, TURNS) for name in ("scorer", *PLANS))
    return [ratio(each - base, base) for each in scores]


def study(run: Run) -> Findings:
    scores = dict(zip(ROUNDS, run.each(measure, ROUNDS), strict=True))

    def lead(name: str, rounds: int) -> Estimate:
        return ratio(scores[rounds][name] - scores[rounds]["scorer"], scores[rounds]["scorer"])

    def kept(rounds: int) -> Estimate | str:
        gain, base = lead("planner", rounds), scores[rounds]["scorer"]
        # A share of a gain that is hardly there would be all noise.
        if gain.mean <= 5 * gain.ci95:
            return ""
        return ratio(scores[rounds]["thumb"] - base, scores[rounds]["planner"] - base)

    table = Table(
        "One pupil's mean score, and the lead over scorer",
        {"Rounds": "d", **dict.fromkeys(NAMES, ".2f"), "planner's lead": "+.1%", "thumb keeps": ".0%"},
        [[n, *(estimate(scores[n][name]) for name in NAMES), lead("planner", n), kept(n)] for n in SHOWN],
    )
    hands = Table(
        f"The lead over scorer at {LESSON} rounds",
        {"Hand": "d", **dict.fromkeys(PLANS, "+.1%")},
        [[hand, *row] for hand, row in zip(HANDS, run.each(by_hand, HANDS), strict=True)],
    )
    figure, (left, right) = plots.panels("Score among 29 collectors and scorers", "Lead over scorer")
    means = {name: [estimate(scores[n][name]) for n in ROUNDS] for name in NAMES}
    plots.lines(left, ROUNDS, means, "Rounds", "Mean score")
    leads = {name: [lead(name, n) for n in ROUNDS] for name in NAMES[:2]}
    plots.lines(right, ROUNDS, leads, "Rounds", "Lead", percent=True)
    return Findings([table, hands], figure)
