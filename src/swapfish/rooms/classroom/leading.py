"""What a teacher's commands do."""

from dataclasses import replace
from hashlib import sha256

from swapfish.core.errors import Refused
from swapfish.core.reasons import Code, Reason
from swapfish.rooms.classroom import commands, joining, seats
from swapfish.rooms.classroom.facts import (
    DEMONSTRATION,
    Arranged,
    AtTable,
    Cleared,
    Configured,
    Enrolled,
    Invited,
    Staff,
    Staffed,
)
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.rules import checked_animals
from swapfish.rooms.classroom.setup import LIMITS, ClassSetup
from swapfish.rooms.classroom.state import ClassDraft
from swapfish.rooms.commands import Command, Finish, PlayAgain, SetPace, Start
from swapfish.rooms.journal import Paced
from swapfish.rooms.limits import within
from swapfish.rooms.table import nobody_awaited

SHORTEST_TICKET = 16
MOST_STAFF = 10


def lead(draft: ClassDraft, command: Command) -> None:
    state, rules = draft.state, draft.state.rules
    match command:
        case commands.Deal(None) | PlayAgain():
            if not state.roster.present:
                raise Refused(Reason.NOBODY_HERE)
            rules.deal(draft)
            # A game that waits for its start is dealt before the teacher has finished talking.
            _switch(draft, playing=True, slide="game", frozen=state.switches.frozen and not draft.state.under_way)
        case commands.Deal(table) if table == DEMONSTRATION:
            rules.deal_demonstration(draft)
        case commands.Deal(int(table)):
            draft.add(Arranged(state.roster.plan, settled=True), "automatic")
            rules.deal_table(draft, table)
            _switch(draft, playing=True)
        case Start():
            rules.start(draft)
            _switch(draft, slide="game", frozen=False)
        case commands.AddTime(seconds):
            rules.add_time(draft, within(Reason.SETTING_TIME_TO_ADD, seconds, LIMITS["seconds"]))
        case Finish():
            for table in state.tables_in_play:
                seats.end(draft, table)
            _switch(draft, playing=False, frozen=False, slide="game")
        case commands.Freeze(on, moved_to):
            _switch(draft, frozen=on, moved_to=moved_to)
        case commands.Lock(on):
            _switch(draft, locked=on)
        case commands.Show(slide):
            if slide == "demo" and not state.game_at(DEMONSTRATION):
                rules.deal_demonstration(draft)
            _switch(draft, slide=slide)
        case SetPace(pace):
            draft.add(Paced(pace))
        case commands.Configure(setup):
            _configure(draft, setup)
        case commands.NextClass(group, animals, reference):
            game, animals = replace(state.setup.game, group=group), checked_animals(animals)
            draft.add(Cleared(replace(state.setup, game=game, animals=animals, reference=reference), state.staff))
        case commands.Invite(ticket, duty):
            if len(ticket) < SHORTEST_TICKET:
                raise Refused(Code.TICKET, f"a ticket has at least {SHORTEST_TICKET} characters")
            draft.add(Invited(_hashed(ticket), duty))
        case commands.Dismiss():
            draft.add(Staffed(state.staff[:1]))
        case commands.FormTables():
            rules.form_new_tables(draft)
        case commands.SetTable():
            rules.set_table(draft, command)
        case _:
            _about_a_pupil(draft, command)


def use_ticket(draft: ClassDraft, device: str, ticket: str) -> None:
    state = draft.state
    if state.invited is None or state.invited.ticket != _hashed(ticket):
        raise Refused(Reason.TICKET)
    owner, *others = state.staff
    others = [each for each in others if each.device != device] + [Staff(device, state.invited.duty)]
    draft.add(Staffed(state.staff if device == owner.device else (owner, *others[1 - MOST_STAFF :])))


def _about_a_pupil(draft: ClassDraft, command: Command) -> None:
    roster, rules = draft.state.roster, draft.state.rules
    match command:
        case commands.Rename(number, name):
            joining.rename(draft, roster.pupil(number), name)
        case commands.StepOut(number):
            joining.leave(draft, roster.pupil(number))
        case commands.SetHelp(number, chosen):
            pupil = roster.pupil(number)
            draft.add(Enrolled(replace(pupil, player=replace(pupil.player, help=chosen))))
        case commands.MovePupil(number, to):
            rules.move(draft, _present(roster.pupil(number)), to)
        case commands.Attend(number, "readmit"):
            pupil = roster.pupil(number)
            crowded = pupil.device and len(roster.on(pupil.device)) >= rules.most_on_a_device
            if pupil.removed:
                back = _stood_in(replace(pupil, removed=False, device=None if crowded else pupil.device), None)
                draft.add(Enrolled(back))
                rules.seat(draft, back)
        case commands.Attend(number, action):
            _attend(draft, _present(roster.pupil(number)), action)
        case _:
            raise Refused(Reason.CONSOLE_HAS_NO_SEAT)


def _attend(draft: ClassDraft, pupil: Pupil, action: str) -> None:
    state = draft.state
    stand_in = state.rules.stand_in
    match action:
        case "remove":
            draft.add(Enrolled(_stood_in(replace(pupil, removed=True), stand_in)))
            state.rules.unseat(draft, pupil.number)
        case "release":
            draft.add(Enrolled(replace(pupil, device=None)))
        case "seat-bot":
            draft.add(Enrolled(_stood_in(pupil, stand_in)))
        case "give-back":
            draft.add(Enrolled(_stood_in(pupil, None)))
        case _:
            place = state.roster.places.get(pupil.number)
            if not (place and (table := state.game_at(place.table))):
                raise nobody_awaited()
            for move in table.skipping(place.seat):
                draft.add(AtTable(place.table, move), "automatic")


def _configure(draft: ClassDraft, setup: ClassSetup) -> None:
    rules = draft.state.catalog[setup.game.kind].class_rules
    old = draft.state.setup
    if setup == old or (setup := rules.checked(setup, draft.rng)) == old:
        return
    if draft.state.under_way:
        raise Refused(Reason.END_BEFORE_CHANGING)
    draft.add(Configured(setup))
    _switch(draft, playing=False, slide="game")
    teams, devices = setup.game.team_count, set[str | None]()
    for place, pupil in enumerate(draft.state.roster.pupils.values()):
        now = pupil
        if teams != old.game.team_count:
            now = replace(now, team=place % teams if teams else None)
        if setup.help != old.help:
            now = replace(now, player=replace(now.player, help=joining.help_for(draft.state, now.player.animal)))
        if pupil.player.bot:
            now = _stood_in(now, rules.stand_in)
        # Those who shared a tablet for the last game may each need their own.
        if rules.most_on_a_device == 1 and not pupil.removed:
            now = replace(now, device=None) if pupil.device in devices else now
            devices.add(pupil.device)
        if now != pupil:
            draft.add(Enrolled(now), "automatic")
    rules.configured(draft, old)


def _switch(draft: ClassDraft, **switches: bool | str | None) -> None:
    if "playing" in switches or "frozen" in switches:
        switches = {"moved_to": None} | switches
    draft.add(replace(draft.state.switches, **switches))  # type: ignore[arg-type]


def _present(pupil: Pupil) -> Pupil:
    if pupil.removed:
        raise Refused(Reason.READMIT_FIRST)
    return pupil


def _stood_in(pupil: Pupil, bot: str | None) -> Pupil:
    return replace(pupil, player=replace(pupil.player, bot=bot))


def _hashed(ticket: str) -> str:
    return sha256(ticket.encode(errors="replace")).hexdigest()
