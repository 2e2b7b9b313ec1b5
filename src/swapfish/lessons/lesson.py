"""A lesson as it is stored. A change here, in the clock, or in a game's settings or box is a change of format."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, plain, read
from swapfish.lessons.clock import Clock
from swapfish.rooms.bases import Tagged
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.player import Help

FORMAT = 1
LIMITS = {"pupils": (2, 200), "teams": (0, 12), "minutes": (1, 60), "rounds": (1, 20), "score": (0, 999_999)}
LONGEST_NAME = 100
MOST_RUNS = 100

PlayedOn = Literal["paper", "devices", "link"]


class GameSettings(Tagged):
    """A game's part of a lesson: its words or level, and its rules."""

    __slots__ = ()


class GameBox(Tagged):
    """The real cards that a lesson has."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class LessonSettings:
    game: GameSettings
    name: str = ""
    """Empty for one that goes by the name of its words or its level."""
    pupils: int = 30
    """The class that its cards are printed for, and the size with which a run begins."""
    rounds: int = 3
    minutes: int = 4
    """Of a round."""
    teams: int = 0
    table_size: int = 4
    traders: int = 0
    """On devices, bots fill a shared table that has fewer pupils than this."""
    help: Help = Help()  # noqa: RUF009
    """What each pupil starts with on a device."""


@dataclass(frozen=True, slots=True)
class TeamTotal:
    pupils: int
    total: int | None = None
    typed: str = ""
    """The sum that gave the total."""


@dataclass(frozen=True, slots=True)
class Round:
    clock: Clock
    teams: tuple[TeamTotal, ...] = ()
    leftover: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    """Empty until it is scored or the next begins. From then on, no change to the lesson alters its values."""
    scores: tuple[int, ...] = ()
    """Each pupil's, highest first, if it was played on devices."""
    source: str = ""
    """The deal in a room that it is the result of."""

    @property
    def scored(self) -> bool:
        return bool(self.scores) or any(team.total is not None for team in self.teams)

    @property
    def blank(self) -> bool:
        return not (self.scored or self.leftover or self.clock.spent or self.clock.since)


@dataclass(frozen=True, slots=True)
class RunLink:
    """What the pupils' tablets hold. No later change to the lesson, a pack or the dealer alters it."""

    fragment: str
    source: str
    """A checksum of what it was made from."""
    game: GameSettings
    """With only the words in play, as pupils see them."""
    present: int
    first_round: int
    """The run's round that is the link's first."""
    leftovers: tuple[tuple[str, ...], ...]
    """Of each of the link's rounds."""
    teams: tuple[tuple[int, ...], ...]
    """The pupils' numbers in each."""
    late: tuple[int, ...]
    """The numbers of the spare hands."""


@dataclass(frozen=True, slots=True)
class Run:
    """One class taking the lesson."""

    id: str
    name: str
    pupils: int
    began: int
    """0 if that is not known."""
    played_on: PlayedOn
    rounds: tuple[Round, ...]
    """The last is being played."""
    team_sizes: tuple[int, ...] = ()
    """As the next round will begin."""
    group: str | None = None
    """The saved class."""
    room: str | None = None
    """The code of the room that it last had."""
    absent: tuple[int, ...] = ()
    """Pupils' numbers, which a link deals nothing to."""
    photos: Literal["pictures", "text"] = "pictures"
    """What a link shows in place of a photo."""
    link: RunLink | None = None
    """Once it has been made, and while the run is played from it."""

    @property
    def away(self) -> tuple[int, ...]:
        """Those of `absent` that a class of this size has, in order."""
        return tuple(sorted({number for number in self.absent if number <= self.pupils}))


@dataclass(frozen=True, slots=True)
class PrintedAs:
    """So that new cards match the old."""

    cards: Literal["full", "mini"]
    backs: bool


@dataclass(frozen=True, slots=True)
class LastPrint:
    box_before: GameBox | None
    printed_as_before: PrintedAs | None = None


@dataclass(frozen=True, slots=True)
class Lesson:
    settings: LessonSettings
    box: GameBox | None = None
    """Once there is one, every class is dealt from it."""
    printed_as: PrintedAs | None = None
    last_print: LastPrint | None = None
    """While it can be undone."""
    runs: tuple[Run, ...] = ()
    paper_settings: dict[str, Json] | None = None
    """What the `paper-` calls were last sent, which they give back word for word."""

    def run(self, run_id: str) -> Run:
        for run in self.runs:
            if run.id == run_id:
                return run
        raise BadInput(Reason.NO_RUN)

    def with_run(self, run: Run) -> Self:
        return replace(self, runs=tuple(run if each.id == run.id else each for each in self.runs))


def write_lesson(lesson: Lesson) -> dict[str, Json]:
    return {"format": FORMAT, **plain(lesson)}


def read_lesson(catalog: AnyCatalog, stored: Json) -> Lesson:
    lesson: Lesson = read_stored(catalog, Lesson, stored)
    return lesson


def read_stored(catalog: AnyCatalog, shape: type, stored: Json) -> Json:
    try:
        if need(int, read(dict, stored, "lesson"), "format") <= FORMAT:
            return catalog.read(shape, stored, "lesson")
    except BadInput as error:
        raise BadInput(Reason.DAMAGED_LESSON, fault=str(error)) from None
    raise BadInput(Reason.LATER_LESSON)
