"""What a player can ask of a trading table."""

from dataclasses import dataclass
from typing import Literal

from swapfish.trading.moves import Reply


@dataclass(frozen=True, slots=True)
class StartTrading:
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class GoUpTo:
    seat: int
    partner: int
    kind: Literal["meet"] = "meet"


@dataclass(frozen=True, slots=True)
class Greet:
    """In a class: meet whoever's screen shows these pictures."""

    seat: int
    badge: tuple[str, ...]
    kind: Literal["greet"] = "greet"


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


MarketCommand = StartTrading | GoUpTo | Greet | SayWant | SayReply | Agree | WalkAway
