"""One game in a room, and what the room asks of it whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from swapfish import gofish, trading
from swapfish.core.errors import Refused
from swapfish.core.game import End
from swapfish.core.shapes import Json
from swapfish.records import Record
from swapfish.rooms.commands import Command, Finish, SeatCommand
from swapfish.rooms.journal import Fact, Maker, Moved
from swapfish.rooms.setup import Player
from swapfish.rooms.views import Screen

AnyGame = TypeVar("AnyGame", gofish.Game, trading.Game)

RECENT_EVENTS = 12


@dataclass(frozen=True, kw_only=True)
class Table(ABC, Generic[AnyGame]):
    """Immutable, so that a room can try a fact out and keep the result only once the fact is saved."""

    slips: ClassVar[tuple[str, ...]]
    """The refusals that are worth keeping in the journal."""

    seats: tuple[Player, ...]
    deal: AnyGame
    game: AnyGame
    moves: tuple[Any, ...] = ()
    history: tuple[Any, ...] = ()

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.bot is None]

    @property
    def record(self) -> Record:
        return Record(self.deal, self.moves)

    def fact_for(self, command: Command) -> Fact:
        """What a person's command would add to the journal. `apply` judges it."""
        if isinstance(command, Finish):
            return self.moved(End())
        if isinstance(command, SeatCommand) and command.seat not in self.people:
            raise Refused("not-your-seat", f"this device does not hold seat {command.seat}")
        fact = self._fact_for(command)
        if fact is None:
            raise Refused("other-game", f'"{command.kind}" is not part of this game')
        return fact

    def _played(self, move: Any) -> Self:  # noqa: ANN401
        game, events = self.game.play(move)
        return replace(self, game=game, moves=(*self.moves, move), history=self.history + events)

    def moved(self, move: Any) -> Moved:  # noqa: ANN401
        return Moved(self._spell(move))

    @abstractmethod
    def apply(self, fact: Fact, clock: int) -> Self:
        """The table after this fact, or `Refused`."""

    @abstractmethod
    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[Fact, Maker]]:
        """What bots and the clock do between two readings of the clock. Each fact is judged when it is applied."""

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def _fact_for(self, command: Command) -> Fact | None: ...

    @abstractmethod
    def _spell(self, move: Any) -> dict[str, Json]: ...  # noqa: ANN401
