"""Teams' totals: as a teacher types them, and over the rounds of a run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from unicodedata import normalize

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import quoted
from swapfish.lessons.lesson import LIMITS, Round
from swapfish.rooms.limits import within

LONGEST_SUM = 1_000
_SUM = re.compile(r"[0-9]+(\s*\+\s*[0-9]+)*")
# Superscripts and circled digits would also come out of NFKC as plain ones, and "5²" is not 52.
_FULL_WIDTH = re.compile("[\uff0b\uff10-\uff19]")


@dataclass(frozen=True, slots=True)
class RunStanding:
    team: int
    totals: tuple[int | None, ...]
    """One for each round of the run, and `None` where it does not count."""
    total: int
    hands: int
    """Its pupils, added up over the rounds that have scores."""
    average: float | None
    """`total` divided by `hands`. It decides the place, and is only given, if the teams differ in `hands`."""
    place: int
    missing: tuple[int, ...]
    """The rounds in which other teams have a total and it has none. While any team has one, no place is final."""


def total_of(typed: str) -> int | None:
    """A number or a sum such as 12+20+16. `None` for an empty field."""
    text = _FULL_WIDTH.sub(lambda found: normalize("NFKC", found[0]), typed).strip()
    if not text:
        return None
    if len(text) > LONGEST_SUM or not _SUM.fullmatch(text):
        raise BadInput(Reason.NOT_A_TOTAL, text=quoted(typed))
    total = sum(map(int, text.split("+")))
    return within(Reason.SETTING_TOTAL, min(total, 10**15), LIMITS["score"])


def standings(rounds: Sequence[Round]) -> tuple[RunStanding, ...]:
    """Another number of teams starts level, as in a room, since team A is then other pupils."""
    scored = [each.teams for each in rounds if any(team.total is not None for team in each.teams)]
    played = list(takewhile(lambda teams: len(teams) == len(scored[-1]), reversed(scored)))
    teams = range(len(played[0]) if played else 0)
    totals = [sum(each[team].total or 0 for each in played) for team in teams]
    hands = [sum(each[team].pupils for each in played) for team in teams]
    averages = [Fraction(totals[team], hands[team]) for team in teams]
    counted = [any(each.teams is own for own in played) for each in rounds]
    return tuple(
        RunStanding(
            team=team,
            totals=tuple(each.teams[team].total if counted[at] else None for at, each in enumerate(rounds)),
            total=totals[team],
            hands=hands[team],
            average=float(averages[team]) if len(set(hands)) > 1 else None,
            place=1 + sum(average > averages[team] for average in averages),
            missing=tuple(at for at, each in enumerate(rounds) if counted[at] and each.teams[team].total is None),
        )
        for team in teams
    )
