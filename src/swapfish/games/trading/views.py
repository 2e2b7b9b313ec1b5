"""What a device is sent of a trading table."""

from dataclasses import dataclass
from typing import Literal, Self

from swapfish import trading
from swapfish.rooms.bases import GameScreen
from swapfish.trading.coach import Advice
from swapfish.words.script import Script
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

    @classmethod
    def of(cls, talk: trading.Conversation, seat: int) -> Self:
        partner, question = talk.partner(seat), talk.question
        return cls(
            partner=partner,
            lines=talk.lines,
            gives=talk.promised_by(seat),
            gets=talk.promised_by(partner),
            may_want=seat in talk.may_want,
            must_answer=question is not None and question.seat == partner,
            may_confirm=seat not in talk.confirmed and talk.swap is not None,
        )


@dataclass(frozen=True, slots=True)
class Results:
    tallies: tuple[trading.Tally, ...]
    winners: tuple[int, ...]
    teams: tuple[trading.TeamResult, ...]


@dataclass(frozen=True, slots=True)
class TradingScreen(GameScreen):
    market: trading.View
    words: tuple[Word, ...]
    script: Script
    minutes: int
    closes_at: int | None
    """On the room's clock; `None` until trading starts."""
    talk: TalkView | None
    results: Results | None
    events: tuple[trading.Event, ...]
    in_class: bool
    badge: tuple[str, ...] | None
    """In a class, while the viewer is free to talk: the pictures for another pupil to tap."""
    advice: Advice | None
    """While trading is open, if the teacher allows the coach."""
    kind: Literal["trading"] = "trading"
