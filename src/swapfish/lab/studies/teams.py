"""What do teams change? Scorers count off into teams, and two teammates make any swap that raises their total."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import HABITS, STUDENTS, deals, to_the_end
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.lab.trading.allocation import best_total
from swapfish.sim.estimates import Estimate, estimate, ratio

GAMES = 2_000
LESSON = 20
SIZES = (1, 2, 3, 5, 6, 10, 15, 30)
SHOWN = (1, 3, 5, 10, 15, 30)
COLUMNS = {
    "Class mean": ".2f",
    "Swaps each": ".2f",
    "Pupils who lose points": ".1%",
    "Of the best allocation": ".1%",
    "The same, when trading stops": ".1%",
}


def measure(games: int, seed: int, size: int) -> list[Estimate]:
    dealt, seats, teams = deals(games, seed), HABITS["scorers"], STUDENTS // size
    start, bell = (dealt.play(seats, rounds, teams=teams) for rounds in (0, LESSON))
    best = [best_total(model) for model in dealt.models]
    return [
        estimate(bell.scores.mean(axis=1)),
        estimate(bell.swaps.mean(axis=1)),
        estimate((bell.scores < start.scores).mean(axis=1)),
        ratio(bell.scores.sum(axis=1), best),
        ratio(to_the_end(dealt, seats, teams=teams).scores.sum(axis=1), best),
    ]


def study(run: Run) -> Findings:
    rows = dict(zip(SIZES, run.each(measure, SIZES), strict=True))
    table = Table(
        f"A class of scorers after {LESSON} rounds",
        {"Pupils in a team": "d", **COLUMNS},
        [[size, *rows[size]] for size in SHOWN],
    )
    figure, (axes,) = plots.panels("The class's total, by the size of its teams")
    series = {
        "when trading stops": [row[4] for row in rows.values()],
        f"after {LESSON} rounds": [row[3] for row in rows.values()],
    }
    plots.lines(axes, SIZES, series, "Pupils in a team", "Share of the best allocation", percent=True)
    return Findings([table], figure)
