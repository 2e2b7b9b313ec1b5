"""Dealing to a class, and seating those who come or go during a game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice

from swapfish import trading
from swapfish.core.errors import BadInput, Refused
from swapfish.core.game import End
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.table import Market
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.records import Record
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom import plans
from swapfish.rooms.classroom.facts import DEMONSTRATION, MARKET, Arranged, AtTable, SeatTaken, TableDealt
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.state import ClassState
from swapfish.rooms.draft import Draft
from swapfish.rooms.facts import Dealt
from swapfish.rooms.player import Player
from swapfish.trading.deck import FEWEST_LEFTOVER

ClassDraft = Draft[ClassState]

STAND_INS = {"go-fish": "gentle", "trading": "collector"}
CLASSMATES = ("collector", "scorer")
# A late pupil who finds no seat starts a table with these, whose seats the next late pupils take.
BOTS_FOR_THE_LATE = 2


def deal_class(draft: ClassDraft) -> None:
    state = draft.state
    if not state.roster.present:
        raise Refused("nobody-here", "nobody has joined yet")
    if isinstance(state.setup.game, TradingSetup):
        _deal_market(draft, state.setup.game)
        return
    for table in state.tables_in_play:
        end(draft, table)
    draft.add(Arranged(state.roster.plan, settled=True), "automatic")
    for seating in state.roster.plan:
        deal_pond(draft, seating.table)


def deal_pond(draft: ClassDraft, table: int) -> None:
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
        *(Player(animal, STAND_INS["go-fish"]) for animal in islice(_spare_animals(state), bots)),
    )
    _deal_pond(draft, table, (*numbers, *(None,) * bots), players, seating.rules or pond_rules(state))


def deal_demonstration(draft: ClassDraft) -> None:
    players = tuple(Player(animal, help=draft.state.setup.help) for animal in islice(ANIMALS, FEWEST_PLAYERS))
    rules = replace(pond_rules(draft.state), open_hands=True, auto_lay=False)
    _deal_pond(draft, DEMONSTRATION, (None,) * len(players), players, rules)


def end(draft: ClassDraft, table: int) -> None:
    if game := draft.state.game_at(table):
        draft.add(AtTable(table, game.moved(End())))


def pond_rules(state: ClassState) -> GoFishSetup:
    if not isinstance(state.setup.game, GoFishSetup):
        raise Refused("other-game", "this class is not playing Go Fish")
    return state.setup.game


def seat(draft: ClassDraft, pupil: Pupil) -> None:
    """Find a place for someone who has just come, or come back."""
    state = draft.state
    if isinstance(state.setup.game, TradingSetup):
        market = state.game_at(MARKET)
        if isinstance(market, Market) and pupil.number not in state.roster.places:
            _seat_late_trader(draft, market, pupil)
    elif not state.settled:
        form_tables(draft)
    else:
        table = _table_for(state, pupil)
        move(draft, (pupil.number,), table)
        if state.switches.playing and table not in {seating.table for seating in state.roster.plan}:
            seating = replace(draft.state.roster.seating(table), bots=BOTS_FOR_THE_LATE)
            # A small deck may not go round three.
            with suppress(BadInput), draft.trying():
                draft.add(Arranged(plans.replaced(draft.state.roster.plan, seating), settled=True), "automatic")
                deal_pond(draft, table)
            if not draft.state.game_at(table):
                deal_pond(draft, table)


def unseat(draft: ClassDraft, number: int) -> None:
    """Leave a pupil out of the games to come."""
    if not isinstance(draft.state.setup.game, GoFishSetup):
        return
    if draft.state.settled:
        draft.add(Arranged(plans.without(draft.state.roster.plan, [number]), settled=True), "automatic")
    else:
        form_tables(draft)


def form_tables(draft: ClassDraft) -> None:
    setup = draft.state.setup
    size = MOST_PLAYERS if setup.family else setup.table_size
    draft.add(Arranged(plans.formed(draft.state.roster, size), settled=False), "automatic")


def move(draft: ClassDraft, pupils: tuple[int, ...], table: int) -> None:
    """Bots play on in the seats that they leave. At the new table they take bots' seats, or wait for the next deal."""
    draft.add(Arranged(plans.moved(draft.state.roster.plan, pupils, table), settled=True))
    for number in pupils:
        place = draft.state.roster.places.get(number)
        if place and place.table == table:
            continue
        vacate(draft, number)
        if draft.state.game_at(table) and None in (seated := draft.state.sittings[table].pupils):
            draft.add(SeatTaken(table, seated.index(None), number, draft.state.roster.pupils[number].player))


def vacate(draft: ClassDraft, number: int) -> None:
    state = draft.state
    if place := state.roster.places.get(number):
        bot = Player(next(_spare_animals(state, place.table)), STAND_INS[state.setup.game.kind])
        draft.add(SeatTaken(place.table, place.seat, None, bot), "automatic")
        if not any(draft.state.sittings[place.table].pupils):
            end(draft, place.table)


def smallest_team(state: ClassState) -> int | None:
    sizes = Counter(pupil.team for pupil in state.roster.present)
    return min(range(getattr(state.setup.game, "teams", 0)), key=sizes.__getitem__, default=None)


def _table_for(state: ClassState, pupil: Pupil) -> int:
    roster = state.roster
    for number in roster.party(pupil):
        if number != pupil.number and number in roster.seating_of:
            return roster.seating_of[number].table
    roomy = [seating for seating in roster.plan if len(seating.pupils) < MOST_PLAYERS]
    place = roster.places.get(pupil.number)
    if place and place.table not in {seating.table for seating in roster.plan if seating not in roomy}:
        return place.table
    for seating in roomy:
        if state.game_at(seating.table) and None in state.sittings[seating.table].pupils:
            return seating.table
    if roomy and (state.setup.family or not state.switches.playing):
        return min(roomy, key=lambda seating: len(seating.pupils)).table
    return plans.free_table(roster.plan)


def _deal_pond(
    draft: ClassDraft, table: int, pupils: tuple[int | None, ...], players: tuple[Player, ...], rules: GoFishSetup
) -> None:
    # As people, since a table may be all stand-ins.
    game = replace(rules, players=tuple(replace(player, bot=None) for player in players)).deal(draft.rng)
    draft.add(TableDealt(table, pupils, players, rules, Dealt(tuple(range(len(players))), Record(game).to_json())))


def _deal_market(draft: ClassDraft, setup: TradingSetup) -> None:
    state = draft.state
    last = state.sittings.get(MARKET)
    if last and isinstance(last.table, Market) and last.table.opened_at is not None and not last.table.over:
        raise Refused("not-over", "ring the bell before dealing again")
    pupils = state.roster.present
    teams = [[seat for seat, pupil in enumerate(pupils) if pupil.team == team] for team in range(setup.teams)]
    count = max(len(pupils) + teams.count([]), state.setup.traders, 2)
    for bot in range(len(pupils), count) if teams else ():
        min(teams, key=len).append(bot)
    bots = tuple(map(Player, islice(_spare_animals(state), count - len(pupils)), cycle(CLASSMATES)))
    game = _deal_familiar_words(draft, setup, count, teams) or setup.enough_for(count).deal_to(count, teams, draft.rng)
    words = tuple(each for each in setup.deck if each.word in game.values)
    deal = Dealt(tuple(range(count)), Record(game).to_json(), words, draft.rng.getrandbits(48))
    numbers = (*(pupil.number for pupil in pupils), *(None,) * len(bots))
    draft.add(TableDealt(MARKET, numbers, (*(pupil.player for pupil in pupils), *bots), None, deal))


def _deal_familiar_words(
    draft: ClassDraft, setup: TradingSetup, count: int, teams: list[list[int]]
) -> trading.Game | None:
    """The words that the class has drilled, with more copies if a few pupils have come since."""
    drilled = draft.state.drilled
    if drilled is None:
        return None
    familiar = replace(setup, words=drilled.words)
    few_came = count <= drilled.traders + max(2, drilled.traders // 4)
    for cards in (familiar, familiar.enough_for(count)) if few_came else (familiar,):
        with suppress(BadInput):
            game = cards.deal_to(count, teams, draft.rng)
            if len(game.leftover) >= FEWEST_LEFTOVER:
                return game
    return None


def _seat_late_trader(draft: ClassDraft, market: Market, pupil: Pupil) -> None:
    draft.add(AtTable(MARKET, market.arriving(pupil.player, pupil.team, draft.rng)), "automatic")
    draft.add(SeatTaken(MARKET, len(market.seats), pupil.number, pupil.player), "automatic")


def _spare_animals(state: ClassState, table: int | None = None) -> Iterator[str]:
    """For bots: from the end of the list, which pupils reach last. A saved class's own come only after all others."""
    seats = state.sittings[table].table.seats if table is not None else ()
    taken = {pupil.player.animal for pupil in state.roster.pupils.values()} | {player.animal for player in seats}
    free = [animal for animal in reversed(ANIMALS) if animal not in taken]
    return cycle(sorted(free, key=lambda animal: animal in state.setup.animals) or ANIMALS)
