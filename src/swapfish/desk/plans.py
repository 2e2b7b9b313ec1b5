"""A lesson's deal, as the planner shows it."""

from collections import Counter

from swapfish.desk.messages import PlannedWord, PlanView
from swapfish.words.planner import Lesson, Multiplier, plan


def plan_lesson(lesson: Lesson) -> PlanView:
    planned = plan(lesson)
    game, leftover = planned.game, Counter(planned.game.leftover)
    return PlanView(
        words=tuple(PlannedWord(each, game.values[each.word], leftover[each.word]) for each in planned.words),
        left_out=tuple(each.word for each in planned.left_out),
        hands=game.hands,
        multipliers=tuple(Multiplier(alike, factor) for alike, factor in game.rules.multipliers.items()),
        warnings=game.warnings,
    )
