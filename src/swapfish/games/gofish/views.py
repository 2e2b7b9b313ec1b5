"""What a device is sent of a Go Fish table."""

from dataclasses import dataclass
from typing import Literal, Self

from swapfish import gofish
from swapfish.games.gofish.facts import Hinted
from swapfish.games.gofish.hints import ANSWER, LIGHT
from swapfish.games.gofish.owners import UnseatedPlayer
from swapfish.games.gofish.pauses import Pause
from swapfish.games.gofish.strategies import Strategy, strategy_for
from swapfish.games.gofish.teaching import Guide
from swapfish.rooms.bases import GameScreen

Task = Literal["ask", "lay", "wait", "pass", "fish", "answer"]


@dataclass(frozen=True, slots=True)
class SumHint:
    """As much of a hint as its step shows."""

    step: int
    terms: tuple[int, ...]
    answer: int | None
    strategy: Strategy | None = None

    @classmethod
    def of(cls, hint: Hinted) -> Self:
        terms = hint.terms[:1] if hint.step == LIGHT else hint.terms[:-1]
        strategy = None if hint.step == LIGHT else strategy_for(sum(terms), hint.terms[-1])
        return cls(hint.step, terms, hint.terms[-1] if hint.step == ANSWER else None, strategy)


@dataclass(frozen=True, slots=True)
class GoFishScreen(GameScreen):
    table: gofish.View
    """Unless all play together, a seat's sets and score are only those that its present player laid."""
    unseated: tuple[UnseatedPlayer, ...]
    values: tuple[int, ...]
    askable: tuple[int, ...]
    task: Task
    """What the seat on show is to do."""
    pass_to: int | None
    waiting_for: int | None
    events: tuple[gofish.Event, ...]
    held: tuple[int, ...]
    """The people who play on this device."""
    hands: tuple[tuple[int, ...], ...] | None
    """Every hand, if they are open or the game is over."""
    together: bool
    hint: SumHint | None
    """For the seat on show. With open hands, an onlooker sees the hint of the seat that is awaited."""
    rung: int | None
    """Once a game against a matching bot is over, where the bot starts the next."""
    pause: Pause | None
    """Until it ends, the rest of the screen stands as it did before the card moved."""
    time_share: float
    """How much of their usual time the last move's events get."""
    taught: bool
    """A first game, in which every card has its dots."""
    guide: Guide | None
    """In a taught game, for the task of the seat on show."""
    kind: Literal["go-fish"] = "go-fish"
