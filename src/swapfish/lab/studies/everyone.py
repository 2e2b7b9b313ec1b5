"""What happens when everyone plans? More and more of a class turns planner, and then whole classes play alike."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import MIXED, STUDENTS, deals, one_among
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.lab.trading.kernel import Array
from swapfish.sim.estimates import Estimate, estimate, ratio
from swapfish.sim.strategies import STRATEGIES
from swapfish.trading.planning import planner
from swapfish.trading.situation import collector, scorer

GAMES = 3_000
TURNS = 4
ROUNDS = (1, 3, 5, 10, 15, 20, 25, 30)
LESSON = 20
PLANNERS = (0, 5, 9, 15, 19, 25, 29)
CLASSES = {name: [STRATEGIES[name]] * STUDENTS for name in ("planner", "thumb", "scorer", "collector")} | {
    "mixed": MIXED
}


def whole_classes(games: int, seed: int, rounds: int) -> dict[str, Estimate]:
    return {
        name: estimate(deals(games, seed).play(seats, rounds).scores.mean(axis=1)) for name, seats in CLASSES.items()
    }


def among_planners(games: int, seed: int, planners: int) -> list[Array]:
    others = [planner] * planners + MIXED[planners:]
    return [one_among(deals(games, seed), me, others, LESSON, TURNS) for me in (planner, scorer, collector)]


def study(run: Run) -> Findings:
    means, lone = run.each(whole_classes, ROUNDS), run.each(among_planners, PLANNERS)
    names = ("planner", "scorer", "collector")
    tables = [
        Table(
            "The mean score of a class that all play alike",
            {"Rounds": "d", **dict.fromkeys(CLASSES, ".2f")},
            [[rounds, *row.values()] for rounds, row in zip(ROUNDS, means, strict=True) if rounds in (3, 10, 20, 30)],
        ),
        Table(
            f"One pupil's mean score after {LESSON} rounds",
            {"Planners among the other 29": "d", **dict.fromkeys(names, ".2f"), "planner's lead over scorer": "+.1%"},
            [
                [count, *map(estimate, row), ratio(row[0] - row[1], row[1])]
                for count, row in zip(PLANNERS, lone, strict=True)
            ],
        ),
    ]
    figure, (left, right) = plots.panels("A class that all play alike", f"One pupil, {LESSON} rounds")
    plots.lines(left, ROUNDS, {name: [row[name] for row in means] for name in CLASSES}, "Rounds", "Mean score")
    series = {name: [estimate(row[place]) for row in lone] for place, name in enumerate(names)}
    plots.lines(right, PLANNERS, series, "Planners among the other 29", "Mean score")
    return Findings(tables, figure)
