"""What a lesson needs of its game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar, cast

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.lessons.lesson import GameBox, GameSettings, Lesson, LessonSettings, Round, Run, RunLink
from swapfish.rooms.bases import GameSetup, Tagged
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class LessonPlan(Tagged):
    """How a class of one size plays a lesson. The kit, the pages, the room and the simulation all read this."""

    pupils: int
    problem: Problem | None
    """Why this class cannot be dealt."""
    warnings: tuple[Problem, ...]

    def dealable(self) -> Self:
        """Itself, or else its problem is raised."""
        if problem := self.problem:
            raise BadInput.of(problem)
        return self


class RoundCards(Tagged):
    """What a round's cards are worth, in a game where that changes from deal to deal."""

    __slots__ = ()


Settings = TypeVar("Settings", bound=GameSettings)
Box = TypeVar("Box", bound=GameBox)
Plan = TypeVar("Plan", bound=LessonPlan)


class LessonRules(ABC, Generic[Settings, Box, Plan]):
    usual: LessonSettings
    box: type[Box]
    plan_type: type[Plan]
    round_cards: tuple[type[RoundCards], ...] = ()
    plays_from_link = False

    def parts(self, lesson: Lesson) -> tuple[Settings, Box | None]:
        return cast(Settings, lesson.settings.game), cast("Box | None", lesson.box)

    @abstractmethod
    def check(self, lesson: Lesson) -> None:
        """Raises `BadInput`. Settings that only cannot be dealt pass, as a step on the way to some that can."""

    @abstractmethod
    def plan(self, lesson: Lesson, pupils: int) -> Plan: ...

    @abstractmethod
    def printed(self, lesson: Lesson, pupils: int, *, only_new: bool) -> Box:
        """The box once its cards have been printed for this class."""

    @abstractmethod
    def room_setup(self, lesson: Lesson, pupils: int) -> GameSetup: ...

    @abstractmethod
    def from_room(self, lesson: Lesson, before: Any, after: Any) -> LessonSettings:  # noqa: ANN401
        """The lesson's settings, with what a teacher changed between two setups of its room."""

    def edited(self, before: Settings, after: Settings, named: set[str]) -> Settings:
        """With whatever follows from a change to the named fields."""
        return after

    def deck_of(self, settings: Settings) -> str | None:
        """The saved deck whose words it follows."""
        return None

    def with_words(self, settings: Settings, words: tuple[Word, ...]) -> Settings:
        return settings

    def own_box(self, lesson: Lesson, cards: tuple[Word, ...]) -> Box | None:
        """The box of a school that has these cards already."""
        return None

    def words_shown(self, lesson: Lesson) -> tuple[Word, ...]:
        return ()

    def taken_out(self, lesson: Lesson, pupils: int) -> tuple[str, ...]:
        """The words that a class goes without, from the box as it is or will be printed. Raises `BadInput`."""
        return ()

    def link(self, lesson: Lesson, run: Run) -> RunLink:
        """A new one, from the run's last round on. Raises `BadInput`."""
        raise BadInput(Reason.NO_CLASS_LINK)

    def link_source(self, lesson: Lesson, run: Run) -> str:
        """The `source` that a new link would have."""
        raise BadInput(Reason.NO_CLASS_LINK)

    def link_plan(self, lesson: Lesson, run: Run) -> Plan:
        """That of the run's link, or else of the one that it would make."""
        raise BadInput(Reason.NO_CLASS_LINK)

    def countable(self, plan: Plan) -> dict[str, int]:
        """The copies of each word that may be counted as left over."""
        return {}

    def closed(self, plan: Plan, played: Round) -> Round:
        """The round, holding all that its values depend on."""
        return played

    def cards_in(self, plan: Plan, played: Round, previous: Round | None = None) -> RoundCards | None:
        return None


AnyLessonRules = LessonRules[Any, Any, Any]
