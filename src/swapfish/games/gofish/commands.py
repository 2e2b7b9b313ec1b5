"""What a player can ask of a Go Fish table."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import SeatCommand


@dataclass(frozen=True, slots=True)
class AskFor(SeatCommand):
    whom: int
    value: int
    aim: tuple[int, ...] = ()
    """The terms that the card is meant to complete. With none, any value may be asked for."""
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class LaySet(SeatCommand):
    terms: tuple[int, ...]
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class WantHint(SeatCommand):
    """The next step of a hint, about the aim if there is one."""

    aim: tuple[int, ...] = ()
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Uncover(SeatCommand):
    """The device has been passed to this seat, which lifts the cover screen."""

    kind: Literal["uncover"] = "uncover"


COMMANDS = (AskFor, LaySet, WantHint, Uncover)
