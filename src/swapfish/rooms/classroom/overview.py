"""The class at a glance: who is offline, which table is stuck, and who has not traded."""

from collections.abc import Collection
from fractions import Fraction
from itertools import takewhile

from swapfish.rooms.classroom.facts import DEMONSTRATION, Duty
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.state import ClassState, Round
from swapfish.rooms.classroom.views import LeadView, PupilRow, TeamStanding, Way
from swapfish.rooms.state import view_of


def overview(code: str, state: ClassState, duty: Duty, online: Collection[str], clock: int) -> LeadView:
    devices = (pupil.device for pupil in state.roster.pupils.values())
    tablets: dict[str | None, int] = {device: n for n, device in enumerate(dict.fromkeys(filter(None, devices)))}
    awaited = {sitting.pupils[seat] for sitting in state.sittings.values() for seat in sitting.table.awaited}
    rows = {
        number: _pupil_row(state, pupil, tablets.get(pupil.device), pupil.device in online, number in awaited)
        for number, pupil in state.roster.pupils.items()
    }
    shared = None if state.rules.shared_table is None else state.sittings.get(state.rules.shared_table)
    demonstration = state.sittings.get(DEMONSTRATION)
    show_ways = state.switches.slide == "ways" or not state.switches.playing
    team_rounds = _with_the_last_teams(state.rounds)
    return LeadView(
        duty=duty,
        setup=state.setup,
        switches=state.switches,
        pace=state.pace,
        pupils=tuple(rows.values()),
        tables=state.rules.table_rows(state, rows, clock),
        market=view_of(shared.table, shared.number, state.pace, ()) if shared else None,
        demonstration=(
            view_of(demonstration.table, demonstration.number, state.pace, demonstration.table.people)
            if demonstration
            else None
        ),
        rounds=len(state.rounds),
        teams=standings(team_rounds),
        rounds_before_teams=len(state.rounds) - len(team_rounds),
        ways=_ways(state) if show_ways else (),
        at_the_door=sum(device not in tablets for device in online),
        helpers=len(state.staff) - 1,
        code=code,
    )


def _with_the_last_teams(rounds: tuple[Round, ...]) -> tuple[Round, ...]:
    """Another number of teams makes other teams, which start level."""
    return tuple(takewhile(lambda each: len(each.teams) == len(rounds[-1].teams), reversed(rounds)))[::-1]


def standings(rounds: tuple[Round, ...]) -> tuple[TeamStanding, ...]:
    teams = list(zip(*(each.teams for each in rounds), strict=True))
    averages = [sum((Fraction(each.total, each.size) for each in team), Fraction()) for team in teams]
    by_hand = [Fraction(sum(each.total for each in team), sum(each.size for each in team)) for team in teams]
    return tuple(
        TeamStanding(
            rounds=tuple(each.total for each in team),
            total=sum(each.total for each in team),
            hands=sum(each.size for each in team),
            rank=1 + sum(other > own_by_hand for other in by_hand),
            average=float(average),
            place=1 + sum(other > average for other in averages),
            uneven=any(own.size != first.size for own, first in zip(team, teams[0], strict=True)),
        )
        for team, average, own_by_hand in zip(teams, averages, by_hand, strict=True)
    )


def _pupil_row(state: ClassState, pupil: Pupil, tablet: int | None, online: bool, awaited: bool) -> PupilRow:
    place = state.roster.places.get(pupil.number)
    talking, swaps = state.rules.activity(state, place) if place else (False, 0)
    return PupilRow(
        number=pupil.number,
        player=pupil.player,
        tablet=tablet,
        online=online,
        removed=pupil.removed,
        team=pupil.team,
        seated=place is not None,
        awaited=awaited,
        talking=talking,
        swaps=swaps,
        total=state.points_of(pupil.number),
    )


def _ways(state: ClassState) -> tuple[Way, ...]:
    ways = state.ways
    in_order = sorted(ways, key=lambda terms: (sum(terms), len(terms), [-term for term in terms]))
    return tuple(Way(terms, ways[terms]) for terms in in_order)
