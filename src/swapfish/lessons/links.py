"""A run whose pupils play from a link. The tablets hold the link, so the run keeps it exactly as it was made."""

from dataclasses import replace

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.lessons.lesson import LIMITS, Lesson, Round, Run
from swapfish.lessons.rules import AnyLessonRules, LessonPlan


def plan_of(rules: AnyLessonRules, lesson: Lesson, run: Run) -> LessonPlan:
    plan: LessonPlan = rules.link_plan(lesson, run) if run.played_on == "link" else rules.plan(lesson, run.pupils)
    return plan


def as_dealt(run: Run, number: int) -> Round:
    """The round, with the leftovers that the link gives it."""
    played, link = run.rounds[number], run.link
    if link is None or played.in_play or number < link.first_round:
        return played
    return replace(played, leftover=link.leftovers[number - link.first_round])


def is_outdated(rules: AnyLessonRules, lesson: Lesson, run: Run) -> bool:
    """Whether the class or the lesson has changed in a way that needs a new link."""
    return run.link is not None and run.link.source != rules.link_source(lesson, run)


def check_link(rules: AnyLessonRules, lesson: Lesson, run: Run) -> None:
    if len(run.absent) > (most := LIMITS["pupils"][1]) or not all(1 <= number <= most for number in run.absent):
        raise BadInput(Reason.MALFORMED, fault=f"the absent must be pupils' numbers, from 1 to {most}")
    if run.played_on == "link" and not rules.plays_from_link:
        raise BadInput(Reason.NO_CLASS_LINK)
    if (link := run.link) is None:
        return
    fits = run.played_on == "link" and link.game.kind == lesson.settings.game.kind
    rounds = 0 <= link.first_round < len(run.rounds) and len(link.leftovers) == LIMITS["rounds"][1]
    rounds = rounds and len(run.rounds) - link.first_round <= len(link.leftovers)
    if not (fits and rounds and link.fragment.isascii() and link.fragment.isalnum()):
        raise BadInput(Reason.MALFORMED, fault="a run's link does not fit the run")
