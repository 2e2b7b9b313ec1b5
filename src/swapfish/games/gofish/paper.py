"""Go Fish as a lesson with shop-bought cards."""

from dataclasses import dataclass, replace
from random import Random

from swapfish import gofish
from swapfish.games.gofish import boxes
from swapfish.games.gofish.setup import USUAL, GoFishSetup
from swapfish.lessons.old_lesson import Lesson, PaperSettings
from swapfish.lessons.old_rules import PaperRules


@dataclass(frozen=True, slots=True)
class PaperPond:
    rules: gofish.Rules
    sorting: boxes.Sorting
    demonstration: GoFishSetup
    """A room for two, with open hands."""


class GoFishPaperRules(PaperRules[GoFishSetup]):
    usual = PaperSettings(USUAL, pupils=24, minutes=15)
    view_field = "pond"

    def view(self, lesson: Lesson) -> tuple[PaperPond, None]:
        settings = lesson.settings
        demonstration = replace(self.setup_of(settings).for_people(2), open_hands=True, group=None)
        game = demonstration.deal(Random(0))
        sorting = boxes.sort_out(game, settings.deck or boxes.usual_box(game), settings.pupils)
        return PaperPond(game.rules, sorting, demonstration), None
