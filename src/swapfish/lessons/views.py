"""What the page is sent of a lesson."""

from dataclasses import dataclass, replace
from random import Random

from swapfish import gofish, trading
from swapfish.core.errors import BadInput
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
from swapfish.lessons import boxes
from swapfish.lessons import trading as market
from swapfish.lessons.lesson import Lesson, PaperSettings, TeamScore
from swapfish.lessons.standings import PaperStanding, standings
from swapfish.rooms.player import Player
from swapfish.rooms.views import Problem
from swapfish.trading.deck import FEWEST_LEFTOVER
from swapfish.words.word import Word

DEMONSTRATORS = (Player("fox"), Player("otter"))


@dataclass(frozen=True, slots=True)
class PaperTime:
    left: int
    total: int
    running: bool


@dataclass(frozen=True, slots=True)
class PaperMarket:
    rules: trading.Rules
    deck: tuple[Word, ...]
    """Every word, even those that are missing."""
    in_play: tuple[Word, ...]
    taken_out: tuple[Word, ...]
    cards: int
    spare: int
    """How many cards the deal should leave over."""
    few_spare: bool
    leftover: dict[str, int]
    values: dict[str, int]
    balanced: bool
    rounds: tuple[tuple[TeamScore, ...], ...]
    standings: tuple[PaperStanding, ...]


@dataclass(frozen=True, slots=True)
class PaperPond:
    rules: gofish.Rules
    sorting: boxes.Sorting
    demonstration: GoFishSetup
    """A room for two, with open hands."""


@dataclass(frozen=True, slots=True)
class PaperView:
    settings: PaperSettings
    time: PaperTime
    problem: Problem | None = None
    """Why these settings cannot be dealt."""
    market: PaperMarket | None = None
    pond: PaperPond | None = None


def view_of(lesson: Lesson, now: int) -> PaperView:
    settings, clock = lesson.settings, lesson.clock
    view = PaperView(settings, PaperTime(clock.left(now), clock.total, clock.running(now)))
    try:
        if isinstance(settings.setup, GoFishSetup):
            return replace(view, pond=_pond(settings.setup, settings))
        view = replace(view, market=_market(settings.setup, lesson))
        if not lesson.in_play:
            market.plan(settings.setup, settings)
    except BadInput as error:
        return replace(view, problem=Problem.of(error))
    return view


def _market(setup: TradingSetup, lesson: Lesson) -> PaperMarket:
    today, box = market.Market.of(setup, lesson), market.box_of(setup, lesson.settings)
    cards = sum(today.copies.values())
    spare = cards - lesson.settings.pupils * setup.hand
    return PaperMarket(
        rules=today.rules,
        deck=setup.deck,
        in_play=tuple(each for each in box if each.word in today.copies),
        taken_out=tuple(each for each in box if each.word not in today.copies),
        cards=cards,
        spare=spare,
        few_spare=spare < FEWEST_LEFTOVER,
        leftover=dict(today.leftover),
        values=today.values,
        balanced=today.balanced,
        rounds=lesson.rounds,
        standings=standings(lesson.rounds),
    )


def _pond(setup: GoFishSetup, settings: PaperSettings) -> PaperPond:
    demonstration = replace(setup, players=DEMONSTRATORS, open_hands=True, group=None)
    game = demonstration.deal(Random(0))
    sorting = boxes.sort_out(game, settings.deck or boxes.usual_box(game), settings.pupils)
    return PaperPond(game.rules, sorting, demonstration)
