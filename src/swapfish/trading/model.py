"""The planner's model of the other pupils: each round it meets a stranger with a freshly dealt hand."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import Self

from swapfish.trading.rules import MOST_ALIKE_DEALT

Group = tuple[int, int]
"""The cards of one word in a hand: how many, and the word's value."""

# Real classmates settle as the lesson goes on. This is the model's one fitted number: 0.3 to 0.7 score much the same.
STILL_TRADING = 0.5


@dataclass(frozen=True, slots=True)
class Tier:
    """The words of one value, which are all alike to a plan."""

    value: int
    words: int
    copies: int
    """Of each, in the class's hands."""


@dataclass(frozen=True, slots=True)
class ClassModel:
    """All that a plan depends on. Many deals share one."""

    tiers: tuple[Tier, ...]
    """Cheapest first."""
    factors: tuple[int, ...]
    """The multiplier for a largest group of 0, 1, 2 and so on, up to a full hand."""

    @classmethod
    def of(cls, values: Mapping[str, int], students: int, factors: tuple[int, ...]) -> Self:
        """The values tell how many cards were left over, and so, if the stacks are equal, how many are in play."""
        cards = students * (len(factors) - 1) + sum(values.values()) - len(values)
        copies, words = round(cards / len(values)), Counter(values.values())
        return cls(tuple(Tier(value, words[value], max(0, copies - value + 1)) for value in sorted(words)), factors)

    @property
    def hand(self) -> int:
        return len(self.factors) - 1

    def chance(self, gives: Group, gets: Group) -> float:
        """How likely a stranger is to hand over a card of `gets` for one of `gives`. The counts are the planner's own.

        The stranger's hand comes from the cards that the planner does not hold, with no three of either word.
        Half of all strangers collect, and agree if they hold at least as many of the word offered as of the word
        wanted. The rest count points, and agree to a dearer card or to their third alike. All this holds only
        for the share of strangers who are `STILL_TRADING`.
        """
        copies = {tier.value: tier.copies for tier in self.tiers}
        cards = sum(tier.words * tier.copies for tier in self.tiers) - self.hand
        offered, wanted = (max(0, copies[value] - held) for held, value in (gives, gets))
        return _chance(self.hand, cards, offered, wanted, gives[1] > gets[1])


@lru_cache(maxsize=4096)
def _chance(hand: int, cards: int, offered: int, wanted: int, dearer: bool) -> float:
    others = max(0, cards - offered - wanted)
    hands = agreeing = 0
    for matches in range(MOST_ALIKE_DEALT + 1):
        for spares in range(min(MOST_ALIKE_DEALT, hand - matches) + 1):
            ways = comb(offered, matches) * comb(wanted, spares) * comb(others, hand - matches - spares)
            hands += ways
            if spares:
                agreeing += ways * ((matches >= spares) + (dearer or matches == MOST_ALIKE_DEALT))
    return STILL_TRADING * agreeing / (2 * hands) if hands else 0.0
