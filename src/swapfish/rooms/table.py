"""One game in a room, and what the room asks of it whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from swapfish.core.changes import changed
from swapfish.core.errors import Refused
from swapfish.core.game import End, Game, put
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json
from swapfish.rooms.bases import GameScreen, SeatCommand
from swapfish.rooms.commands import Finish, Start
from swapfish.rooms.facts import Maker, Moved, TableFact
from swapfish.rooms.parts import Own
from swapfish.rooms.player import Player

Position = TypeVar("Position", bound=Game[Any, Any, Any])

TableCommand = SeatCommand | Start | Finish

Held = tuple[int, ...]
"""The seats that one device holds. An onlooker holds none."""

RECENT_EVENTS = 12


class TeamTotal(NamedTuple):
    total: int
    size: int


class DealtCards(NamedTuple):
    """What a round's values were read from."""

    in_play: tuple[str, ...] = ()
    leftover: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class BotJob(ABC):
    """A slow bot's move, as a job that another process can do."""

    game: Any
    seat: int

    @abstractmethod
    def work(self) -> Moved: ...


@dataclass(frozen=True, kw_only=True)
class Table(ABC, Generic[Position]):
    """Immutable, so that a room can try a fact out and keep the result only once the fact is saved."""

    slips: ClassVar[tuple[str, ...]] = ()
    """The refusals that are worth keeping in the journal."""

    seats: tuple[Player, ...]
    deal: Position
    game: Position
    moves: tuple[Any, ...] = ()
    history: tuple[Any, ...] = ()
    pupils: tuple[int | None, ...] = ()
    """In a class: whose each seat is, or was when the game ended."""

    @abstractmethod
    def apply(self, fact: TableFact, clock: int) -> Self:
        """The table after this fact, or `Refused`."""

    @abstractmethod
    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        """What bots and the clock do between two readings of the clock. Each fact is judged when it is applied."""

    @abstractmethod
    def screen(self, held: Held) -> GameScreen: ...

    @abstractmethod
    def record(self) -> Json: ...

    @abstractmethod
    def _fact_for(self, command: SeatCommand | Start, held: Held) -> TableFact | None:
        """`None` for a command of another game."""

    @abstractmethod
    def _spell(self, move: Any) -> dict[str, Json]: ...  # noqa: ANN401

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player.bot is None)

    @property
    def begun(self) -> bool:
        """False from the deal until `Start`, in a game that waits for it."""
        return True

    @property
    def over(self) -> bool:
        return self.game.outcome.over

    @property
    def needs_ticks(self) -> bool:
        """Whether anything can come due. A class has many tables, and at most of them nothing can."""
        return not self.over

    @property
    def closes_at(self) -> int | None:
        """On the room's clock. Only a game that is its room's one table may have a closing time."""
        return None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people whom the table is waiting for."""
        return ()

    @property
    def team_totals(self) -> tuple[TeamTotal, ...] | None:
        """Once it is over. `None` unless the game counts as one of a class's rounds."""
        return None

    @property
    def dealt_cards(self) -> DealtCards:
        return DealtCards()

    @property
    def pupils_sums(self) -> tuple[tuple[int, ...], ...]:
        """Those that pupils made themselves, wherever they sit now."""
        return ()

    @property
    def common_screen(self) -> GameScreen | None:
        """For a game whose players all see the same events: each one's screen, with blanks for `own_part`."""
        return None

    def own_part(self, held: Held) -> Own:
        return {}

    def how_far(self, clock: int) -> tuple[int, int]:
        """The percentage of the game that has been played, and how many sets or swaps its people have made."""
        return 0, 0

    def events(self, held: Held) -> tuple[Any, ...]:
        """What a device has seen happen."""
        return self.history

    def bot_job(self, clock: int, beat: int, rng: Random) -> BotJob | None:
        """The move that a slow bot is due to make."""
        return None

    def following(self, last: Self) -> Self:
        """As the next game of the same players."""
        return self

    def skipping(self, seat: int) -> tuple[TableFact, ...]:
        """The facts that skip a player, none of which is the player's own move."""
        raise nobody_awaited()

    def fact_for(self, command: TableCommand, held: Held) -> TableFact:
        """What a person's command would add to the journal. `apply` judges it."""
        if isinstance(command, Finish):
            return self.moved(End())
        if isinstance(command, SeatCommand) and command.seat not in held:
            raise Refused(Reason.NOT_YOUR_SEAT, seat=command.seat)
        fact = self._fact_for(command, held)
        if fact is None:
            raise Refused(Code.OTHER_GAME, f'"{command.kind}" is not part of this game')
        return fact

    def seated(self, seat: int, player: Player, clock: int) -> Self:
        """With the seat's player changed: renamed, given other help, taken over by a bot or given back."""
        return replace(self, seats=put(self.seats, seat, player))

    def showing(self, pupil: int, player: Player, clock: int) -> Self:
        """With a pupil as they now are, wherever the table shows them."""
        return self.seated(self.pupils.index(pupil), player, clock) if pupil in self.pupils else self

    def covered(self, seats: Held) -> Self:
        """These seats are now on one device, and nobody knows who is holding it."""
        return self

    def moved(self, move: Any) -> Moved:  # noqa: ANN401
        return Moved(self._spell(move))

    def _played(self, move: Any) -> Self:  # noqa: ANN401
        game, events = self.game.play(move)
        return changed(self, game=game, moves=(*self.moves, move), history=self.history + events)


AnyTable = Table[Any]


def nobody_awaited() -> Refused:
    return Refused(Reason.PUPIL_NOT_AWAITED)
