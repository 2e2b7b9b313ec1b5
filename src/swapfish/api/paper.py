"""Paper mode. A device uses one lesson for each game. An import may set another aside."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from swapfish import trading
from swapfish.api.call import Caller
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.gofish.paper import PaperPond
from swapfish.games.registry import GAMES
from swapfish.games.trading.paper import PaperMarket, TradingPaperRules
from swapfish.lessons.old_changes import NextClass, PaperChange, begin, changed
from swapfish.lessons.old_lesson import LIMITS, Lesson, PaperSettings, read_lesson, write_lesson
from swapfish.lessons.old_rules import PaperRules
from swapfish.rooms.bases import GameKind, GameSetup
from swapfish.saved.kinds import PAPER_LESSON


@dataclass(frozen=True, slots=True)
class PaperTime:
    left: int
    total: int
    running: bool


@dataclass(frozen=True, slots=True)
class PaperView:
    settings: PaperSettings
    time: PaperTime
    problem: Problem | None = None
    """Why these settings cannot be dealt."""
    market: PaperMarket | None = None
    pond: PaperPond | None = None


@dataclass(frozen=True, slots=True)
class PaperRequest:
    game: GameKind
    change: PaperChange | None = None


@dataclass(frozen=True, slots=True)
class SwitchRequest:
    setup: GameSetup
    pupils: int
    replacing: bool = False
    """The teacher has agreed to give up a lesson that is under way."""


@dataclass(frozen=True, slots=True)
class HandRequest:
    hand: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetAsideRequest:
    """Names a lesson to swap with the one in use, or one to delete, or neither."""

    swap: str | None = None
    delete: str | None = None


@dataclass(frozen=True, slots=True)
class SetAsideLesson:
    name: str
    game: GameKind
    saved_at: int
    pupils: int


def lesson(request: PaperRequest, caller: Caller) -> PaperView:
    today = _stored(request.game, caller, restarting=isinstance(request.change, NextClass))
    if request.change:
        today = changed(_rules(request.game), today, request.change, caller.now)
        caller.store.documents.put(caller.owner, PAPER_LESSON, request.game, write_lesson(today), caller.now)
    return _view(today, caller.now)


def switch(request: SwitchRequest, caller: Caller) -> PaperView:
    """Begins a lesson with a room's settings, unless that very lesson is under way."""
    setup = replace(request.setup, players=(), group=None)
    rules, today = _rules(setup.kind), _stored(setup.kind, caller, restarting=True)
    # When nobody could join the room, the last class is the best guess.
    pupils = request.pupils if request.pupils >= LIMITS["pupils"][0] else today.settings.pupils
    settings = rules.from_room(PaperSettings(setup, pupils, today.settings.minutes))
    if (settings.setup, pupils) != (today.settings.setup, today.settings.pupils):
        if today.under_way(caller.now) and not request.replacing:
            raise BadInput(Reason.LESSON_UNDER_WAY)
        today = begin(rules, settings)
    caller.store.documents.put(caller.owner, PAPER_LESSON, setup.kind, write_lesson(today), caller.now)
    return _view(today, caller.now)


def check_hand(request: HandRequest, caller: Caller) -> trading.Tally:
    return TradingPaperRules().round_of(_stored("trading", caller, restarting=False)).check(request.hand)


def set_aside(request: SetAsideRequest, caller: Caller) -> tuple[SetAsideLesson, ...]:
    documents, kind = caller.store.documents, (caller.owner, PAPER_LESSON)
    if request.delete and request.delete in _set_aside(caller):
        documents.delete(*kind, request.delete, caller.now)
    if (chosen := _set_aside(caller).get(request.swap or "")) is not None:
        documents.swap(*kind, chosen.name, chosen.game, caller.now)
    return tuple(_set_aside(caller).values())


def _set_aside(caller: Caller) -> dict[str, SetAsideLesson]:
    found = {}
    for name, _ in caller.store.documents.texts(caller.owner, PAPER_LESSON):
        if " " in name and (version := caller.store.documents.version(caller.owner, PAPER_LESSON, name)):
            with suppress(BadInput):
                settings = read_lesson(GAMES, version.content).settings
                found[name] = SetAsideLesson(name, GameKind(settings.setup.kind), version.saved_at, settings.pupils)
    return found


def _rules(game: str) -> PaperRules[Any]:
    if (rules := GAMES[game].paper) is None:
        raise BadInput(Reason.MALFORMED, fault=f"there is no lesson on paper for {game}")
    return rules


def _view(today: Lesson, now: int) -> PaperView:
    rules, clock = _rules(today.settings.setup.kind), today.clock
    parts: dict[str, Any] = {}
    try:
        parts[rules.view_field], problem = rules.view(today)
    except BadInput as error:
        problem = error.problem
    return PaperView(today.settings, PaperTime(clock.left(now), clock.total, clock.running(now)), problem, **parts)


def _stored(game: str, caller: Caller, *, restarting: bool) -> Lesson:
    """Only starting again gives up a damaged lesson, and nothing gives up a later release's."""
    if (stored := caller.store.documents.get(caller.owner, PAPER_LESSON, game)) is not None:
        try:
            return read_lesson(GAMES, stored)
        except BadInput as error:
            if not restarting or error.reason is not Reason.DAMAGED_LESSON:
                raise
    rules = _rules(game)
    return begin(rules, rules.usual)
