"""What the devices of a class are sent. No view but a pupil's own holds a pupil's hand before the game is over."""

from dataclasses import dataclass
from typing import Literal

from swapfish.rooms.bases import GameKind, TableSetup
from swapfish.rooms.classroom.facts import Directed, Duty
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.clock import Pace
from swapfish.rooms.player import Player
from swapfish.rooms.views import RoomView


@dataclass(frozen=True, slots=True)
class Door:
    """What a device can join as."""

    animals: tuple[str, ...]
    """Empty if no newcomer can join here."""
    familiar: int
    """How many of them, from the first, are the saved class's own."""
    waiting: tuple[str, ...]
    """Those whose seats wait for a device."""
    locked: bool
    removed: bool
    roster: bool = False
    """Only the saved class's own are to be shown, as long as one of them is free."""


@dataclass(frozen=True, slots=True)
class Holder:
    number: int
    player: Player
    team: int | None
    seated: bool


@dataclass(frozen=True, slots=True)
class PupilDevice:
    """The part of a pupil's view that moves leave alone."""

    playing: GameKind
    door: Door
    pupils: tuple[Holder, ...]
    """Those on this device."""
    table: int | None
    mates: tuple[Player, ...]
    """Who is dealt in at that table's next game, or at a family's shared table."""
    leads: bool
    """The device is also a teacher's, as a parent's is."""
    family: bool
    center: tuple[str, ...] | None = None
    """At a center, the animals of its class."""


@dataclass(frozen=True, slots=True)
class PupilView:
    desk: PupilDevice
    frozen: bool
    may_deal: bool
    game: RoomView | None
    code: str
    moved_to: Literal["paper", "link"] | None = None
    kind: Literal["pupil"] = "pupil"


@dataclass(frozen=True, slots=True)
class PupilRow:
    number: int
    player: Player
    tablet: int | None
    """The same for those who share one, and `None` while the seat waits for a device."""
    online: bool
    removed: bool
    team: int | None
    seated: bool
    """Has a hand in the game that is dealt."""
    awaited: bool
    total: int
    """Over the class's rounds."""
    talking: bool
    swaps: int


@dataclass(frozen=True, slots=True)
class TableRow:
    table: int
    pupils: tuple[int, ...]
    bots: int
    rules: TableSetup | None
    stage: Literal["waiting", "playing", "over"]
    stuck: bool
    waited: int
    """Seconds since the last move, while people are awaited."""
    sets: int
    cards: int
    """Still in hands or in the stock."""


@dataclass(frozen=True, slots=True)
class Way:
    terms: tuple[int, ...]
    times: int


@dataclass(frozen=True, slots=True)
class TeamStanding:
    rounds: tuple[int, ...]
    total: int
    hands: int
    """Its players, added up over the rounds."""
    rank: int
    """By `total` divided by `hands`, so that a larger team has no edge."""
    average: float
    """The sum of its rounds' averages, as released. No screen shows it, since a class cannot check it."""
    place: int
    """By `average`."""
    uneven: bool
    """It has been of another size than the first team."""


@dataclass(frozen=True, slots=True)
class LeadView:
    """For the console and the projector, which may be one mirrored screen."""

    duty: Duty
    setup: ClassSetup
    switches: Directed
    pace: Pace
    pupils: tuple[PupilRow, ...]
    tables: tuple[TableRow, ...]
    market: RoomView | None
    """The shared table."""
    demonstration: RoomView | None
    rounds: int
    teams: tuple[TeamStanding, ...]
    """Those of the last round."""
    rounds_before_teams: int
    """Played in other teams or none. They count for each pupil, but not for these teams."""
    ways: tuple[Way, ...]
    at_the_door: int
    """Devices that have found the room but not joined."""
    helpers: int
    """Devices that came in by a ticket."""
    code: str
    kind: Literal["lead"] = "lead"


@dataclass(frozen=True, slots=True)
class ClassUpdate:
    version: int
    clock: int
    view: PupilView | LeadView
