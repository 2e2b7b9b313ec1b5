"""The base classes of what each game adds to JSON. A catalog reads each as the union of its games' dataclasses."""

from dataclasses import dataclass, field
from random import Random
from typing import NewType, Self

from swapfish.core.bounds import check_text
from swapfish.rooms.player import Player
from swapfish.words.word import Word

GameKind = NewType("GameKind", str)

LONGEST_NAME = 100


class Tagged:
    __slots__ = ()
    kind: str


class GameFact(Tagged):
    """What only one game's table puts in the journal."""

    __slots__ = ()


class GameScreen(Tagged):
    """What a device is sent of a table."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class SeatCommand(Tagged):
    """What the player of a seat asks of a table."""

    seat: int


@dataclass(frozen=True, slots=True)
class GameSetup(Tagged):
    """What is chosen before a game: who plays, and by which rules. Its `kind` is the game's."""

    players: tuple[Player, ...]
    group: str | None = field(default=None, kw_only=True)
    """The saved family or class whose progress it counts toward."""

    @property
    def team_count(self) -> int:
        return 0

    @property
    def own_words(self) -> tuple[Word, ...]:
        """A teacher's own deck."""
        return ()

    @property
    def cards(self) -> object:
        """While this stays equal, a class's next deal may reuse the words of its last."""
        return None

    def for_room(self, rng: Random) -> Self:
        """As it is to be stored."""
        return self


def check_names(setup: GameSetup) -> None:
    """Of a new room. A stored one may have longer names, and still opens."""
    for name in setup.group or "", *(player.name for player in setup.players):
        check_text(name, LONGEST_NAME)


@dataclass(frozen=True, slots=True)
class TableSetup(GameSetup):
    """Of a game that a class plays at several tables, each of which may have rules of its own."""
