"""Paper mode. A device keeps one lesson for each game."""

from dataclasses import dataclass, replace
from typing import Literal

from swapfish import trading
from swapfish.api.calls.call import Caller
from swapfish.core.errors import BadInput
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
from swapfish.lessons.changes import NextClass, PaperChange, begin, changed
from swapfish.lessons.lesson import LIMITS, Lesson, PaperSettings, read_lesson, write_lesson
from swapfish.lessons.trading import Market
from swapfish.lessons.views import PaperView, view_of
from swapfish.rooms.setup import Setup
from swapfish.words.packs import PACKS, pack

KIND = "paper-lesson"

Game = Literal["go-fish", "trading"]

_USUAL = {
    "trading": PaperSettings(TradingSetup((), minutes=5, teams=6), pupils=30, minutes=5, deck="food"),
    "go-fish": PaperSettings(GoFishSetup((), "pairs-to-10"), pupils=24, minutes=15),
}


@dataclass(frozen=True, slots=True)
class PaperRequest:
    game: Game
    change: PaperChange | None = None


@dataclass(frozen=True, slots=True)
class SwitchRequest:
    setup: Setup
    pupils: int
    replacing: bool = False
    """The teacher has agreed to give up a lesson that is under way."""


@dataclass(frozen=True, slots=True)
class HandRequest:
    hand: tuple[str, ...]


def lesson(request: PaperRequest, caller: Caller) -> PaperView:
    today = _kept(request.game, caller, afresh=isinstance(request.change, NextClass))
    if request.change:
        today = changed(today, request.change, caller.now)
        if today.settings.setup.kind != request.game:
            raise BadInput("malformed", f"the settings of a {request.game} lesson must be for that game")
        caller.keepsakes.put(caller.owner, KIND, request.game, write_lesson(today))
    return view_of(today, caller.now)


def switch(request: SwitchRequest, caller: Caller) -> PaperView:
    """Begins a lesson with a room's settings, unless that very lesson is under way."""
    setup = replace(request.setup, players=(), group=None)
    if isinstance(setup, TradingSetup) and setup.pack in PACKS and setup.words == pack(setup.pack):
        setup = replace(setup, words=None)  # so that the page can name the pack
    today = _kept(setup.kind, caller, afresh=True)
    # When nobody could join the room, the last class is the best guess.
    pupils = request.pupils if request.pupils >= LIMITS["pupils"][0] else today.settings.pupils
    if (setup, pupils) != (today.settings.setup, today.settings.pupils):
        if today.under_way(caller.now) and not request.replacing:
            raise BadInput("lesson-under-way", "another paper lesson is under way, and would be lost")
        minutes, deck = today.settings.minutes, ""
        if isinstance(setup, TradingSetup):
            minutes, deck = setup.minutes, setup.pack if setup.words is None else ""
        today = begin(PaperSettings(setup, pupils, minutes, deck))
    caller.keepsakes.put(caller.owner, KIND, setup.kind, write_lesson(today))
    return view_of(today, caller.now)


def check_hand(request: HandRequest, caller: Caller) -> trading.Tally:
    today = _kept("trading", caller, afresh=False)
    assert isinstance(today.settings.setup, TradingSetup)
    return Market.of(today.settings.setup, today).check(request.hand)


def _kept(game: Game, caller: Caller, *, afresh: bool) -> Lesson:
    """Only starting afresh gives up a damaged lesson, and nothing gives up a later release's."""
    if (stored := caller.keepsakes.get(caller.owner, KIND, game)) is not None:
        try:
            return read_lesson(stored)
        except BadInput as error:
            if not afresh or error.code != "damaged":
                raise
    return begin(_USUAL[game])
