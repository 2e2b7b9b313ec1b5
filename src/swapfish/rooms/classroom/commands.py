"""What the devices of a class can ask, beyond the moves of a game."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import TableSetup
from swapfish.rooms.classroom.facts import Duty, Slide
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.player import Help


@dataclass(frozen=True, slots=True)
class Enter:
    """Join as this animal, or take up its seat if that is waiting for a device."""

    animal: str
    name: str = ""
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class Gather:
    """At a center: these children, and no others, now play on this device. With none, it waits for the next."""

    animals: tuple[str, ...]
    level: str | None = None
    taught: bool = False
    """The host sets this and `level`, from what the children have played."""
    kind: Literal["gather"] = "gather"


@dataclass(frozen=True, slots=True)
class StepOut:
    """A pupil's own choice before their first game, or the teacher's at any time. It frees the animal."""

    pupil: int
    kind: Literal["step-out"] = "step-out"


@dataclass(frozen=True, slots=True)
class Rename:
    pupil: int
    name: str
    kind: Literal["rename"] = "rename"


@dataclass(frozen=True, slots=True)
class UseTicket:
    ticket: str
    kind: Literal["use-ticket"] = "use-ticket"


@dataclass(frozen=True, slots=True)
class Attend:
    """What a teacher does about one pupil."""

    pupil: int
    action: Literal["remove", "readmit", "release", "seat-bot", "give-back", "skip"]
    kind: Literal["attend"] = "attend"


@dataclass(frozen=True, slots=True)
class SetHelp:
    pupil: int
    help: Help
    kind: Literal["set-help"] = "set-help"


@dataclass(frozen=True, slots=True)
class MovePupil:
    """To a table, or for the next round to a team."""

    pupil: int
    to: int
    kind: Literal["move-pupil"] = "move-pupil"


@dataclass(frozen=True, slots=True)
class SetTable:
    table: int
    bots: int
    rules: TableSetup | None
    kind: Literal["set-table"] = "set-table"


@dataclass(frozen=True, slots=True)
class FormTables:
    kind: Literal["form-tables"] = "form-tables"


@dataclass(frozen=True, slots=True)
class Deal:
    """At one table, or to the whole class."""

    table: int | None = None
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class AddTime:
    seconds: int
    kind: Literal["add-time"] = "add-time"


@dataclass(frozen=True, slots=True)
class Freeze:
    on: bool
    moved_to: Literal["paper", "link"] | None = None
    """Tells pupils that the class has left the room, until it plays here again."""
    kind: Literal["freeze"] = "freeze"


@dataclass(frozen=True, slots=True)
class Lock:
    on: bool
    kind: Literal["lock"] = "lock"


@dataclass(frozen=True, slots=True)
class Show:
    slide: Slide
    kind: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Configure:
    setup: ClassSetup
    kind: Literal["configure"] = "configure"


@dataclass(frozen=True, slots=True)
class Invite:
    ticket: str
    duty: Duty
    kind: Literal["invite"] = "invite"


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Every device that came in by a ticket."""

    kind: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True, slots=True)
class NextClass:
    group: str | None = None
    """The saved class that comes next."""
    animals: tuple[str, ...] = ()
    reference: str | None = None
    """The next `ClassSetup.reference`."""
    kind: Literal["next-class"] = "next-class"


PupilCommand = Enter | Gather | StepOut | Rename | UseTicket
TeacherCommand = (
    Attend
    | SetHelp
    | MovePupil
    | SetTable
    | FormTables
    | Deal
    | AddTime
    | Freeze
    | Lock
    | Show
    | Configure
    | Invite
    | Dismiss
    | NextClass
)
