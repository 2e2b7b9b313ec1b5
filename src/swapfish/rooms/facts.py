"""What a table of any game puts in the journal. A change here is a change of format."""

from dataclasses import dataclass
from typing import Literal

from swapfish.core.shapes import Json
from swapfish.rooms.bases import GameFact
from swapfish.words.word import Word

Maker = Literal["person", "bot", "automatic"]


@dataclass(frozen=True, slots=True)
class Dealt:
    """A new game: the player in each seat, a record with no moves, and the words on its cards."""

    seats: tuple[int, ...]
    record: dict[str, Json]
    words: tuple[Word, ...] = ()
    secret: int | None = None
    """A seed that no player is shown."""
    sentence: str = ""
    """What pupils say to ask for a card, with its blank. Reports name it."""
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Moved:
    """A move as a record spells it, or a step of a conversation."""

    move: dict[str, Json]
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Slipped:
    """A wrong sum or an untrue answer. The game is unchanged, but it shows what a child is learning."""

    move: dict[str, Json]
    code: str
    details: dict[str, Json]
    kind: Literal["slipped"] = "slipped"


@dataclass(frozen=True, slots=True)
class Finished:
    scores: tuple[int, ...]
    kind: Literal["finished"] = "finished"


TableFact = Moved | Slipped | Finished | GameFact
