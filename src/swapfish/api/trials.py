"""Trying a house rule: what a setup is likely to come to, before a class plays it."""

from dataclasses import dataclass

from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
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


def try_trading(request: TradingTrial) -> TradingForecast:
    from swapfish.games.trading.trial import forecast

    return forecast(request.setup, len(request.setup.players) if request.pupils is None else request.pupils)


def try_go_fish(request: GoFishTrial) -> GoFishForecast:
    from swapfish.games.gofish.trial import forecast

    return forecast(request.setup, len(request.setup.players) if request.pupils is None else request.pupils)
