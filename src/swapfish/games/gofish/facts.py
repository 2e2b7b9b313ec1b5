"""What only a Go Fish table puts in the journal. A change here is a change of format.

An ask, whether `Moved` or `Slipped`, has an `aim` beside the record's keys if the child chose terms to complete,
and then a `sign` if the child chose that too.
It has `hands_on` if the command had. An ask or a lay has `taught` if a guide was on the screen.
"""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import GameFact
from swapfish.rooms.player import Help


@dataclass(frozen=True, slots=True)
class Uncovered(GameFact):
    seat: int
    kind: Literal["uncovered"] = "uncovered"


@dataclass(frozen=True, slots=True)
class Hinted(GameFact):
    """Step 1 lights the first term, step 2 shows the gap left by all but the last, and step 3 gives the last."""

    seat: int
    step: int
    terms: tuple[int, ...]
    """A whole set. When no sum leads to an ask, only a value worth asking for."""
    kind: Literal["hinted"] = "hinted"


@dataclass(frozen=True, slots=True)
class Proceeded(GameFact):
    """The end of a pause for this seat."""

    seat: int
    kind: Literal["proceeded"] = "proceeded"


@dataclass(frozen=True, slots=True)
class HelpChanged(GameFact):
    seat: int
    help: Help
    kind: Literal["help-changed"] = "help-changed"


FACTS = (Uncovered, Hinted, Proceeded, HelpChanged)
