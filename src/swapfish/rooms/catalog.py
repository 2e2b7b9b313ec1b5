"""What a room needs of a game, and the catalog in which it looks games up."""

from abc import ABC, abstractmethod
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from swapfish.core.shapes import Json, Variants, read
from swapfish.rooms.bases import GameFact, GameKind, GameScreen, GameSetup, SeatCommand, TableSetup
from swapfish.rooms.facts import Dealt
from swapfish.rooms.player import Player
from swapfish.rooms.table import AnyTable

if TYPE_CHECKING:
    from swapfish.rooms.classroom.rules import ClassRules

Setup = TypeVar("Setup", bound=GameSetup)


class GameType(ABC, Generic[Setup]):
    kind: str
    setup: type[Setup]
    commands: tuple[type[SeatCommand], ...]
    facts: tuple[type[GameFact], ...] = ()
    screen: type[GameScreen]
    class_rules: "ClassRules[Setup]"

    @abstractmethod
    def deal(self, setup: Setup, rng: Random) -> Dealt:
        """To the setup's players in their order, on one device. Raises `BadInput`."""

    @abstractmethod
    def table(self, setup: Setup, seats: tuple[Player, ...], dealt: Dealt, clock: int) -> AnyTable:
        """As it stands after the deal."""


Game_co = TypeVar("Game_co", bound=GameType[Any], covariant=True)


class Catalog(Generic[Game_co]):
    def __init__(self, *games: Game_co) -> None:
        self._games = {game.kind: game for game in games}
        self.variants = Variants(
            {
                GameKind: (Literal[tuple(self._games)],),
                GameSetup: tuple(game.setup for game in games),
                TableSetup: tuple(game.setup for game in games if issubclass(game.setup, TableSetup)),
                SeatCommand: tuple(command for game in games for command in game.commands),
                GameFact: tuple(fact for game in games for fact in game.facts),
                GameScreen: tuple(game.screen for game in games),
            }
        )

    def __getitem__(self, kind: str) -> Game_co:
        return self._games[kind]

    def read(self, shape: Any, value: Json, where: str) -> Any:  # noqa: ANN401
        """`shapes.read`, for a type that may hold something of a game's."""
        return read(shape, value, where, self.variants)

    def table(self, setup: GameSetup, dealt: Dealt, clock: int) -> AnyTable:
        return self[setup.kind].table(setup, tuple(setup.players[number] for number in dealt.seats), dealt, clock)


AnyCatalog = Catalog[GameType[Any]]
