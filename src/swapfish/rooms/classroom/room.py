"""The room of a class: who may do what, who is shown what, and who must be told of a change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple, cast

from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.rooms.bases import GameKind, GameSetup, SeatCommand
from swapfish.rooms.checkpoints import Checkpoint
from swapfish.rooms.classroom import center, commands, joining, leading
from swapfish.rooms.classroom.facts import (
    DEMONSTRATION,
    AtTable,
    Cleared,
    Configured,
    Directed,
    Duty,
    Recalled,
    Staff,
    TableDealt,
)
from swapfish.rooms.classroom.losses import check_loss
from swapfish.rooms.classroom.overview import overview
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.setup import MOST_PUPILS
from swapfish.rooms.classroom.state import ClassDraft, ClassState
from swapfish.rooms.classroom.views import ClassUpdate, Door, Holder, LeadView, PupilDevice, PupilView
from swapfish.rooms.commands import Command, PlayAgain, Start
from swapfish.rooms.facts import TableFact
from swapfish.rooms.journal import Fact, Store
from swapfish.rooms.parts import Common, Parts
from swapfish.rooms.room import Mark, NoRoom, Role, Room, Viewer
from swapfish.rooms.state import view_of
from swapfish.rooms.table import AnyTable, Held
from swapfish.rooms.views import RoomView

MOST_DEVICES_SEEN = 1_000
_NO_DESK = cast(PupilDevice, None)


class _DeviceSeats(NamedTuple):
    view: PupilDevice
    held: dict[int, Held]
    """By table. There are several only if the device has taken up a seat in another table's game."""
    only: tuple[int, Held] | None
    """The table and its seats, if there is just one."""


class Classroom(Room[ClassState]):
    def __init__(self, code: str, saved: Checkpoint, store: Store, rng: Random, grace: int) -> None:
        super().__init__(code, saved._replace(owner=saved.state.staff[0].device), store, rng, grace)
        self._offline_after = grace
        self._seen: dict[str, int] = {}
        self._seats_by_device: dict[str, _DeviceSeats] = {}
        self._table_shown: dict[str, int] = {}
        self._common: dict[int | None, Common] = {}
        self._last_overview: tuple[ClassState, tuple[int, set[str]], LeadView] | None = None
        self._common_as_of = self.state
        self._now = 0
        self.clock.held = self.state.switches.frozen

    def admit(self, device: str, role: Role) -> Viewer:
        if role != "pupil":
            duty = next((each.duty for each in self.state.staff if each.device == device), None)
            if duty not in ("teacher", role) or role == "player":
                raise NoRoom(Reason.NOT_THE_TEACHER)
        return Viewer(device, role)

    def knows(self, device: str) -> bool:
        """Whether the device has found this room before."""
        leads = any(each.device == device for each in self.state.staff)
        return leads or device in self._seen or bool(self.state.roster.on(device))

    def led_by(self, device: str) -> bool:
        return Staff(device, "teacher") in self.state.staff

    def check_reset(self, accepted: str) -> None:
        """Raises what `NextClass` would, if it destroys work that the sender has not agreed to lose."""
        self._check_loss(self.state.apply(Cleared(self.state.setup, self.state.staff), self.clock.played), accepted)

    def change_next_games(self, game: GameSetup, now: int) -> None:
        """For a game at several tables, each of which takes up these rules at its own next deal. Raises `BadInput`."""
        old = self.state.setup
        if (setup := replace(old, game=replace(game, group=old.game.group))) != old:
            draft = ClassDraft(self.state, self.clock.played, self._rng)
            draft.add(Configured(self.state.rules.checked(setup, self._rng), keeps_games=True), "automatic")
            self._commit(draft, now, None)

    def recall(self, recalled: Recalled, now: int) -> None:
        if recalled != self.state.recalled:
            draft = ClassDraft(self.state, self.clock.played, self._rng)
            joining.recall(draft, recalled)
            self._commit(draft, now, None)

    def attend(self, now: int, viewer: Viewer | None = None) -> None:
        super().attend(now, viewer)
        self._now = now
        if viewer and viewer.role == "pupil":
            if len(self._seen) > MOST_DEVICES_SEEN:
                self._seen = {each: self._seen[each] for each in self._seen if self.state.roster.on(each)}
                self._seats_by_device.clear()
            self._seen[viewer.device] = now

    @property
    def visitors(self) -> set[str]:
        """The devices that have a pupil's page open, and do not lead."""
        return self._online - {each.device for each in self.state.staff}

    @property
    def _online(self) -> set[str]:
        return {device for device, seen in self._seen.items() if self._now - seen < self._offline_after}

    def update(self, viewer: Viewer | None = None) -> ClassUpdate:
        assert viewer
        state, clock = self.state, self.clock.played
        if viewer.role != "pupil":
            self.admit(*viewer)  # it may have been dismissed since it came
            duty = next(each.duty for each in state.staff if each.device == viewer.device)
            return ClassUpdate(self.version, clock, self._overview(duty))
        device, (table, held) = self._seats_of(viewer.device).view, self._table_of(viewer.device)
        sitting = None if table is None else state.sittings.get(table)
        game = view_of(sitting.table, sitting.number, state.pace, held) if sitting and any(sitting.pupils) else None
        return ClassUpdate(self.version, clock, self._pupil_view(device, game))

    def _overview(self, duty: Duty) -> LeadView:
        """The console and the projector are told at one moment, and differ only in their duty."""
        state, moment = self.state, (self.clock.played, self._online)
        if not (self._last_overview and self._last_overview[0] is state and self._last_overview[1] == moment):
            self._last_overview = state, moment, overview(self.code, state, duty, moment[1], moment[0])
        return replace(self._last_overview[2], duty=duty)

    def parts(self, viewer: Viewer) -> Parts:
        if viewer.role != "pupil":
            return super().parts(viewer)
        state, seats = self.state, self._seats_of(viewer.device)
        table, held = seats.only or self._table_of(viewer.device)
        sitting = None if table is None else state.sittings.get(table)
        if not (sitting and any(sitting.pupils) and (screen := sitting.table.common_screen)):
            return super().parts(viewer)
        if self._common_as_of is not state:
            self._common_as_of, self._common = state, {}
        if (common := self._common.get(table)) is None:
            game = view_of(sitting.table, sitting.number, state.pace, (), screen)
            common = self._common[table] = Common(self._pupil_view(_NO_DESK, game))
        return Parts(common, {"": {"desk": seats.view}, "game.screen.": sitting.table.own_part(held)})

    def _pupil_view(self, desk: PupilDevice, game: RoomView | None) -> PupilView:
        state = self.state
        may_deal = state.switches.playing and state.rules.shared_table is None
        return PupilView(desk, state.switches.frozen, may_deal, game, self.code, state.switches.moved_to)

    def go_back(self, mark: Mark) -> None:
        super().go_back(mark)
        self._seats_by_device.clear()
        self.clock.held = self.state.switches.frozen

    def _tables(self) -> Iterator[tuple[int, AnyTable]]:
        """Where every pupil has been removed, the bots wait, so that a readmitted pupil finds the game as it was."""
        if self.state.switches.frozen:
            return
        attended = self.state.roster.attended
        for number, sitting in self.state.sittings.items():
            table = sitting.table
            if number in attended or number == DEMONSTRATION or self.clock.played >= (table.closes_at or inf):
                yield number, table

    def _table(self, number: int) -> AnyTable | None:
        return self.state.game_at(number)

    def _at(self, number: int, fact: TableFact) -> Fact:
        return AtTable(number, fact)

    def _obey(self, draft: ClassDraft, command: Command, viewer: Viewer) -> None:
        if viewer.role == "pupil":
            self._obey_pupil(draft, command, viewer.device)
            return
        self.admit(*viewer)
        demonstration = self.state.game_at(DEMONSTRATION)
        if demonstration and isinstance(command, self.state.catalog[self.state.setup.game.kind].commands):
            self._play(draft, DEMONSTRATION, demonstration, command, demonstration.people)
        elif command == commands.Deal(DEMONSTRATION) or self.led_by(viewer.device):
            leading.lead(draft, command)
        else:
            raise _teachers_only()

    def _obey_pupil(self, draft: ClassDraft, command: Command, device: str) -> None:
        state = self.state
        match command:
            case commands.Enter(animal, name):
                joining.enter(draft, device, animal, name)
            case commands.Gather():
                center.gather(draft, device, command, self._online)
            case commands.UseTicket(ticket):
                leading.use_ticket(draft, device, ticket)
            case commands.Rename(number, name):
                joining.rename(draft, self._own_newcomer(number, device), name)
            case commands.StepOut(number):
                joining.leave(draft, self._own_newcomer(number, device))
            case commands.Deal(None) | Start() if self._seats_of(device).view.leads:
                leading.lead(draft, command)
            case _:
                if not isinstance(command, (SeatCommand, PlayAgain)):
                    raise _teachers_only()
                table, held = self._table_of(device)
                if table is None or table not in state.sittings:
                    raise Refused(Reason.NO_SEAT)
                if state.switches.frozen:
                    raise Refused(Reason.FROZEN)
                game = state.sittings[table].table
                if not isinstance(command, PlayAgain):
                    self._play(draft, table, game, command, held)
                elif not (state.rules.shared_table is None and state.switches.playing):
                    raise _teachers_only()
                elif not game.over:
                    raise Refused(Reason.NOT_OVER)
                else:
                    state.rules.deal_table(draft, table)

    def _check_loss(self, after: ClassState, accepted: str) -> None:
        check_loss(self.state, after, accepted)

    def _own_newcomer(self, number: int, device: str) -> Pupil:
        pupil = self.state.roster.pupil(number)
        if pupil.device != device or pupil.removed or number in self.state.roster.places:
            raise _teachers_only()
        return pupil

    def _committed(self, facts: Sequence[Fact], before: ClassState) -> None:
        roster = self.state.roster
        for fact in facts:
            if isinstance(fact, TableDealt) and _same_players(fact, before):
                for seated in roster.devices_at.get(fact.table, ()):
                    self._seats_by_device.pop(seated, None)
                    self.news.devices.add(seated)
                continue
            if not isinstance(fact, AtTable):
                self._seats_by_device.clear()
                self.news.everyone = True
                if isinstance(fact, Directed | Cleared):
                    self.clock.held = self.state.switches.frozen
                continue
            seen_by_all = fact.table == DEMONSTRATION or fact.table not in self.state.sittings
            if seen_by_all or (devices := self.state.rules.audience(self.state, fact)) is None:
                self.news.everyone = True
            else:
                self.news.devices.update(devices)

    def _seats_of(self, device: str) -> _DeviceSeats:
        if device not in self._seats_by_device:
            self._seats_by_device[device] = _device_seats(self.state, device)
        return self._seats_by_device[device]

    def _table_of(self, device: str) -> tuple[int | None, Held]:
        """A device with seats at several tables stays with one until only another is waiting for it."""
        _, held, only = self._seats_of(device)
        if len(held) < 2:
            return only or (None, ())
        awaited = {table for table in held if set(self.state.sittings[table].table.awaited) & set(held[table])}
        shown = max(held, key=lambda table: (table in awaited, table == self._table_shown.get(device)))
        self._table_shown[device] = shown
        return shown, held[shown]


def _device_seats(state: ClassState, device: str) -> _DeviceSeats:
    roster = state.roster
    own = roster.on(device)
    removed = not own and any(pupil.device == device for pupil in roster.pupils.values())
    roomy = len(own) < state.rules.most_on_a_device
    is_open = roomy and not (removed or state.switches.locked) and len(roster.pupils) < MOST_PUPILS
    animals = joining.free_animals(state) if is_open else ()
    waiting = tuple(pupil.player.animal for pupil in roster.present if roomy and not pupil.device)
    familiar = len(set(animals) & set(state.class_animals))
    door = Door(animals, familiar, waiting, state.switches.locked, removed, state.recalled.roster)
    places = [roster.places[pupil.number] for pupil in own if pupil.number in roster.places]
    seating = roster.seating_of.get(own[0].number) if own else None
    tables = [place.table for place in places] or ([seating.table] if seating else [])
    mates = [roster.pupils[number] for number in seating.pupils] if seating else []
    if state.setup.family and own and not seating:
        mates = list(roster.present)
    view = PupilDevice(
        playing=GameKind(state.setup.game.kind),
        door=door,
        pupils=tuple(Holder(each.number, each.player, each.team, each.number in roster.places) for each in own),
        table=seating.table if seating else None,
        mates=tuple(pupil.player for pupil in mates),
        leads=Staff(device, "teacher") in state.staff,
        family=state.setup.family,
        center=state.class_animals if state.setup.center else None,
    )
    held = {table: tuple(sorted(place.seat for place in places if place.table == table)) for table in tables}
    return _DeviceSeats(view, held, next(iter(held.items())) if len(held) == 1 else None)


def _same_players(deal: TableDealt, before: ClassState) -> bool:
    """A table that plays again as it was changes no other table's screens."""
    last = before.sittings.get(deal.table)
    if last is None or deal.rules is None or deal.table == DEMONSTRATION:
        return False
    return set(zip(last.pupils, last.table.seats, strict=True)) == set(zip(deal.pupils, deal.players, strict=True))


def _teachers_only() -> Refused:
    return Refused(Reason.TEACHERS_ONLY)
