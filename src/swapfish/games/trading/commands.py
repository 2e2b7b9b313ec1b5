"""What a player can ask of a trading table."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import SeatCommand
from swapfish.trading.moves import Reply


@dataclass(frozen=True, slots=True)
class GoUpTo(SeatCommand):
    partner: int
    kind: Literal["meet"] = "meet"


@dataclass(frozen=True, slots=True)
class Greet(SeatCommand):
    """In a class: meet whoever's screen shows these pictures."""

    badge: tuple[str, ...]
    kind: Literal["greet"] = "greet"


@dataclass(frozen=True, slots=True)
class SayWant(SeatCommand):
    word: str
    kind: Literal["want"] = "want"


@dataclass(frozen=True, slots=True)
class SayReply(SeatCommand):
    reply: Reply
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Agree(SeatCommand):
    kind: Literal["confirm"] = "confirm"


@dataclass(frozen=True, slots=True)
class WalkAway(SeatCommand):
    kind: Literal["leave"] = "leave"


COMMANDS = (GoUpTo, Greet, SayWant, SayReply, Agree, WalkAway)
