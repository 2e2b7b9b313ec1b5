"""Do hands of three really fail? Classes with hands of 3 to 6 trade until no two pupils would swap."""

from swapfish.lab.studies import plots
from swapfish.lab.studies.classes import HABITS, MIXED, deals, to_the_end
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.sim.estimates import Estimate, estimate

GAMES = 2_000
HANDS = (3, 4, 5, 6)


def measure(games: int, seed: int, hand: int) -> dict[str, Estimate]:
    dealt = deals(games, seed, hand)
    ends = {name: to_the_end(dealt, seats) for name, seats in HABITS.items()}
    return {
        "Start with a pair": estimate((dealt.play(MIXED, 0).alike == 2).mean(axis=1)),
        **{name: estimate(end.swaps.mean(axis=1)) for name, end in ends.items()},
        "Never swap (mixed)": estimate((ends["mixed"].swaps == 0).mean(axis=1)),
        "Full hand (mixed)": estimate((ends["mixed"].alike == hand).mean(axis=1)),
    }


def study(run: Run) -> Findings:
    rows = run.each(measure, HANDS)
    table = Table(
        "Shares of the class, and each pupil's swaps until trading stops",
        {"Hand": "d"} | {name: ".2f" if name in HABITS else ".1%" for name in rows[0]},
        [[hand, *row.values()] for hand, row in zip(HANDS, rows, strict=True)],
    )
    figure, (left, right) = plots.panels("Swaps until trading stops", "Pupils who start with a pair")
    groups = [f"{hand} cards" for hand in HANDS]
    plots.bars(left, groups, {name: [row[name] for row in rows] for name in HABITS}, "Swaps for each pupil")
    plots.bars(right, groups, {"pair": [row["Start with a pair"] for row in rows]}, "Share of the class", percent=True)
    return Findings([table], figure)
