"""What a teacher chooses before a class comes in."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import GameSetup
from swapfish.rooms.player import Help

MOST_PUPILS = 60
LONGEST_NAME = 20
FAMILY_TRADERS = 8
LIMITS = {"table": (2, 5), "traders": (0, 24), "teams": (0, 12), "seconds": (1, 3600)}


@dataclass(frozen=True, slots=True)
class ClassSetup:
    game: GameSetup
    """With no players: they come as they join."""
    table_size: int = 4
    traders: int = 0
    """Bots fill a shared table that has fewer pupils than this."""
    help: Help = Help()  # noqa: RUF009
    """What each pupil starts with."""
    family: bool = False
    """Everyone sits at one table."""
    animals: tuple[str, ...] = ()
    """Those of a saved class, which are offered first and never given to a bot."""
    reference: str | None = None
    """Whatever the room was opened for, which it never looks into. Under another, the class's scores begin afresh."""
    center: bool = False
    """Nobody leads. Each tablet seats whichever of the saved class's children come to it."""
    kind: Literal["class"] = "class"
