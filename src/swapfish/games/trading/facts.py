"""What only a trading table puts in the journal. A change here is a change of format."""

from dataclasses import dataclass
from typing import Literal

from swapfish.core.shapes import Json
from swapfish.rooms.bases import GameFact
from swapfish.rooms.player import Player


@dataclass(frozen=True, slots=True)
class Started(GameFact):
    """The values have been read, and trading is open."""

    kind: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Extended(GameFact):
    seconds: int
    kind: Literal["extended"] = "extended"


@dataclass(frozen=True, slots=True)
class Arrived(GameFact):
    """A late pupil takes the next seat. `move` is the record's."""

    player: Player
    move: dict[str, Json]
    kind: Literal["arrived"] = "arrived"


FACTS = (Started, Extended, Arrived)
