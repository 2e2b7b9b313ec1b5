"""Teams' totals over the rounds of a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from swapfish.lessons.old_lesson import TeamScore


@dataclass(frozen=True, slots=True)
class PaperStanding:
    team: int
    scores: tuple[int | None, ...]
    total: int
    average: float | None
    """The sum of its rounds' averages, where teams differ in size."""
    place: int


def standings(rounds: Sequence[Sequence[TeamScore]]) -> tuple[PaperStanding, ...]:
    """Ranked by average, as on a screen, so that a larger team has no edge. Rounds with no totals yet are left out."""
    played = [scores for scores in rounds if any(each.total is not None for each in scores)]
    teams = range(max(map(len, played), default=0))
    rows = [[scores[team] if team < len(scores) else TeamScore(1) for scores in played] for team in teams]
    averages = [sum(Fraction(each.total or 0, each.pupils) for each in row) for row in rows]
    # Even teams that grow between rounds are still ranked by their totals.
    even = all(len({each.pupils for each in scores}) == 1 for scores in played)
    totals = [sum(each.total or 0 for each in row) for row in rows]
    marks = totals if even else averages
    return tuple(
        PaperStanding(
            team=team,
            scores=tuple(each.total for each in rows[team]),
            total=totals[team],
            average=None if even else float(averages[team]),
            place=1 + sum(mark > marks[team] for mark in marks),
        )
        for team in teams
    )
