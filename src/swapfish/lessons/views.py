"""What a page is sent of a lesson."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.lessons.lesson import Lesson, LessonSettings, PlayedOn, PrintedAs, Run, TeamTotal
from swapfish.lessons.links import as_dealt, is_outdated, plan_of
from swapfish.lessons.rules import AnyLessonRules, LessonPlan, RoundCards
from swapfish.lessons.standings import RunStanding, standings


@dataclass(frozen=True, slots=True)
class RoundTime:
    """In milliseconds."""

    left: int
    total: int
    running: bool


@dataclass(frozen=True, slots=True)
class RoundView:
    time: RoundTime
    teams: tuple[TeamTotal, ...]
    scores: tuple[int, ...]
    """Each pupil's, highest first, if it was played on devices."""
    scored: bool
    cards: RoundCards | None


@dataclass(frozen=True, slots=True)
class RunSummary:
    id: str
    name: str
    pupils: int
    began: int
    played_on: PlayedOn
    group: str | None
    room: str | None
    rounds_scored: int
    standings: tuple[RunStanding, ...]


@dataclass(frozen=True, slots=True)
class LinkView:
    fragment: str
    first_round: int
    teams: tuple[tuple[int, ...], ...]
    late: tuple[int, ...]
    outdated: bool
    """The class or the lesson has changed, and a link made now would be another."""


@dataclass(frozen=True, slots=True)
class RunView(RunSummary):
    plan: LessonPlan
    rounds: tuple[RoundView, ...]
    """The last is being played."""
    absent: tuple[int, ...]
    photos: Literal["pictures", "text"]
    link: LinkView | None


@dataclass(frozen=True, slots=True)
class LessonView:
    id: str
    settings: LessonSettings
    printed: bool
    """Whether it has a box of cards."""
    printed_as: PrintedAs | None
    can_undo_print: bool
    plan: LessonPlan
    """For the lesson's own class size."""
    runs: tuple[RunSummary, ...]
    run: RunView | None
    """The one that was asked for, unless it has been deleted."""
    taken_out: dict[str, tuple[str, ...]]
    """By run, the words that each class on paper goes without. Empty if one run was asked for."""


def lesson_view(rules: AnyLessonRules, lesson_id: str, lesson: Lesson, run_id: str | None, now: int) -> LessonView:
    plan_for: Callable[[int], LessonPlan] = cache(partial(rules.plan, lesson))
    run = next((each for each in lesson.runs if each.id == run_id), None)
    return LessonView(
        id=lesson_id,
        settings=lesson.settings,
        printed=lesson.box is not None,
        printed_as=lesson.printed_as,
        can_undo_print=lesson.last_print is not None,
        plan=plan_for(lesson.settings.pupils),
        runs=tuple(map(run_summary, lesson.runs)),
        run=_run_view(rules, lesson, plan_for, run, now) if run else None,
        taken_out={} if run else _taken_out(rules, lesson),
    )


def _taken_out(rules: AnyLessonRules, lesson: Lesson) -> dict[str, tuple[str, ...]]:
    for_class = cache(partial(rules.taken_out, lesson))
    with suppress(BadInput):
        return {run.id: for_class(run.pupils) for run in lesson.runs if run.played_on == "paper"}
    return {}


def run_summary(run: Run) -> RunSummary:
    scored = sum(each.scored for each in run.rounds)
    return RunSummary(
        run.id, run.name, run.pupils, run.began, run.played_on, run.group, run.room, scored, standings(run.rounds)
    )


def _run_view(
    rules: AnyLessonRules, lesson: Lesson, plan_for: Callable[[int], LessonPlan], run: Run, now: int
) -> RunView:
    plan = plan_of(rules, lesson, run) if run.played_on == "link" else plan_for(run.pupils)
    played = [as_dealt(run, number) for number in range(len(run.rounds))]
    rounds = tuple(
        RoundView(
            RoundTime(each.clock.left(now), each.clock.total, each.clock.running(now)),
            each.teams,
            each.scores,
            each.scored,
            rules.cards_in(plan, each, previous),
        )
        for previous, each in zip((None, *played), played, strict=False)
    )
    summary = run_summary(run)
    link = None
    if made := run.link:
        link = LinkView(made.fragment, made.first_round, made.teams, made.late, is_outdated(rules, lesson, run))
    fields = {name: getattr(summary, name) for name in RunSummary.__slots__}
    return RunView(**fields, plan=plan, rounds=rounds, absent=run.away, photos=run.photos, link=link)
