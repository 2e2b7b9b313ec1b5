"""What only a class puts in the journal. A change here is a change of format."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import TableSetup
from swapfish.rooms.classroom.roster import Pupil, Seating
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.facts import Dealt, TableFact
from swapfish.rooms.player import Help, Player

Duty = Literal["teacher", "projector"]
Slide = Literal["game", "join", "words", "dialogue", "demo", "ways"]

DEMONSTRATION = 0
"""The table that the projector shows, with open hands."""
SHARED = 1
"""The one table of a game that the whole class plays together."""


@dataclass(frozen=True, slots=True)
class Staff:
    device: str
    duty: Duty


@dataclass(frozen=True, slots=True)
class Enrolled:
    """A pupil as they now are: new, renamed, removed, stood in for, or on another device."""

    pupil: Pupil
    kind: Literal["enrolled"] = "enrolled"


@dataclass(frozen=True, slots=True)
class Left:
    pupil: int
    kind: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Arranged:
    plan: tuple[Seating, ...]
    settled: bool
    """Tables are no longer formed afresh when someone comes or goes."""
    kind: Literal["arranged"] = "arranged"


@dataclass(frozen=True, slots=True)
class TableDealt:
    table: int
    pupils: tuple[int | None, ...]
    """By seat."""
    players: tuple[Player, ...]
    rules: TableSetup | None
    """`None` at the shared table, which follows the class's setup."""
    deal: Dealt
    kind: Literal["table-dealt"] = "table-dealt"


@dataclass(frozen=True, slots=True)
class AtTable:
    table: int
    fact: TableFact
    kind: Literal["at-table"] = "at-table"


@dataclass(frozen=True, slots=True)
class SeatTaken:
    """In a game under way, by a late pupil, or by a bot when a pupil goes."""

    table: int
    seat: int
    pupil: int | None
    player: Player
    kind: Literal["seat-taken"] = "seat-taken"


@dataclass(frozen=True, slots=True)
class Directed:
    """The teacher's switches, as they now are."""

    slide: Slide = "game"
    frozen: bool = False
    locked: bool = False
    playing: bool = False
    """From the deal until the teacher ends the games."""
    moved_to: Literal["paper", "link"] | None = None
    """How the class goes on, since it left the room."""
    kind: Literal["directed"] = "directed"


@dataclass(frozen=True, slots=True)
class Configured:
    setup: ClassSetup
    keeps_games: bool = False
    """Those under way go on by the rules that they were dealt with."""
    kind: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Familiar:
    """What the adult has set for one child of the saved class."""

    animal: str
    help: Help | None = None
    level: str | None = None
    table: int | None = None


@dataclass(frozen=True, slots=True)
class Recalled:
    """The saved class as it now is. It holds no names."""

    children: tuple[Familiar, ...] = ()
    hidden: tuple[str, ...] = ()
    roster: bool = False
    """The teacher has listed her pupils, so that no other animals are offered."""
    gone: bool = False
    """A center's class has been deleted."""
    kind: Literal["recalled"] = "recalled"


@dataclass(frozen=True, slots=True)
class Invited:
    """`ticket` is the hash of a secret that lets one more device lead, once."""

    ticket: str
    duty: Duty
    kind: Literal["invited"] = "invited"


@dataclass(frozen=True, slots=True)
class Staffed:
    staff: tuple[Staff, ...]
    kind: Literal["staffed"] = "staffed"


@dataclass(frozen=True, slots=True)
class Cleared:
    """For the next class. It holds all that carries over, so a room is read back from here."""

    setup: ClassSetup
    staff: tuple[Staff, ...]
    kind: Literal["cleared"] = "cleared"


ClassFact = (
    Enrolled
    | Recalled
    | Left
    | Arranged
    | TableDealt
    | AtTable
    | SeatTaken
    | Directed
    | Configured
    | Invited
    | Staffed
    | Cleared
)
