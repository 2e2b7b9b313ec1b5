"""What a device is sent of a trading table."""

from dataclasses import dataclass
from typing import Literal

from swapfish import trading
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class TalkView:
    """The viewer's side of their conversation."""

    partner: int
    lines: tuple[trading.Line, ...]
    gives: tuple[str, ...]
    gets: tuple[str, ...]
    may_want: bool
    must_answer: bool
    may_confirm: bool


@dataclass(frozen=True, slots=True)
class Results:
    tallies: tuple[trading.Tally, ...]
    winners: tuple[int, ...]
    teams: tuple[trading.TeamResult, ...]


@dataclass(frozen=True, slots=True)
class TradingScreen:
    market: trading.View
    words: tuple[Word, ...]
    minutes: int
    closes_at: int | None
    """On the room's clock; `None` until trading starts."""
    talk: TalkView | None
    results: Results | None
    events: tuple[trading.Event, ...]
    kind: Literal["trading"] = "trading"
