"""What a device can ask of its room."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import SeatCommand
from swapfish.rooms.classroom.commands import PupilCommand, TeacherCommand
from swapfish.rooms.clock import Pace


@dataclass(frozen=True, slots=True)
class Start:
    """Open a game that waits after its deal."""

    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Finish:
    """End the game early."""

    kind: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class PlayAgain:
    kind: Literal["again"] = "again"


@dataclass(frozen=True, slots=True)
class SetPace:
    pace: Pace
    kind: Literal["pace"] = "pace"


Command = SeatCommand | Start | Finish | PlayAgain | SetPace | PupilCommand | TeacherCommand


@dataclass(frozen=True, slots=True)
class Request:
    """A command with an id of the sender's choosing, so that a retry counts once."""

    id: str
    command: Command
    accept: str | None = None
    """The loss that a teacher has agreed to, as a refusal named it, or "" for none. `None` agrees to any."""
