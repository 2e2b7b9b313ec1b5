"""The class at a glance: who is offline, which table is stuck, and who has not traded."""

from collections.abc import Collection
from fractions import Fraction

from swapfish.games.gofish.table import Pond
from swapfish.games.trading.table import Market
from swapfish.rooms.classroom.facts import DEMONSTRATION, MARKET, Duty
from swapfish.rooms.classroom.roster import Pupil, Seating
from swapfish.rooms.classroom.state import ClassState, Round
from swapfish.rooms.classroom.views import LeadView, PupilRow, TableRow, TeamStanding, Way
from swapfish.rooms.state import view_of

# In seconds, without a move: for children who are thinking, and for a device that is offline.
STUCK_AFTER = 60
STUCK_OFFLINE_AFTER = 10


def overview(state: ClassState, duty: Duty, online: Collection[str], clock: int) -> LeadView:
    devices = (pupil.device for pupil in state.roster.pupils.values())
    tablets: dict[str | None, int] = {device: n for n, device in enumerate(dict.fromkeys(filter(None, devices)))}
    awaited = {
        sitting.pupils[seat]
        for sitting in state.sittings.values()
        if isinstance(sitting.table, Pond)
        for seat in sitting.table.awaited
    }
    rows = {
        number: _pupil_row(state, pupil, tablets.get(pupil.device), pupil.device in online, number in awaited)
        for number, pupil in state.roster.pupils.items()
    }
    market, demonstration = state.sittings.get(MARKET), state.sittings.get(DEMONSTRATION)
    if market and not isinstance(market.table, Market):
        market = None
    show_ways = state.switches.slide == "ways" or not state.switches.playing
    return LeadView(
        duty=duty,
        setup=state.setup,
        switches=state.switches,
        pace=state.pace,
        pupils=tuple(rows.values()),
        tables=tuple(_table_row(state, seating, rows, clock) for seating in state.roster.plan),
        market=view_of(market.table, market.number, state.pace, ()) if market else None,
        demonstration=(
            view_of(demonstration.table, demonstration.number, state.pace, demonstration.table.people)
            if demonstration
            else None
        ),
        rounds=len(state.rounds),
        teams=standings(state.rounds),
        ways=_ways(state) if show_ways else (),
        at_the_door=sum(device not in tablets for device in online),
        helpers=len(state.staff) - 1,
    )


def standings(rounds: tuple[Round, ...]) -> tuple[TeamStanding, ...]:
    teams = list(zip(*(each.teams for each in rounds), strict=True))
    averages = [sum((Fraction(each.total, len(each.seats)) for each in team), Fraction()) for team in teams]
    return tuple(
        TeamStanding(
            rounds=tuple(each.total for each in team),
            total=sum(each.total for each in team),
            average=float(average),
            place=1 + sum(other > average for other in averages),
            uneven=any(len(own.seats) != len(first.seats) for own, first in zip(team, teams[0], strict=True)),
        )
        for team, average in zip(teams, averages, strict=True)
    )


def _pupil_row(state: ClassState, pupil: Pupil, tablet: int | None, online: bool, awaited: bool) -> PupilRow:
    place, talking, swaps = state.roster.places.get(pupil.number), False, 0
    if place and isinstance(market := state.sittings[place.table].table, Market):
        talking, swaps = market.game.conversation(place.seat) is not None, market.dealings[place.seat].swaps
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
        total=sum(each.scores.get(pupil.number, 0) for each in state.rounds),
    )


def _table_row(state: ClassState, seating: Seating, rows: dict[int, PupilRow], clock: int) -> TableRow:
    sitting = state.sittings.get(seating.table)
    pond = sitting.table if sitting and any(sitting.pupils) else None
    planned = (seating.table, seating.pupils, seating.bots, seating.rules)
    if not isinstance(pond, Pond):
        return TableRow(*planned, stage="waiting", stuck=False, waited=0, sets=0, cards=0)
    awaited = [rows[number] for number in seating.pupils if rows[number].awaited]
    waited = (clock - pond.moved_at) // 1000 if awaited else 0
    patience = STUCK_AFTER if all(row.online for row in awaited) else STUCK_OFFLINE_AFTER
    return TableRow(
        *planned,
        stage="over" if pond.over else "playing",
        stuck=waited >= patience,
        waited=waited if waited >= patience else 0,
        sets=sum(map(len, pond.game.sets)),
        cards=len(pond.game.stock) + sum(map(len, pond.game.hands)),
    )


def _ways(state: ClassState) -> tuple[Way, ...]:
    ways = state.ways
    in_order = sorted(ways, key=lambda terms: (sum(terms), len(terms), [-term for term in terms]))
    return tuple(Way(terms, ways[terms]) for terms in in_order)
