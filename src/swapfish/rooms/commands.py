"""What a device can ask of its room."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.clock import Pace
from swapfish.trading.moves import Reply


@dataclass(frozen=True, slots=True)
class AskFor:
    seat: int
    whom: int
    value: int
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class LaySet:
    seat: int
    terms: tuple[int, ...]
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class Uncover:
    """The device has been passed to this seat, which lifts the cover screen."""

    seat: int
    kind: Literal["uncover"] = "uncover"


@dataclass(frozen=True, slots=True)
class StartTrading:
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class GoUpTo:
    seat: int
    partner: int
    kind: Literal["meet"] = "meet"


@dataclass(frozen=True, slots=True)
class SayWant:
    seat: int
    word: str
    kind: Literal["want"] = "want"


@dataclass(frozen=True, slots=True)
class SayReply:
    seat: int
    reply: Reply
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Agree:
    seat: int
    kind: Literal["confirm"] = "confirm"


@dataclass(frozen=True, slots=True)
class WalkAway:
    seat: int
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Finish:
    """End Go Fish early, or ring the bell."""

    kind: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class PlayAgain:
    kind: Literal["again"] = "again"


@dataclass(frozen=True, slots=True)
class SetPace:
    pace: Pace
    kind: Literal["pace"] = "pace"


SeatCommand = AskFor | LaySet | Uncover | GoUpTo | SayWant | SayReply | Agree | WalkAway
Command = SeatCommand | StartTrading | Finish | PlayAgain | SetPace


@dataclass(frozen=True, slots=True)
class Request:
    """A command with an id of the sender's choosing, so that a retry counts once."""

    id: str
    command: Command
