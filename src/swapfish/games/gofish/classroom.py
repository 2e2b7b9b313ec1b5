"""Go Fish in a class: small tables, each with its own game, and seats for those who come late."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import cast

from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Reason
from swapfish.games.gofish import plans
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.table import GoFishTable
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.records import Record
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom.commands import SetTable
from swapfish.rooms.classroom.facts import DEMONSTRATION, Arranged, AtTable, SeatTaken, TableDealt
from swapfish.rooms.classroom.roster import Pupil, Seating
from swapfish.rooms.classroom.rules import ClassRules
from swapfish.rooms.classroom.seats import end, spare_animals, vacate
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.classroom.state import ClassDraft, ClassState, Sitting
from swapfish.rooms.classroom.views import PupilRow, TableRow
from swapfish.rooms.facts import Dealt
from swapfish.rooms.player import Player

# A late pupil who finds no seat starts a table with these, whose seats the next late pupils take.
BOTS_FOR_THE_LATE = 2
# In seconds, without a move: for children who are thinking, and for a device that is offline.
STUCK_AFTER = 60
STUCK_OFFLINE_AFTER = 10


class GoFishClassRules(ClassRules[GoFishSetup]):
    stand_in = "gentle"
    most_on_a_device = MOST_PLAYERS
    shared_table = None

    def tried(self, game: GoFishSetup, setup: ClassSetup, rng: Random) -> GoFishSetup:
        game.for_people(FEWEST_PLAYERS if setup.family else setup.table_size).deal(rng)
        return game

    def deal(self, draft: ClassDraft) -> None:
        draft.add(Arranged(draft.state.roster.plan, settled=True), "automatic")
        _seat_parties_together(draft)
        for seating in draft.state.roster.plan:
            self.deal_table(draft, seating.table)

    def deal_table(self, draft: ClassDraft, table: int) -> None:
        state = draft.state
        seating, last = state.roster.seating(table), state.sittings.get(table)
        end(draft, table)
        # The first turn goes round.
        starter = last.pupils[0] if last else None
        first = seating.pupils.index(starter) + 1 if starter in seating.pupils else 0
        numbers = (*seating.pupils[first:], *seating.pupils[:first])
        bots = max(seating.bots, FEWEST_PLAYERS - len(numbers))
        players = (
            *(state.roster.pupils[number].player for number in numbers),
            *(Player(animal, self.stand_in) for animal in islice(spare_animals(state), bots)),
        )
        _deal(draft, table, (*numbers, *(None,) * bots), players, self._rules_at(state, seating))

    def deal_demonstration(self, draft: ClassDraft) -> None:
        players = tuple(Player(animal, help=draft.state.setup.help) for animal in islice(ANIMALS, FEWEST_PLAYERS))
        rules = replace(self.game_of(draft.state), open_hands=True, auto_lay=False)
        _deal(draft, DEMONSTRATION, (None,) * len(players), players, rules)

    def seat(self, draft: ClassDraft, pupil: Pupil) -> None:
        state = draft.state
        if not state.settled:
            _form_tables(draft)
            return
        table = _table_for(state, pupil)
        _move(draft, (pupil.number,), table)
        if table in {seating.table for seating in state.roster.plan}:
            return
        if state.game_at(table):
            self._reopen(draft, table)
        elif state.switches.playing:
            seating = replace(draft.state.roster.seating(table), bots=BOTS_FOR_THE_LATE)
            # A small deck may not go round three.
            with suppress(BadInput), draft.trying():
                draft.add(Arranged(plans.replaced(draft.state.roster.plan, seating), settled=True), "automatic")
                self.deal_table(draft, table)
            if not draft.state.game_at(table):
                self.deal_table(draft, table)

    def seat_beside(self, draft: ClassDraft, pupil: Pupil, other: Pupil) -> None:
        """A pupil with a hand plays it out at their own table, and joins the other at the class's next deal."""
        if not draft.state.settled:
            _form_tables(draft)
        elif not draft.state.hand_of(pupil.number):
            _move(draft, (pupil.number,), draft.state.roster.seating_of[other.number].table)

    def unseat(self, draft: ClassDraft, number: int) -> None:
        if draft.state.settled:
            draft.add(Arranged(plans.without(draft.state.roster.plan, [number]), settled=True), "automatic")
        else:
            _form_tables(draft)

    def configured(self, draft: ClassDraft, old: ClassSetup) -> None:
        setup = draft.state.setup
        if not draft.state.settled or (setup.table_size, setup.family) != (old.table_size, old.family):
            _form_tables(draft)

    def regrouped(self, draft: ClassDraft) -> None:
        if not draft.state.settled:
            _form_tables(draft)

    def deal_party(self, draft: ClassDraft, pupils: tuple[int, ...], level: str | None, *, taught: bool) -> None:
        state = draft.state
        others, seating = plans.without(state.roster.plan, pupils), state.roster.seating_of.get(pupils[0])
        keeps_table = seating is not None and seating.table not in {each.table for each in others}
        table = seating.table if seating and keeps_table else plans.free_table(others, state.tables_in_play)
        rules = replace(_at_level(state, level) if level else self.game_of(state), taught=taught)
        draft.add(Arranged(plans.replaced(others, Seating(table, pupils, rules=rules)), settled=True), "automatic")
        self.deal_table(draft, table)

    def move(self, draft: ClassDraft, pupil: Pupil, to: int) -> None:
        _move(draft, draft.state.roster.party(pupil), to)

    def set_table(self, draft: ClassDraft, wish: SetTable) -> None:
        roster, rules = draft.state.roster, wish.rules and replace(wish.rules, players=())
        seating = replace(roster.seating(wish.table), bots=wish.bots, rules=rules)
        if wish.bots < 0 or seating.size > MOST_PLAYERS:
            raise Refused(Reason.TABLE_FULL, most=MOST_PLAYERS)
        self._rules_at(draft.state, seating).for_people(max(seating.size, FEWEST_PLAYERS)).deal(draft.rng)
        draft.add(Arranged(plans.replaced(roster.plan, seating), settled=True))

    def form_new_tables(self, draft: ClassDraft) -> None:
        if draft.state.roster.attended.intersection(draft.state.tables_in_play):
            raise Refused(Reason.END_GAMES_FIRST)
        _form_tables(draft)

    def audience(self, state: ClassState, happened: AtTable) -> Iterable[str]:
        return state.roster.devices_at.get(happened.table, ())

    def table_rows(self, state: ClassState, pupils: Mapping[int, PupilRow], clock: int) -> tuple[TableRow, ...]:
        return tuple(_table_row(state, seating, pupils, clock) for seating in state.roster.plan)

    def _reopen(self, draft: ClassDraft, table: int) -> None:
        """A table leaves the plan with its last pupil. Its game still knows its bots and its rules."""
        state, sitting = draft.state, draft.state.sittings[table]
        rules = replace(cast(GoFishTable, sitting.table).setup, players=())
        own = None if rules == state.setup.game else rules
        seating = replace(state.roster.seating(table), bots=sitting.pupils.count(None), rules=own)
        draft.add(Arranged(plans.replaced(state.roster.plan, seating), settled=True), "automatic")

    def _rules_at(self, state: ClassState, seating: Seating) -> GoFishSetup:
        return _own_rules(state, seating) or self.game_of(state)


def _form_tables(draft: ClassDraft) -> None:
    for number in draft.state.roster.places:
        vacate(draft, number)
    setup = draft.state.setup
    size = MOST_PLAYERS if setup.family else setup.table_size
    draft.add(Arranged(plans.formed(draft.state.roster, size, _saved_groups(draft.state)), settled=False), "automatic")


def _saved_groups(state: ClassState) -> dict[int, int]:
    """By pupil. A family sits together."""
    tables = {pupil.number: state.familiar(pupil.player.animal).table for pupil in state.roster.present}
    return {} if state.setup.family else {number: table for number, table in tables.items() if table}


def _own_rules(state: ClassState, seating: Seating) -> GoFishSetup | None:
    """Those that the teacher has given the table, or else the easiest level if all who sit there have a fixed one."""
    if seating.rules or not state.recalled.children:
        return cast("GoFishSetup | None", seating.rules)
    pupils = state.roster.pupils
    levels = {state.familiar(pupils[number].player.animal).level for number in seating.pupils if number in pupils}
    easiest = next((level for level in LEVELS if level in levels), None)
    return _at_level(state, easiest) if easiest and None not in levels else None


def _at_level(state: ClassState, level: str) -> GoFishSetup:
    game = cast(GoFishSetup, state.setup.game)
    return replace(game, preset=level, target=None, deck=None, max_set=None, sums=None, cards=None)


def _move(draft: ClassDraft, pupils: tuple[int, ...], table: int) -> None:
    """Bots play on in the seats that they leave. At the new table they take bots' seats, or wait for the next deal."""
    draft.add(Arranged(plans.moved(draft.state.roster.plan, pupils, table), settled=True))
    for number in pupils:
        place = draft.state.roster.places.get(number)
        if place and place.table == table:
            continue
        vacate(draft, number)
        if draft.state.game_at(table) and (seat := _bots_seat(draft.state.sittings[table], number)) is not None:
            draft.add(SeatTaken(table, seat, number, draft.state.roster.pupils[number].player))


def _bots_seat(sitting: Sitting, pupil: int) -> int | None:
    """The one that the pupil left, or else one that nobody may come back to."""
    free = [seat for seat, number in enumerate(sitting.pupils) if number is None]
    own = [seat for number, seat in sitting.left if number == pupil and seat in free]
    return own[0] if own else min(free, key=lambda seat: any(seat == left for _, left in sitting.left), default=None)


def _seat_parties_together(draft: ClassDraft) -> None:
    """Those who have come to share a tablet in mid-game, at the fullest of their tables that has room."""
    roster = draft.state.roster
    for party in dict.fromkeys(map(roster.party, roster.present)):
        tables = Counter(roster.seating_of[number].table for number in party)
        for table, _ in tables.most_common() if len(tables) > 1 else ():
            with suppress(Refused), draft.trying():
                _move(draft, party, table)
                break


def _table_for(state: ClassState, pupil: Pupil) -> int:
    roster = state.roster
    roomy = [seating for seating in roster.plan if len(seating.pupils) < MOST_PLAYERS]
    place = roster.places.get(pupil.number)
    if place and place.table in {seating.table for seating in roster.plan if seating not in roomy}:
        place = None
    if not (place and state.game_at(place.table)):
        for number in roster.party(pupil):
            if number != pupil.number and number in roster.seating_of:
                return roster.seating_of[number].table
    if place:
        return place.table
    own = _saved_groups(state).get(pupil.number)
    if own and own in {seating.table for seating in roomy} and not state.game_at(own):
        return own
    for seating in sorted(roomy, key=lambda seating: seating.table != own):
        if state.game_at(seating.table) and None in state.sittings[seating.table].pupils:
            return seating.table
    if roomy and (state.setup.family or not state.switches.playing):
        return min(roomy, key=lambda seating: len(seating.pupils)).table
    return plans.free_table(roster.plan, state.tables_in_play)


def _deal(
    draft: ClassDraft, table: int, pupils: tuple[int | None, ...], players: tuple[Player, ...], rules: GoFishSetup
) -> None:
    # As people, since a table may be all stand-ins.
    game = replace(rules, players=tuple(replace(player, bot=None) for player in players)).deal(draft.rng)
    draft.add(TableDealt(table, pupils, players, rules, Dealt(tuple(range(len(players))), Record(game).to_json())))


def _table_row(state: ClassState, seating: Seating, rows: Mapping[int, PupilRow], clock: int) -> TableRow:
    sitting = state.sittings.get(seating.table)
    table = sitting.table if sitting and any(sitting.pupils) else None
    planned = (seating.table, seating.pupils, seating.bots, _own_rules(state, seating))
    if not isinstance(table, GoFishTable):
        return TableRow(*planned, stage="waiting", stuck=False, waited=0, sets=0, cards=0)
    awaited = [rows[number] for number in seating.pupils if rows[number].awaited]
    waited = (clock - table.moved_at) // 1000 if awaited else 0
    patience = STUCK_AFTER if all(row.online for row in awaited) else STUCK_OFFLINE_AFTER
    return TableRow(
        *planned,
        stage="over" if table.over else "playing",
        stuck=waited >= patience,
        waited=waited if waited >= patience else 0,
        sets=sum(map(len, table.game.sets)),
        cards=len(table.game.stock) + sum(map(len, table.game.hands)),
    )
