"""What a teacher does to a lesson. Each change names the state that it wants, so one that is sent twice counts once."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from swapfish.core.errors import BadInput, Problem
from swapfish.core.game import put
from swapfish.core.reasons import Reason
from swapfish.core.shapes import quoted
from swapfish.lessons.clock import Clock
from swapfish.lessons.old_lesson import LIMITS, Lesson, PaperSettings, TeamScore
from swapfish.lessons.old_rules import PaperRules
from swapfish.rooms.limits import within

MINUTE = 60_000
LONGEST_CLOCK = 180


@dataclass(frozen=True, slots=True)
class Settle:
    settings: PaperSettings
    kind: Literal["settle"] = "settle"


@dataclass(frozen=True, slots=True)
class CountLeftover:
    word: str
    count: int
    kind: Literal["leftover"] = "leftover"


@dataclass(frozen=True, slots=True)
class WorkClock:
    action: Literal["start", "pause", "ring", "reset"]
    kind: Literal["clock"] = "clock"


@dataclass(frozen=True, slots=True)
class LengthenClock:
    minutes: int
    """In all."""
    kind: Literal["lengthen"] = "lengthen"


@dataclass(frozen=True, slots=True)
class ScoreTeam:
    round: int
    team: int
    score: TeamScore
    kind: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class BeginRound:
    """Counted from 0. It keeps the last round's words and teams."""

    round: int
    kind: Literal["round"] = "round"


@dataclass(frozen=True, slots=True)
class NextClass:
    kind: Literal["next-class"] = "next-class"


PaperChange = Settle | CountLeftover | WorkClock | LengthenClock | ScoreTeam | BeginRound | NextClass


def begin(rules: PaperRules[Any], settings: PaperSettings) -> Lesson:
    settings = _checked(rules, settings)
    return _new_lesson(settings, rules.in_play(settings))


def changed(rules: PaperRules[Any], lesson: Lesson, change: PaperChange, now: int) -> Lesson:
    fresh_clock = Clock(lesson.settings.minutes * MINUTE)
    match change:
        case Settle(settings):
            return _settled(rules, lesson, settings, now)
        case CountLeftover(word, count):
            return _counted(rules, lesson, word, count)
        case WorkClock(action):
            clock = lesson.clock
            clocks = {"start": clock.started(now), "pause": clock.stopped(now), "ring": clock.rung()}
            return replace(lesson, clock=clocks.get(action, fresh_clock))
        case LengthenClock(minutes):
            total = within(Reason.SETTING_MINUTES, minutes, (1, LONGEST_CLOCK)) * MINUTE
            return replace(lesson, clock=lesson.clock.lasting(total, now))
        case ScoreTeam(number, team, score):
            scores = lesson.rounds[within(Reason.SETTING_ROUND, number, (0, len(lesson.rounds) - 1))]
            within(Reason.SETTING_TEAM, team, (0, len(scores) - 1))
            within(Reason.SETTING_TEAM_PUPILS, score.pupils, (1, LIMITS["pupils"][1]))
            within(Reason.SETTING_TOTAL, score.total or 0, LIMITS["score"])
            if number == len(lesson.rounds) - 1 and team < len(lesson.teams) and score.pupils != scores[team].pupils:
                lesson = replace(lesson, teams=put(lesson.teams, team, TeamScore(score.pupils)))
            return replace(lesson, rounds=put(lesson.rounds, number, put(scores, team, score)))
        case BeginRound(number):
            within(Reason.SETTING_ROUNDS, number + 1, LIMITS["rounds"])
            within(Reason.SETTING_ROUND, number, (len(lesson.rounds) - 1, len(lesson.rounds)))
            if number < len(lesson.rounds):
                return lesson
            return replace(lesson, clock=fresh_clock, leftover=(), rounds=(*lesson.rounds, lesson.teams))
        case NextClass():
            return _new_lesson(lesson.settings, lesson.in_play)


def _new_lesson(settings: PaperSettings, in_play: tuple[str, ...]) -> Lesson:
    teams = _counted_off(settings)
    return Lesson(settings, Clock(settings.minutes * MINUTE), in_play, rounds=(teams,), teams=teams)


def _settled(rules: PaperRules[Any], lesson: Lesson, settings: PaperSettings, now: int) -> Lesson:
    """Leftovers stay, so that a slip can be undone. A rung bell and scored teams wait for the next round."""
    settings = _checked(rules, settings)
    old = lesson.settings
    lesson = replace(lesson, settings=settings)
    if rules.deal_key(settings) != rules.deal_key(old):
        lesson = replace(lesson, in_play=rules.in_play(settings))
    if settings.minutes != old.minutes and lesson.clock.left(now):
        lesson = replace(lesson, clock=lesson.clock.lasting(settings.minutes * MINUTE, now))
    if (teams := _counted_off(settings)) != _counted_off(old):
        scored = any(each.total is not None for each in lesson.rounds[-1])
        lesson = replace(lesson, teams=teams, rounds=lesson.rounds if scored else (*lesson.rounds[:-1], teams))
    return lesson


def _counted(rules: PaperRules[Any], lesson: Lesson, word: str, count: int) -> Lesson:
    copies = rules.copies(lesson)
    if word not in copies:
        raise BadInput(Reason.NOT_IN_PLAY, text=quoted(word))
    within(Problem.of(Reason.SETTING_LEFTOVERS, text=quoted(word)), count, (0, copies[word]))
    return replace(lesson, leftover=(*(each for each in lesson.leftover if each != word), *[word] * count))


def _checked(rules: PaperRules[Any], settings: PaperSettings) -> PaperSettings:
    within(Reason.SETTING_PUPILS, settings.pupils, LIMITS["pupils"])
    within(Reason.SETTING_MINUTES, settings.minutes, LIMITS["minutes"])
    if settings.setup.kind != (kind := rules.usual.setup.kind):
        raise BadInput(Reason.MALFORMED, fault=f"the settings of a {kind} lesson must be for that game")
    within(Reason.SETTING_TEAMS, settings.setup.team_count, LIMITS["teams"])
    return rules.checked(settings)


def _counted_off(settings: PaperSettings) -> tuple[TeamScore, ...]:
    teams = min(settings.setup.team_count, settings.pupils)
    return tuple(TeamScore(len(range(first, settings.pupils, teams))) for first in range(teams))
