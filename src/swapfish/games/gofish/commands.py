"""What a player can ask of a Go Fish table."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class AskFor:
    seat: int
    whom: int
    value: int
    aim: tuple[int, ...] = ()
    """The terms that the card is meant to complete. With none, any value may be asked for."""
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class LaySet:
    seat: int
    terms: tuple[int, ...]
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class WantHint:
    """The next step of a hint, about the aim if there is one."""

    seat: int
    aim: tuple[int, ...] = ()
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Uncover:
    """The device has been passed to this seat, which lifts the cover screen."""

    seat: int
    kind: Literal["uncover"] = "uncover"


PondCommand = AskFor | LaySet | WantHint | Uncover
