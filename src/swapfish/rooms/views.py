"""Everything that a room sends to a device. The client's types are generated from these."""

from dataclasses import dataclass

from swapfish.core.errors import SwapfishError
from swapfish.games.gofish.views import GoFishScreen
from swapfish.games.trading.views import TradingScreen
from swapfish.rooms.clock import Pace
from swapfish.rooms.player import Player
from swapfish.rooms.setup import Setup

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
    view: RoomView


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    details: dict[str, int | str]

    @staticmethod
    def of(objection: SwapfishError) -> "Problem":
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
