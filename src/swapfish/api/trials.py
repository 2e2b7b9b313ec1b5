"""Trying a house rule: what a setup is likely to come to, before a class plays it."""

from dataclasses import dataclass, replace
from typing import cast

from swapfish.api.call import Caller
from swapfish.api.lessons import lessons_of
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
from swapfish.saved.lessons import rules_of
from swapfish.sim.forecasts import GoFishForecast, TradingForecast


@dataclass(frozen=True, slots=True)
class TradingTrial:
    setup: TradingSetup
    pupils: int | None = None
    """In place of the setup's players."""


@dataclass(frozen=True, slots=True)
class GoFishTrial:
    setup: GoFishSetup
    pupils: int | None = None
    """At one table, in place of the setup's players."""


@dataclass(frozen=True, slots=True)
class LessonTrial:
    lesson: str


@dataclass(frozen=True, slots=True)
class LessonForecast:
    trading: TradingForecast | None = None
    """Of one round."""
    go_fish: GoFishForecast | None = None
    """At the largest table."""


def try_lesson(request: LessonTrial, caller: Caller) -> LessonForecast:
    lesson = lessons_of(caller).get(request.lesson)
    rules, pupils = rules_of(lesson), lesson.settings.pupils
    plan, setup = rules.plan(lesson, pupils).dealable(), rules.room_setup(lesson, pupils)
    if isinstance(setup, TradingSetup):
        return LessonForecast(trading=try_trading(TradingTrial(replace(setup, teams=0), pupils)))
    return LessonForecast(go_fish=try_go_fish(GoFishTrial(cast(GoFishSetup, setup), max(plan.tables))))


def try_trading(request: TradingTrial) -> TradingForecast:
    from swapfish.games.trading.trial import forecast

    return forecast(request.setup, len(request.setup.players) if request.pupils is None else request.pupils)


def try_go_fish(request: GoFishTrial) -> GoFishForecast:
    from swapfish.games.gofish.trial import forecast

    return forecast(request.setup, len(request.setup.players) if request.pupils is None else request.pupils)
