"""Is it like stable marriage? Classes trade until they stop, and are set beside the best allocation of their cards."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import HABITS, deals, to_the_end
from swapfish.lab.studies.study import Cell, Findings, Run, Table
from swapfish.lab.trading.allocation import best_total
from swapfish.sim.estimates import Estimate, estimate, ratio

GAMES = 2_000
CASES = [(name, cards) for name in HABITS for cards in (1, 3)]
COLUMNS = {
    "Rounds until it stops": ".0f",
    "Class mean": ".2f",
    "Of the best allocation": ".1%",
    "Same score twice": ".1%",
}


def measure(games: int, seed: int, case: tuple[str, int]) -> list[Estimate]:
    (name, cards), dealt = case, deals(games, seed)
    end, again = (to_the_end(dealt, HABITS[name], cards=cards, redraw=redraw) for redraw in (0, 1))
    return [
        estimate(end.stopped),
        estimate(end.scores.mean(axis=1)),
        ratio(end.scores.sum(axis=1), map(best_total, dealt.models)),
        estimate((end.scores == again.scores).mean(axis=1)),
    ]


def study(run: Run) -> Findings:
    rows = dict(zip(CASES, run.each(measure, CASES), strict=True))
    dealt = deals(run.games, run.seed)
    best, start = [best_total(model) for model in dealt.models], dealt.play(HABITS["mixed"], 0).scores
    ends: list[list[Cell]] = [[name, cards, *row] for (name, cards), row in rows.items()]
    table = Table(
        "When no two pupils would swap. The last column is the pupils who score the same if they meet in another order",
        {"Class": "", "Most cards": "d", **COLUMNS},
        [
            ["as dealt", "", "", estimate(start.mean(axis=1)), ratio(start.sum(axis=1), best), ""],
            *ends,
            ["best allocation", "", "", estimate(total / dealt.students for total in best), "", ""],
        ],
    )
    figure, panels = plots.panels("The class's total when trading stops", "How long that takes")
    for axes, place, label in (panels[0], 2, "Share of the best allocation"), (panels[1], 0, "Rounds"):
        series = {
            "one card" if cards == 1 else f"up to {cards}": [rows[name, cards][place] for name in HABITS]
            for cards in (1, 3)
        }
        plots.bars(axes, list(HABITS), series, label, percent=place == 2)
    return Findings([table], figure)
