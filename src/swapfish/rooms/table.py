"""One game in a room, and what the room asks of it whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from swapfish import gofish, trading
from swapfish.core.changes import changed
from swapfish.core.errors import Refused
from swapfish.core.game import End
from swapfish.core.shapes import Json
from swapfish.games.gofish.commands import PondCommand
from swapfish.games.trading.commands import MarketCommand
from swapfish.records import Record
from swapfish.rooms.commands import Finish
from swapfish.rooms.facts import Maker, Moved, TableFact
from swapfish.rooms.player import Player
from swapfish.rooms.views import Screen

AnyGame = TypeVar("AnyGame", gofish.Game, trading.Game)

TableCommand = PondCommand | MarketCommand

Held = tuple[int, ...]
"""The seats that one device holds. An onlooker holds none."""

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
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player.bot is None)

    @property
    def over(self) -> bool:
        return self.game.outcome.over

    @property
    def restless(self) -> bool:
        """Whether anything can come due. A class has many tables, and at most of them nothing can."""
        return not self.over

    def events(self, held: Held) -> tuple[Any, ...]:
        """What a device has seen happen."""
        return self.history

    def touched(self, fact: TableFact) -> Iterable[int]:
        """The seats whose screens the fact just applied may have changed."""
        return range(len(self.seats))

    @property
    def record(self) -> Record:
        return Record(self.deal, self.moves)

    def fact_for(self, command: TableCommand | Finish, held: Held, rng: Random) -> TableFact:
        """What a person's command would add to the journal. `apply` judges it."""
        if isinstance(command, Finish):
            return self.moved(End())
        if (seat := getattr(command, "seat", None)) is not None and seat not in held:
            raise Refused("not-your-seat", f"this device does not hold seat {seat}")
        fact = self._fact_for(command, held, rng)
        if fact is None:
            raise Refused("other-game", f'"{command.kind}" is not part of this game')
        return fact

    def seated(self, seat: int, player: Player, clock: int) -> Self:
        """With the seat's player changed: renamed, given other help, taken over by a bot or given back."""
        return replace(self, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def _played(self, move: Any) -> Self:  # noqa: ANN401
        game, events = self.game.play(move)
        return changed(self, game=game, moves=(*self.moves, move), history=self.history + events)

    def moved(self, move: Any) -> Moved:  # noqa: ANN401
        return Moved(self._spell(move))

    @abstractmethod
    def apply(self, fact: TableFact, clock: int) -> Self:
        """The table after this fact, or `Refused`."""

    @abstractmethod
    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        """What bots and the clock do between two readings of the clock. Each fact is judged when it is applied."""

    @abstractmethod
    def screen(self, held: Held) -> Screen: ...

    @abstractmethod
    def _fact_for(self, command: TableCommand, held: Held, rng: Random) -> TableFact | None: ...

    @abstractmethod
    def _spell(self, move: Any) -> dict[str, Json]: ...  # noqa: ANN401
