"""Everything that a room sends to a device. The client's types are generated from these."""

from dataclasses import dataclass
from typing import Literal

from swapfish import gofish, trading
from swapfish.core.errors import Objection
from swapfish.rooms.clock import Pace
from swapfish.rooms.setup import Player, Setup
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class GoFishScreen:
    table: gofish.View
    values: tuple[int, ...]
    askable: tuple[int, ...]
    task: Literal["ask", "lay", "wait", "pass"]
    """What the seat on show is to do."""
    pass_to: int | None
    waiting_for: int | None
    events: tuple[gofish.Event, ...]
    kind: Literal["go-fish"] = "go-fish"


@dataclass(frozen=True, slots=True)
class TalkView:
    """The viewer's side of their conversation."""

    partner: int
    lines: tuple[trading.Line, ...]
    gives: tuple[str, ...]
    gets: tuple[str, ...]
    may_want: bool
    must_answer: bool
    may_confirm: bool


@dataclass(frozen=True, slots=True)
class Results:
    tallies: tuple[trading.Tally, ...]
    winners: tuple[int, ...]
    teams: tuple[trading.TeamResult, ...]


@dataclass(frozen=True, slots=True)
class TradingScreen:
    market: trading.View
    words: tuple[Word, ...]
    minutes: int
    closes_at: int | None
    """On the room's clock; `None` until trading starts."""
    talk: TalkView | None
    results: Results | None
    events: tuple[trading.Event, ...]
    kind: Literal["trading"] = "trading"


Screen = GoFishScreen | TradingScreen


@dataclass(frozen=True, slots=True)
class RoomView:
    game: int
    """Counts the room's games, from 1."""
    seats: tuple[Player, ...]
    pace: Pace
    beat: int
    over: bool
    event_count: int
    """How many events the game has had. The screen lists the last few."""
    screen: Screen


@dataclass(frozen=True, slots=True)
class Update:
    version: int
    clock: int
    view: RoomView | None
    """`None` over a socket when nothing has changed for this viewer."""


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    details: dict[str, int | str]

    @staticmethod
    def of(objection: Objection) -> "Problem":
        return Problem(objection.code, str(objection), objection.details)


@dataclass(frozen=True, slots=True)
class Response:
    refusal: Problem | None
    update: Update


@dataclass(frozen=True, slots=True)
class Opening:
    """The new room's code, or why its game cannot be dealt."""

    code: str | None
    refusal: Problem | None


@dataclass(frozen=True, slots=True)
class Unfinished:
    code: str
    setup: Setup
