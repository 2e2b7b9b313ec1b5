"""What a player can ask of a Go Fish table."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import SeatCommand
from swapfish.rooms.player import Help


@dataclass(frozen=True, slots=True)
class AskFor(SeatCommand):
    whom: int
    value: int
    aim: tuple[int, ...] = ()
    """The terms that the card is meant to complete. With none, any value may be asked for."""
    sign: Literal["plus", "minus"] | None = None
    """The one that the child put after the aim. With none, it is whichever leads toward the target."""
    hands_on: bool = False
    """While every person's ask in a game has this, the table waits for `Proceed` when one fishes or is asked."""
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


@dataclass(frozen=True, slots=True)
class Proceed(SeatCommand):
    """The seat has fished, or answered an ask."""

    kind: Literal["proceed"] = "proceed"


@dataclass(frozen=True, slots=True)
class ChangeHelp(SeatCommand):
    """In a room on one device. A class keeps its pupils' help on its roster, which `set-help` changes."""

    help: Help
    kind: Literal["change-help"] = "change-help"


COMMANDS = (AskFor, LaySet, WantHint, Uncover, Proceed, ChangeHelp)
