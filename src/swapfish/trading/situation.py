"""What a pupil may know when weighing a swap, and the strategies that need no plan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from swapfish.trading.model import ClassModel
from swapfish.trading.rules import Rules

Hand = tuple[str, ...]


@dataclass(frozen=True)
class Situation:
    """The same for the whole class: it holds nobody's cards."""

    values: Mapping[str, int]
    rules: Rules
    students: int
    rounds_left: int
    """After this one."""

    def score(self, hand: Sequence[str]) -> int:
        """What this hand would score at the bell."""
        return sum(map(self.values.__getitem__, hand)) * self.factors[max(map(hand.count, hand))]

    @cached_property
    def factors(self) -> tuple[int, ...]:
        """The multiplier for a largest group of 0, 1, 2 and so on."""
        return tuple(map(self.rules.multiplier, range(self.rules.hand + 1)))

    @cached_property
    def model(self) -> ClassModel:
        return ClassModel.of(self.values, self.students, self.factors)


Strategy = Callable[[Hand, Situation], float]
"""How much a pupil would like to hold this hand after the round. The hand is sorted."""


def collector(hand: Hand, situation: Situation) -> float:
    """The young child, who wants matching cards: the sum of the squared counts."""
    return sum(map(hand.count, hand))


def scorer(hand: Hand, situation: Situation) -> float:
    """The older child, who counts the points that the hand would score now."""
    return situation.score(hand)


def rule_of_thumb(hand: Hand, situation: Situation) -> float:
    """The planner boiled down for a ten-year-old: until the last five rounds, pay one point for a pair, never two."""
    paired = max(map(hand.count, hand)) == 2
    return situation.score(hand) + paired * (1.5 if situation.rounds_left >= 5 else 0.5)
