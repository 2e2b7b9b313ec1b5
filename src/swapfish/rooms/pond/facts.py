"""What only a Go Fish table puts in the journal. A change here is a change of format."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Uncovered:
    seat: int
    kind: Literal["uncovered"] = "uncovered"


PondFact = Uncovered
