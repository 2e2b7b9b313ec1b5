"""What a room's journal adds up to."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from swapfish import gofish, trading
from swapfish.core.errors import BadInput
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.table import Pond
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.table import Market
from swapfish.records import Record
from swapfish.rooms.clock import BEAT, Pace
from swapfish.rooms.facts import Dealt, Finished, Moved, TableFact
from swapfish.rooms.journal import Fact, Paced
from swapfish.rooms.setup import Setup
from swapfish.rooms.table import Held
from swapfish.rooms.views import RoomView


@dataclass(frozen=True)
class State:
    setup: Setup
    table: Pond | Market
    games: int = 1
    pace: Pace = "normal"

    def apply(self, fact: Fact, clock: int) -> Self:
        match fact:
            case Dealt():
                table = table_for(self.setup, fact, clock)
                if isinstance(table, Pond) and isinstance(self.table, Pond):
                    table = table.following(self.table)
                return replace(self, table=table, games=self.games + 1)
            case Paced(pace):
                return replace(self, pace=pace)
        if not isinstance(fact, TableFact):
            raise BadInput("malformed", f'"{fact.kind}" is not a fact of a room on one device')
        return replace(self, table=self.table.apply(fact, clock))

    def sequel(self, fact: Fact) -> Fact | None:
        return Finished(self.table.game.outcome.scores) if isinstance(fact, Moved) and self.table.over else None


def view_of(table: Pond | Market, game: int, pace: Pace, held: Held) -> RoomView:
    return RoomView(game, table.seats, pace, BEAT[pace], table.over, len(table.events(held)), table.screen(held))


def deal_next(setup: Setup, games_played: int, rng: Random) -> Dealt:
    """Deal the next game. The people take turns at sitting in seat 0, which starts."""
    game = setup.deal(rng)
    people = [number for number, player in enumerate(setup.players) if player.bot is None]
    first, count = people[games_played % len(people)], len(setup.players)
    seats = tuple((first + step) % count for step in range(count))
    if isinstance(setup, TradingSetup) and isinstance(game, trading.Game):
        return Dealt(seats, Record(game).to_json(), tuple(each for each in setup.deck if each.word in game.values))
    return Dealt(seats, Record(game).to_json())


def table_for(setup: Setup, dealt: Dealt, clock: int) -> Pond | Market:
    game = Record.from_json(dealt.record).deal
    seats = tuple(setup.players[number] for number in dealt.seats)
    if isinstance(setup, GoFishSetup) and isinstance(game, gofish.Game):
        return Pond.dealt(setup, seats, game, clock)
    if isinstance(setup, TradingSetup) and isinstance(game, trading.Game):
        return Market.dealt(setup, seats, game, dealt)
    raise BadInput("malformed", "the deal is not of the room's game")
