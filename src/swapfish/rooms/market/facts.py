"""What only a trading table puts in the journal. A change here is a change of format."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Started:
    """The values have been read, and trading is open."""

    kind: Literal["started"] = "started"


MarketFact = Started
