"""Everything that a room sends to a device. The client's types are generated from these."""

from dataclasses import dataclass

from swapfish.core.errors import Problem
from swapfish.rooms.bases import GameScreen, GameSetup
from swapfish.rooms.clock import Pace
from swapfish.rooms.player import Player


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
    screen: GameScreen


@dataclass(frozen=True, slots=True)
class Update:
    version: int
    clock: int
    view: RoomView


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
class HowFar:
    """Where a room on one device stood at its last entry."""

    game: int
    """Counts the room's games, from 1."""
    percent: int
    """Of that game."""
    made: int
    """The sets or swaps of its people."""


@dataclass(frozen=True, slots=True)
class Unfinished:
    code: str
    setup: GameSetup
    played_at: int
    how_far: HowFar | None
    """`None` for a moment, in a room that was imported or that an earlier release saved."""
