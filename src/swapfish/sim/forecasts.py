"""What a teacher is told about rules that bots have tried."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

MOST_BARS = 10


@dataclass(frozen=True, slots=True)
class Spread:
    """The median, and the range that holds the middle eight in ten."""

    low: int
    middle: int
    high: int

    @classmethod
    def of(cls, figures: Sequence[int]) -> Self:
        ordered = sorted(figures)
        return cls(*(ordered[len(ordered) * tenths // 10] for tenths in (1, 5, 9)))


@dataclass(frozen=True, slots=True)
class ScoreBar:
    low: int
    high: int
    share: float


def bars_of(scores: Sequence[int]) -> tuple[ScoreBar, ...]:
    """A histogram. The last bar takes in the rare high scores, which would otherwise flatten the rest."""
    ordered = sorted(scores)
    least, usual = ordered[0], ordered[len(ordered) * 98 // 100]
    width = (usual - least) // MOST_BARS + 1
    last = (usual - least) // width
    counts = Counter(min(last, (score - least) // width) for score in ordered)
    return tuple(
        ScoreBar(least + n * width, least + (n + 1) * width - 1 if n < last else ordered[-1], counts[n] / len(ordered))
        for n in range(last + 1)
    )


@dataclass(frozen=True, slots=True)
class TradingForecast:
    games: int
    seconds_a_round: int
    lively_minutes: int
    """Until fewer than one meeting in twenty ends in a swap, whenever the bell rings."""
    still_lively: bool
    """Trading had not slowed when the trial ended, so `lively_minutes` is a least figure."""
    swaps: float
    """For each pupil."""
    idle: float
    """The share of pupils who never swap."""
    bonus: float
    """The share who end with a multiplier."""
    winner: Spread
    scores: Spread
    bars: tuple[ScoreBar, ...]
    kind: Literal["trading"] = "trading"


@dataclass(frozen=True, slots=True)
class GoFishForecast:
    games: int
    unfinished: int
    """The games that were stopped for being too long. They count as they stood."""
    seconds_a_move: int
    minutes: Spread
    asks: Spread
    catches: Spread
    """The asks that moved a card."""
    gap: Spread
    """In sets, from the first player to the last."""
    scores: Spread
    bars: tuple[ScoreBar, ...]
    kind: Literal["go-fish"] = "go-fish"
