"""The search for sets when each card is added or subtracted.

Totals are the bits of one integer, as when adding, but zero sits in the middle so that a card can shift either way.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import product
from operator import mul, or_

from swapfish.gofish.rules import LARGEST_CARD, Rules, Terms


def usable(cards: Iterable[int], rules: Rules) -> list[int]:
    return sorted((card for card in cards if 0 < card <= LARGEST_CARD), reverse=True)


def holds_set(cards: Sequence[int], rules: Rules) -> bool:
    zero, exactly = _totals(cards, rules.max_set or 0)
    return any(totals >> (zero + rules.target) & 1 for totals in exactly[2:])


def completing(cards: Sequence[int], values: Iterable[int], rules: Rules) -> list[int]:
    zero, exactly = _totals(cards, (rules.max_set or 0) - 1)
    totals, goal = reduce(or_, exactly[1:]), zero + rules.target
    return [
        value
        for value in values
        if value > 0 and (totals >> (goal + value) & 1 or (value <= goal and totals >> (goal - value) & 1))
    ]


def readings(cards: Terms) -> Iterator[Terms]:
    """Every way to use all of these cards as signed terms."""
    return (tuple(map(mul, cards, signs)) for signs in product((1, -1), repeat=len(cards)))


def _totals(cards: Sequence[int], most: int) -> tuple[int, list[int]]:
    """Which bit stands for zero, and the totals of exactly 0, 1... `most` of the cards, given highest first."""
    zero = sum(cards[:most])
    exactly = [1 << zero] + [0] * most
    for card in cards:
        for count in range(most, 0, -1):
            exactly[count] |= exactly[count - 1] << card | exactly[count - 1] >> card
    return zero, exactly
