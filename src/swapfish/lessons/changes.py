"""What a teacher does to a lesson. Each change names the state that it wants, so one that is sent twice counts once."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.core.game import put
from swapfish.core.shapes import quoted
from swapfish.games.trading import setup as market_setup
from swapfish.games.trading.setup import TradingSetup
from swapfish.lessons import trading as market
from swapfish.lessons.clock import Clock
from swapfish.lessons.lesson import LIMITS, Lesson, PaperSettings, TeamScore
from swapfish.rooms.limits import within
from swapfish.trading.rules import LARGEST_HAND, SMALLEST_HAND
from swapfish.words.decks import check_cards
from swapfish.words.word import check_copies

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


def begin(settings: PaperSettings) -> Lesson:
    _check(settings)
    return _afresh(settings, _in_play(settings))


def changed(lesson: Lesson, change: PaperChange, now: int) -> Lesson:
    fresh_clock = Clock(lesson.settings.minutes * MINUTE)
    match change:
        case Settle(settings):
            return _settled(lesson, settings, now)
        case CountLeftover(word, count):
            return _counted(lesson, word, count)
        case WorkClock(action):
            clock = lesson.clock
            clocks = {"start": clock.started(now), "pause": clock.stopped(now), "ring": clock.rung()}
            return replace(lesson, clock=clocks.get(action, fresh_clock))
        case LengthenClock(minutes):
            total = within("minutes", minutes, (1, LONGEST_CLOCK)) * MINUTE
            return replace(lesson, clock=lesson.clock.lasting(total, now))
        case ScoreTeam(number, team, score):
            scores = lesson.rounds[within("round", number, (0, len(lesson.rounds) - 1))]
            within("team", team, (0, len(scores) - 1))
            within("a team's pupils", score.pupils, (1, LIMITS["pupils"][1]))
            within("a total", score.total or 0, LIMITS["score"])
            if number == len(lesson.rounds) - 1 and team < len(lesson.teams) and score.pupils != scores[team].pupils:
                lesson = replace(lesson, teams=put(lesson.teams, team, TeamScore(score.pupils)))
            return replace(lesson, rounds=put(lesson.rounds, number, put(scores, team, score)))
        case BeginRound(number):
            within("rounds", number + 1, LIMITS["rounds"])
            within("round", number, (len(lesson.rounds) - 1, len(lesson.rounds)))
            if number < len(lesson.rounds):
                return lesson
            return replace(lesson, clock=fresh_clock, leftover=(), rounds=(*lesson.rounds, lesson.teams))
        case NextClass():
            return _afresh(lesson.settings, lesson.in_play)


def _afresh(settings: PaperSettings, in_play: tuple[str, ...]) -> Lesson:
    teams = _counted_off(settings)
    return Lesson(settings, Clock(settings.minutes * MINUTE), in_play, rounds=(teams,), teams=teams)


def _settled(lesson: Lesson, settings: PaperSettings, now: int) -> Lesson:
    """Leftovers stay, so that a slip can be undone. A rung bell and scored teams wait for the next round."""
    _check(settings)
    old = lesson.settings
    lesson = replace(lesson, settings=settings)
    if _deal_of(settings) != _deal_of(old):
        lesson = replace(lesson, in_play=_in_play(settings))
    if settings.minutes != old.minutes and lesson.clock.left(now):
        lesson = replace(lesson, clock=lesson.clock.lasting(settings.minutes * MINUTE, now))
    if (teams := _counted_off(settings)) != _counted_off(old):
        scored = any(each.total is not None for each in lesson.rounds[-1])
        lesson = replace(lesson, teams=teams, rounds=lesson.rounds if scored else (*lesson.rounds[:-1], teams))
    return lesson


def _counted(lesson: Lesson, word: str, count: int) -> Lesson:
    setup = lesson.settings.setup
    copies = market.Market.of(setup, lesson).copies if isinstance(setup, TradingSetup) else {}
    if word not in copies:
        raise BadInput("not-in-play", f"{quoted(word)} is not one of today's words")
    within(f"the leftovers of {quoted(word)}", count, (0, copies[word]))
    return replace(lesson, leftover=(*(each for each in lesson.leftover if each != word), *[word] * count))


def _check(settings: PaperSettings) -> None:
    """Settings that cannot be dealt are still kept, since they may be a step on the way to some that can."""
    within("pupils", settings.pupils, LIMITS["pupils"])
    within("minutes", settings.minutes, market_setup.LIMITS["minutes"])
    if isinstance(setup := settings.setup, TradingSetup):
        within("teams", setup.teams, LIMITS["teams"])
        within("hand", setup.hand, (SMALLEST_HAND, LARGEST_HAND))
        check_copies(setup.stack, "each word")
        check_cards(setup.deck)
        market.rules_of(setup)


def _deal_of(settings: PaperSettings) -> object:
    setup = settings.setup
    if not isinstance(setup, TradingSetup):
        return None
    return market.box_of(setup, settings), setup.hand, setup.multipliers, settings.pupils, settings.seed


def _in_play(settings: PaperSettings) -> tuple[str, ...]:
    if isinstance(settings.setup, TradingSetup):
        with suppress(BadInput):
            return tuple(market.plan(settings.setup, settings).game.values)
    return ()


def _counted_off(settings: PaperSettings) -> tuple[TeamScore, ...]:
    teams = min(settings.setup.teams, settings.pupils) if isinstance(settings.setup, TradingSetup) else 0
    return tuple(TeamScore(len(range(first, settings.pupils, teams))) for first in range(teams))
