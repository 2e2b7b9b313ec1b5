"""What only a Go Fish table puts in the journal. A change here is a change of format.

An ask, whether `Moved` or `Slipped`, has an `aim` beside the record's keys if the child chose terms to complete.
"""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import GameFact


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


FACTS = (Uncovered, Hinted)
