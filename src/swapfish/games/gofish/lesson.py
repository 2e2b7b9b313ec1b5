"""Go Fish as a lesson, with printed cards or a shop-bought deck."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from swapfish import gofish
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.gofish import boxes
from swapfish.games.gofish.setup import USUAL, GoFishSetup
from swapfish.gofish.levels import level_named
from swapfish.gofish.rules import HAND
from swapfish.lessons.lesson import GameBox, GameSettings, Lesson, LessonSettings
from swapfish.lessons.rules import LessonPlan, LessonRules


@dataclass(frozen=True, slots=True)
class GoFishSettings(GameSettings):
    level: GoFishSetup = USUAL
    """As for a room, with no players."""
    cards: str | None = None
    """A shop-bought deck, or "printed". `None` is the printed cards once there are some, or else the deck that fits."""
    kind: Literal["go-fish"] = "go-fish"


@dataclass(frozen=True, slots=True)
class GoFishBox(GameBox):
    deck: tuple[int, ...]
    """The cards of one table."""
    decks: int
    kind: Literal["go-fish"] = "go-fish"


@dataclass(frozen=True, slots=True)
class GoFishPlan(LessonPlan):
    demonstration: GoFishSetup
    """A room for two, with open hands."""
    rules: gofish.Rules | None = None
    deck: tuple[int, ...] = ()
    """One table's cards, on paper: the level's, or those kept of a shop-bought deck that was chosen."""
    tables: tuple[int, ...] = ()
    """The pupils at each, with those cards."""
    new_decks: int = 0
    """Those that are still to be printed."""
    sorting: boxes.Sorting | None = None
    """How to get one table's cards from the lesson's kind of deck."""
    shop_deck: bool = False
    """Whether one was chosen, so that no cards need printing."""
    kind: Literal["go-fish"] = "go-fish"


def with_printed_cards(lesson: Lesson) -> Lesson:
    """Cards are printed for the level, whichever shop-bought deck is chosen."""
    game = lesson.settings.game
    if not isinstance(game, GoFishSettings):
        return lesson
    return replace(lesson, settings=replace(lesson.settings, game=replace(game, cards=boxes.PRINTED)))


class GoFishLessonRules(LessonRules[GoFishSettings, GoFishBox, GoFishPlan]):
    usual = LessonSettings(GoFishSettings(), pupils=24, rounds=1, minutes=15)
    box = GoFishBox
    plan_type = GoFishPlan

    def check(self, lesson: Lesson) -> None:
        """Whatever is wrong with a level is the plan's `problem`."""

    def edited(self, before: GoFishSettings, after: GoFishSettings, named: set[str]) -> GoFishSettings:
        level_named(after.level.preset)
        return replace(after, level=replace(after.level, players=(), group=None))

    def plan(self, lesson: Lesson, pupils: int) -> GoFishPlan:
        settings, box = self.parts(lesson)
        plan = GoFishPlan(pupils, None, (), replace(settings.level.for_people(2), open_hands=True, group=None))
        try:
            game, size = plan.demonstration.deal(Random(0)), lesson.settings.table_size
            deck = tuple(sorted(boxes.cards_of(game).elements()))
            tables = boxes.tables_for(pupils, min(size, len(deck) // HAND))
            have = box.decks if box and not Counter(deck) - Counter(box.deck) else 0
            plan = replace(plan, rules=game.rules, deck=deck, tables=tables, new_decks=max(0, len(tables) - have))
            cards = settings.cards or (boxes.PRINTED if box else boxes.usual_box(game))
            sorting = boxes.sort_out(game, cards, pupils, size, box.deck if box and have else deck)
        except BadInput as error:
            return replace(plan, problem=error.problem)
        kept = boxes.kept_cards(sorting)
        if cards != boxes.PRINTED and kept != deck:
            plan = replace(plan, demonstration=replace(plan.demonstration, cards=kept))
        if settings.cards in boxes.BOXES:
            plan = replace(plan, deck=kept, tables=sorting.tables, new_decks=0, shop_deck=True)
        warnings = []
        if max(sorting.tables) < min(size, pupils) and sorting.cards < size * HAND:
            warnings.append(Problem.of(Reason.SMALLER_TABLES, cards=sorting.cards, most=max(sorting.tables)))
        if box and cards == boxes.PRINTED and plan.new_decks:
            short = Problem.of(Reason.TOO_FEW_DECKS, decks=have, tables=len(tables))
            warnings.append(short if have else Problem.of(Reason.LEVEL_CHANGED))
        return replace(plan, sorting=sorting, warnings=tuple(warnings))

    def printed(self, lesson: Lesson, pupils: int, *, only_new: bool) -> GoFishBox:
        plan, box = self.plan(with_printed_cards(lesson), pupils), self.parts(lesson)[1]
        if not plan.deck:
            plan.demonstration.deal(Random(0))
        return box if box and only_new and not plan.new_decks else GoFishBox(plan.deck, len(plan.tables))

    def room_setup(self, lesson: Lesson, pupils: int) -> GoFishSetup:
        return self.parts(lesson)[0].level

    def from_room(self, lesson: Lesson, before: GoFishSetup, after: GoFishSetup) -> LessonSettings:
        before, after = (replace(each, players=(), group=None) for each in (before, after))
        if before == after:
            return lesson.settings
        return replace(lesson.settings, game=replace(self.parts(lesson)[0], level=after))
