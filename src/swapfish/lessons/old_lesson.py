"""A lesson as it is kept. A change here, or in the clock or a game's setup, is a change of format."""

from dataclasses import dataclass

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, plain, read
from swapfish.lessons.clock import Clock
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.catalog import AnyCatalog

FORMAT = 1
LIMITS = {"pupils": (2, 200), "teams": (0, 12), "minutes": (1, 60), "rounds": (1, 20), "score": (0, 999_999)}


@dataclass(frozen=True, slots=True)
class PaperSettings:
    setup: GameSetup
    """As for a room, with no players."""
    pupils: int
    minutes: int
    """Not the setup's, since a game may have no clock in a room."""
    deck: str = ""
    """Where the cards came from: the id of a deck of words, or the name of a shop-bought deck."""
    missing: tuple[str, ...] = ()
    """Words for which the school has no cards."""
    seed: int = 0
    """Picks the words."""


@dataclass(frozen=True, slots=True)
class TeamScore:
    pupils: int
    total: int | None = None


@dataclass(frozen=True, slots=True)
class Lesson:
    settings: PaperSettings
    clock: Clock
    in_play: tuple[str, ...] = ()
    """Kept word by word, since the cards on the desks must not change with the way a later release chooses."""
    leftover: tuple[str, ...] = ()
    rounds: tuple[tuple[TeamScore, ...], ...] = ((),)
    """The last is being played."""
    teams: tuple[TeamScore, ...] = ()
    """As the next round will begin."""

    def under_way(self, now: int) -> bool:
        scored = any(team.total is not None for scores in self.rounds for team in scores)
        return scored or bool(self.leftover) or 0 < self.clock.left(now) < self.clock.total


def write_lesson(lesson: Lesson) -> dict[str, Json]:
    return {"format": FORMAT, **plain(lesson)}


def read_lesson(catalog: AnyCatalog, stored: Json) -> Lesson:
    try:
        version = need(int, read(dict, stored, "lesson"), "format")
        lesson: Lesson | None = catalog.read(Lesson, stored, "lesson") if version <= FORMAT else None
    except BadInput as error:
        raise BadInput(Reason.DAMAGED_LESSON, fault=str(error)) from None
    if lesson is None:
        raise BadInput(Reason.LATER_LESSON)
    return lesson
