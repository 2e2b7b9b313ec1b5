"""How many rounds does a lesson need? A mixed class is watched as the rounds go by."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import MIXED, STUDENTS, deals, to_the_end
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.sim.estimates import Estimate, estimate, ratio

GAMES = 2_000
HANDS = (4, 5, 6)
ROUNDS = (1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 40, 50, 60)
SHOWN = (5, 10, 20, 30, 60)
COLUMNS = ("Meetings that end in a swap", "Pupils who have swapped", "Pupils with a bonus", "Of all swaps, made by now")


def measure(games: int, seed: int, hand: int) -> dict[int, list[Estimate]]:
    dealt = deals(games, seed, hand)
    in_all, rows = to_the_end(dealt, MIXED).swaps.sum(axis=1), {}
    for rounds in ROUNDS:
        played = dealt.play(MIXED, rounds)
        rows[rounds] = [
            estimate(played.by_round[:, -1] / (STUDENTS // 2)),
            estimate((played.swaps > 0).mean(axis=1)),
            estimate((played.alike >= 3).mean(axis=1)),
            ratio(played.swaps.sum(axis=1), in_all),
        ]
    return rows


def study(run: Run) -> Findings:
    found = dict(zip(HANDS, run.each(measure, HANDS), strict=True))
    table = Table(
        "A mixed class, in and after each round",
        {"Hand": "d", "Round": "d", **dict.fromkeys(COLUMNS, ".1%")},
        [[hand, rounds, *found[hand][rounds]] for hand in (4, 6) for rounds in SHOWN],
    )
    figure, panels = plots.panels(*COLUMNS[:2])
    for place, axes in enumerate(panels):
        series = {f"{hand} cards": [found[hand][rounds][place] for rounds in ROUNDS] for hand in HANDS}
        plots.lines(axes, ROUNDS, series, "Round", "Share", percent=True)
    return Findings([table], figure)
