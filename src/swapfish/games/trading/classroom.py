"""The Trading Game in a class: one table for everyone, filled up with bots, and a hand for those who come late."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import cast

from swapfish import trading
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Reason
from swapfish.games.trading.badges import MOST_SEATS
from swapfish.games.trading.facts import Extended, Started
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.table import TradingTable
from swapfish.rooms.classroom.facts import SHARED, AtTable, SeatTaken, TableDealt
from swapfish.rooms.classroom.roster import Place, Pupil
from swapfish.rooms.classroom.rules import ClassRules, not_dealt
from swapfish.rooms.classroom.seats import spare_animals
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.classroom.state import ClassDraft, ClassState, Sitting
from swapfish.rooms.facts import Moved
from swapfish.rooms.player import Player
from swapfish.trading.deck import FEWEST_LEFTOVER

CLASSMATES = ("collector", "scorer")


class TradingClassRules(ClassRules[TradingSetup]):
    stand_in = "collector"

    def tried(self, game: TradingSetup, setup: ClassSetup, rng: Random) -> TradingSetup:
        game, seats = game.for_room(rng), max(setup.traders, game.teams, _fewest_seats(game))
        game.enough_for(seats).deal_to(seats, (), rng)
        return game

    def deal(self, draft: ClassDraft) -> None:
        state, setup = draft.state, self.game_of(draft.state)
        if (last := state.game_at(SHARED)) and last.begun:
            raise Refused(Reason.RING_BELL_FIRST)
        pupils = state.roster.present
        teams = [[seat for seat, pupil in enumerate(pupils) if pupil.team == team] for team in range(setup.teams)]
        count = max(len(pupils) + teams.count([]), state.setup.traders, _fewest_seats(setup))
        for bot in range(len(pupils), count) if teams else ():
            min(teams, key=len).append(bot)
        bots = tuple(map(Player, islice(spare_animals(state), count - len(pupils)), cycle(CLASSMATES)))
        game = _deal_familiar_words(draft, setup, count, teams) or setup.enough_for(count).deal_to(
            count, teams, draft.rng
        )
        deal = setup.dealt(game, secret=draft.rng.getrandbits(48))
        numbers = (*(pupil.number for pupil in pupils), *(None,) * len(bots))
        draft.add(TableDealt(SHARED, numbers, (*(pupil.player for pupil in pupils), *bots), None, deal))

    def full(self, state: ClassState) -> bool:
        table = state.game_at(SHARED)
        return table is not None and len(table.seats) >= MOST_SEATS

    def seat(self, draft: ClassDraft, pupil: Pupil) -> None:
        if draft.state.game_at(SHARED) and pupil.number not in draft.state.roster.places:
            table = _table(draft.state.sittings[SHARED])
            draft.add(AtTable(SHARED, table.arriving(pupil.player, pupil.team, draft.rng)), "automatic")
            draft.add(SeatTaken(SHARED, len(table.seats), pupil.number, pupil.player), "automatic")

    def start(self, draft: ClassDraft) -> None:
        _add(draft, Started())

    def add_time(self, draft: ClassDraft, seconds: int) -> None:
        _add(draft, Extended(seconds))

    def audience(self, state: ClassState, happened: AtTable) -> Iterable[str] | None:
        if not isinstance(happened.fact, Moved):
            return None
        sitting, pupils = state.sittings[SHARED], state.roster.pupils
        numbers = [sitting.pupils[seat] for seat in _table(sitting).touched()]
        return [device for number in numbers if number in pupils and (device := pupils[number].device)]

    def activity(self, state: ClassState, place: Place) -> tuple[bool, int]:
        table = _table(state.sittings[SHARED])
        talking = table.game.conversation(place.seat) is not None and not table.seats[place.seat].bot
        return talking, table.by_seat[place.seat].swaps


def _fewest_seats(setup: TradingSetup) -> int:
    """A seat is dealt two alike at most. A lesson's hand is for a whole class, so bots join a few who try it out."""
    return max(2, (setup.hand + 1) // 2) if setup.planned else 2


def _table(sitting: Sitting) -> TradingTable:
    return cast(TradingTable, sitting.table)


def _add(draft: ClassDraft, fact: Started | Extended) -> None:
    if not draft.state.game_at(SHARED):
        raise not_dealt()
    draft.add(AtTable(SHARED, fact))


def _deal_familiar_words(
    draft: ClassDraft, setup: TradingSetup, count: int, teams: list[list[int]]
) -> trading.Game | None:
    """The words that the class has drilled, with more copies if a few pupils have come since."""
    last = draft.state.last_deal
    if last is None:
        return None
    familiar = replace(setup, words=_table(last).words)
    few_came = count <= len(last.pupils) + max(2, len(last.pupils) // 4)
    for cards in (familiar, familiar.enough_for(count)) if few_came else (familiar,):
        with suppress(BadInput):
            game = cards.deal_to(count, teams, draft.rng)
            if len(game.leftover) >= FEWEST_LEFTOVER:
                return game
    return None
