"""The search for sets when two digit cards may be read as one number.

A total does not depend on which tens digit stands beside which ones digit. So the search only gives each card from
1 to 9 a place (tens or ones, added or subtracted), and counts the cards in each place. Zeros add nothing: they fill
the ones beside a tens digit. For each such count, or shape, the totals are the bits of one integer.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from swapfish.gofish import signs
from swapfish.gofish.rules import LARGEST_MAX_SET, Rules, Terms

PLACES = (10, -10, 1, -1)
ZERO = 99 * LARGEST_MAX_SET // 2


@dataclass(frozen=True, slots=True)
class Shape:
    zeros: range
    """How many zeros make it a set: two terms or more, and no more cards than allowed."""
    smaller: tuple[tuple[int, int], ...]
    """The shapes with one card less, each with that card's place."""


def usable(cards: Iterable[int], rules: Rules) -> list[int]:
    return sorted((card for card in cards if 0 <= card <= 9), reverse=True)


def holds_set(cards: Sequence[int], rules: Rules) -> bool:
    shapes, zeros, goal = _shapes(rules.max_set or 0), cards.count(0), ZERO + rules.target
    return any(
        totals >> goal & 1 and shape.zeros and shape.zeros.start <= zeros
        for shape, totals in zip(shapes, _totals(cards, shapes), strict=True)
    )


def completing(cards: Sequence[int], values: Iterable[int], rules: Rules) -> list[int]:
    shapes, zeros, goal = _shapes(rules.max_set or 0), cards.count(0), ZERO + rules.target
    totals = _totals(cards, shapes)
    lacking, with_a_zero = dict.fromkeys(PLACES, 0), 0
    for shape, reached in zip(shapes, totals, strict=True):
        if shape.zeros and shape.zeros.start <= zeros:
            for smaller, place in shape.smaller:
                lacking[place] |= totals[smaller]
        if shape.zeros and shape.zeros[-1] and shape.zeros.start <= zeros + 1:
            with_a_zero |= reached
    wanted = {digit for digit in range(1, 10) for place in PLACES if lacking[place] >> (goal - place * digit) & 1}
    if with_a_zero >> goal & 1:
        wanted.add(0)
    return [value for value in values if value in wanted]


def readings(cards: Terms) -> Iterator[Terms]:
    """Every way to use all of these cards as two or more signed terms."""
    for numbers in _numbers(cards):
        if len(numbers) > 1:
            yield from signs.readings(numbers)


def _numbers(cards: Terms) -> Iterator[Terms]:
    if not cards:
        yield ()
        return
    first, rest = cards[0], cards[1:]
    if first:
        yield from ((first, *others) for others in _numbers(rest))
    for second in dict.fromkeys(rest):
        at = rest.index(second)
        for number in sorted({10 * first + second, 10 * second + first}):
            if number >= 10:
                yield from ((number, *others) for others in _numbers(rest[:at] + rest[at + 1 :]))


def _totals(cards: Sequence[int], shapes: Sequence[Shape]) -> list[int]:
    totals = [0] * (len(shapes) - 1) + [1 << ZERO]
    for card in filter(None, cards):
        # Larger shapes come first, so that no card is used twice.
        for index, shape in enumerate(shapes):
            for smaller, place in shape.smaller:
                if before := totals[smaller]:
                    totals[index] |= before << place * card if place > 0 else before >> -place * card
    return totals


@cache
def _shapes(most: int) -> tuple[Shape, ...]:
    """Every shape that fits in so many cards, largest first."""

    def zeros_needed(counts: Terms) -> int:
        plus_tens, minus_tens, plus_ones, minus_ones = counts
        return max(0, plus_tens - plus_ones) + max(0, minus_tens - minus_ones)

    fitting = [each for each in product(range(most + 1), repeat=4) if sum(each) + zeros_needed(each) <= most]
    index = {counts: at for at, counts in enumerate(sorted(fitting, key=sum, reverse=True))}

    def shape(counts: Terms) -> Shape:
        tens, ones = sum(counts[:2]), sum(counts[2:])
        # Each term has just one card in the ones, so two terms need two there.
        zeros = range(max(zeros_needed(counts), 2 - ones), min(tens, most - tens - ones) + 1)
        less = [(*counts[:at], counts[at] - 1, *counts[at + 1 :]) for at in range(4)]
        return Shape(
            zeros, tuple((index[each], place) for each, place in zip(less, PLACES, strict=True) if each in index)
        )

    return tuple(map(shape, index))
