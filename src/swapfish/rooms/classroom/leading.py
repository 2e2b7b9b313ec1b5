"""What a teacher's commands do."""

from dataclasses import replace
from hashlib import sha256

from swapfish.core.errors import Refused
from swapfish.games.gofish.table import Pond
from swapfish.games.trading.commands import StartTrading
from swapfish.games.trading.facts import Extended, Started
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.table import Market
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.rooms.classroom import commands, dealing, joining, plans
from swapfish.rooms.classroom.dealing import ClassDraft
from swapfish.rooms.classroom.facts import (
    DEMONSTRATION,
    MARKET,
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
from swapfish.rooms.classroom.setup import LIMITS, ClassSetup, try_rules
from swapfish.rooms.commands import Command, Finish, PlayAgain, SetPace
from swapfish.rooms.journal import Paced
from swapfish.rooms.limits import within

SHORTEST_TICKET = 16
MOST_STAFF = 10


def lead(draft: ClassDraft, command: Command) -> None:
    state = draft.state
    match command:
        case commands.Deal(None) | PlayAgain():
            dealing.deal_class(draft)
            # Go Fish begins with its deal, but a market is dealt before the teacher has finished talking.
            _switch(
                draft, playing=True, slide="game", frozen=state.switches.frozen and state.setup.game.kind == "trading"
            )
        case commands.Deal(table) if table == DEMONSTRATION:
            dealing.deal_demonstration(draft)
        case commands.Deal(int(table)):
            draft.add(Arranged(state.roster.plan, settled=True), "automatic")
            dealing.deal_pond(draft, table)
            _switch(draft, playing=True)
        case StartTrading():
            _at_market(draft, Started())
            _switch(draft, slide="game", frozen=False)
        case commands.AddTime(seconds):
            _at_market(draft, Extended(within("the time to add", seconds, LIMITS["seconds"])))
        case Finish():
            for table in state.tables_in_play:
                dealing.end(draft, table)
            _switch(draft, playing=False, frozen=False, slide="game")
        case commands.Freeze(on):
            _switch(draft, frozen=on)
        case commands.Lock(on):
            _switch(draft, locked=on)
        case commands.Show(slide):
            if slide == "demo" and not state.game_at(DEMONSTRATION):
                dealing.deal_demonstration(draft)
            _switch(draft, slide=slide)
        case SetPace(pace):
            draft.add(Paced(pace))
        case commands.Configure(setup):
            _configure(draft, setup)
        case commands.NextClass():
            game = replace(state.setup.game, group=None)  # the next class is not this saved one
            draft.add(Cleared(replace(state.setup, game=game, animals=()), state.staff))
        case commands.Invite(ticket, duty):
            if len(ticket) < SHORTEST_TICKET:
                raise Refused("ticket", f"a ticket has at least {SHORTEST_TICKET} characters")
            draft.add(Invited(_hashed(ticket), duty))
        case commands.Dismiss():
            draft.add(Staffed(state.staff[:1]))
        case commands.FormTables():
            dealing.pond_rules(state)
            if state.tables_in_play:
                raise Refused("not-over", "end the games before forming new tables")
            for number in state.roster.places:
                dealing.vacate(draft, number)
            dealing.form_tables(draft)
        case commands.SetTable():
            _set_table(draft, command)
        case _:
            _about_a_pupil(draft, command)


def use_ticket(draft: ClassDraft, device: str, ticket: str) -> None:
    state = draft.state
    if state.invited is None or state.invited.ticket != _hashed(ticket):
        raise Refused("ticket", "this link has been used, or a newer one has been made")
    owner, *others = state.staff
    others = [each for each in others if each.device != device] + [Staff(device, state.invited.duty)]
    draft.add(Staffed(state.staff if device == owner.device else (owner, *others[1 - MOST_STAFF :])))


def _about_a_pupil(draft: ClassDraft, command: Command) -> None:
    roster = draft.state.roster
    match command:
        case commands.Rename(number, name):
            joining.rename(draft, roster.pupil(number), name)
        case commands.StepOut(number):
            joining.leave(draft, roster.pupil(number))
        case commands.SetHelp(number, chosen):
            pupil = roster.pupil(number)
            draft.add(Enrolled(replace(pupil, player=replace(pupil.player, help=chosen))))
        case commands.MovePupil(number, to):
            _move(draft, _present(roster.pupil(number)), to)
        case commands.Attend(number, "readmit"):
            pupil = roster.pupil(number)
            crowded = pupil.device and len(roster.on(pupil.device)) >= joining.most_on_a_device(draft.state)
            if pupil.removed:
                back = _stood_in(replace(pupil, removed=False, device=None if crowded else pupil.device), None)
                draft.add(Enrolled(back))
                dealing.seat(draft, back)
        case commands.Attend(number, action):
            _attend(draft, _present(roster.pupil(number)), action)
        case _:
            raise Refused("not-your-seat", "the console holds no seat")


def _attend(draft: ClassDraft, pupil: Pupil, action: str) -> None:
    state = draft.state
    stand_in = dealing.STAND_INS[state.setup.game.kind]
    match action:
        case "remove":
            draft.add(Enrolled(_stood_in(replace(pupil, removed=True), stand_in)))
            dealing.unseat(draft, pupil.number)
        case "release":
            draft.add(Enrolled(replace(pupil, device=None)))
        case "seat-bot":
            draft.add(Enrolled(_stood_in(pupil, stand_in)))
        case "give-back":
            draft.add(Enrolled(_stood_in(pupil, None)))
        case _:
            place = state.roster.places.get(pupil.number)
            pond = state.game_at(place.table) if place else None
            if not (place and isinstance(pond, Pond)):
                raise Refused("not-your-turn", "no table is waiting for that pupil")
            for move in pond.skipping(place.seat):
                draft.add(AtTable(place.table, move), "automatic")


def _move(draft: ClassDraft, pupil: Pupil, to: int) -> None:
    game = draft.state.setup.game
    if not isinstance(game, TradingSetup):
        dealing.move(draft, draft.state.roster.party(pupil), to)
    elif 0 <= to < game.teams:
        draft.add(Enrolled(replace(pupil, team=to)))
    else:
        raise Refused("no-such-team", f"there is no team {to}")


def _set_table(draft: ClassDraft, wish: commands.SetTable) -> None:
    roster = draft.state.roster
    seating = replace(roster.seating(wish.table), bots=wish.bots, rules=wish.rules and replace(wish.rules, players=()))
    if wish.bots < 0 or seating.size > MOST_PLAYERS:
        raise Refused("table-full", f"a table seats at most {MOST_PLAYERS}", most=MOST_PLAYERS)
    try_rules(seating.rules or dealing.pond_rules(draft.state), max(seating.size, FEWEST_PLAYERS), draft.rng)
    draft.add(Arranged(plans.replaced(roster.plan, seating), settled=True))


def _configure(draft: ClassDraft, setup: ClassSetup) -> None:
    old, setup = draft.state.setup, setup.for_room(draft.rng)
    market = draft.state.game_at(MARKET)
    if draft.state.tables_in_play and not (isinstance(market, Market) and market.opened_at is None):
        raise Refused("not-over", "end the game before changing its rules")
    draft.add(Configured(setup))
    _switch(draft, playing=False, slide="game")
    teams, devices = getattr(setup.game, "teams", 0), set[str | None]()
    for place, pupil in enumerate(draft.state.roster.pupils.values()):
        now = pupil
        if teams != getattr(old.game, "teams", 0):
            now = replace(now, team=place % teams if teams else None)
        if setup.help != old.help:
            now = replace(now, player=replace(now.player, help=setup.help))
        if pupil.player.bot:
            now = _stood_in(now, dealing.STAND_INS[setup.game.kind])
        # Those who shared a tablet for Go Fish each need their own to trade.
        if joining.most_on_a_device(draft.state) == 1 and not pupil.removed:
            now = replace(now, device=None) if pupil.device in devices else now
            devices.add(pupil.device)
        if now != pupil:
            draft.add(Enrolled(now), "automatic")
    if isinstance(setup.game, TradingSetup):
        draft.add(Arranged((), settled=False), "automatic")
    elif not draft.state.settled or (setup.table_size, setup.family) != (old.table_size, old.family):
        dealing.form_tables(draft)


def _at_market(draft: ClassDraft, fact: Started | Extended) -> None:
    if not isinstance(draft.state.game_at(MARKET), Market):
        raise Refused("not-dealt", "deal the cards first")
    draft.add(AtTable(MARKET, fact))


def _switch(draft: ClassDraft, **switches: bool | str) -> None:
    draft.add(replace(draft.state.switches, **switches))  # type: ignore[arg-type]


def _present(pupil: Pupil) -> Pupil:
    if pupil.removed:
        raise Refused("removed", "readmit that pupil first")
    return pupil


def _stood_in(pupil: Pupil, bot: str | None) -> Pupil:
    return replace(pupil, player=replace(pupil.player, bot=bot))


def _hashed(ticket: str) -> str:
    return sha256(ticket.encode(errors="replace")).hexdigest()
