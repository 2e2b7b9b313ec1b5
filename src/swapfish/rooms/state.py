"""What a room's journal adds up to."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.rooms.bases import GameScreen, GameSetup
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.clock import BEAT, Pace
from swapfish.rooms.facts import Dealt, Finished, Moved, TableFact
from swapfish.rooms.journal import Fact, Paced
from swapfish.rooms.table import AnyTable, Held
from swapfish.rooms.views import HowFar, RoomView


@dataclass(frozen=True)
class State:
    catalog: AnyCatalog
    setup: GameSetup
    table: AnyTable
    games: int = 1
    pace: Pace = "normal"

    def apply(self, fact: Fact, clock: int) -> Self:
        match fact:
            case Dealt():
                table = self.catalog.table(self.setup, fact, clock).following(self.table)
                return replace(self, table=table, games=self.games + 1)
            case Paced(pace):
                return replace(self, pace=pace)
        if not isinstance(fact, TableFact):
            raise BadInput(Reason.MALFORMED, fault=f'"{fact.kind}" is not a fact of a room on one device')
        return replace(self, table=self.table.apply(fact, clock))

    def how_far(self, clock: int) -> HowFar:
        return HowFar(self.games, *self.table.how_far(clock))

    def sequel(self, fact: Fact) -> Fact | None:
        return Finished(self.table.game.outcome.scores) if isinstance(fact, Moved) and self.table.over else None


def view_of(table: AnyTable, game: int, pace: Pace, held: Held, screen: GameScreen | None = None) -> RoomView:
    screen = screen or table.screen(held)
    return RoomView(game, table.seats, pace, BEAT[pace], table.over, len(table.events(held)), screen)


def deal_next(catalog: AnyCatalog, setup: GameSetup, games_played: int, rng: Random) -> Dealt:
    """Deal the next game. The people take turns at sitting in seat 0, which starts."""
    dealt = catalog[setup.kind].deal(setup, rng)
    people = [number for number, player in enumerate(setup.players) if player.bot is None]
    first, count = people[games_played % len(people)], len(setup.players)
    return replace(dealt, seats=tuple((first + step) % count for step in range(count)))
