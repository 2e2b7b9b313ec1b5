"""The search for sets when cards are only added.

The totals that some cards can reach are the bits of one integer, so adding a card is a shift.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from swapfish.gofish.rules import Rules, Terms


def usable(cards: Iterable[int], rules: Rules) -> list[int]:
    rising = sorted(cards)
    return rising[bisect_left(rising, 1) : bisect_left(rising, rules.target)][::-1]


def holds_set(cards: Sequence[int], rules: Rules) -> bool:
    target = rules.target
    # The search with no size limit is far quicker, and usually settles it.
    if not _totals(cards, None, target) >> target:
        return False
    return rules.max_set is None or bool(_totals(cards, rules.max_set, target) >> target)


def completing(cards: Sequence[int], values: Iterable[int], rules: Rules) -> list[int]:
    room = None if rules.max_set is None else rules.max_set - 1
    totals = _totals(cards, room, rules.target)
    return [value for value in values if 0 < value < rules.target and totals >> (rules.target - value) & 1]


def every_set(cards: Sequence[int], rules: Rules) -> Iterator[Terms]:
    """Each different way to make the total from sorted cards, never entering a branch that holds none."""
    total, most = rules.target, rules.max_set
    pending: list[tuple[Terms, int]] = [((), 0)]
    while pending:
        terms, start = pending.pop()
        gap = total - sum(terms)
        if gap == 0:
            yield terms
            continue
        room = None if most is None else most - len(terms) - 1
        for index in reversed(range(start, len(cards))):
            card = cards[index]
            repeat = index > start and card == cards[index - 1]
            if card <= gap and not repeat and _totals(cards[index + 1 :], room, gap) >> (gap - card) & 1:
                pending.append(((*terms, card), index + 1))


def _totals(cards: Sequence[int], most: int | None, limit: int) -> int:
    """Bit n is set if at most `most` of the cards, given highest first, add up to n, for n up to `limit`."""
    mask = (2 << limit) - 1
    if most is None or most >= len(cards):
        totals = 1
        for card in cards:
            totals |= (totals << card) & mask
        return totals
    exactly = [1] + [0] * most
    for card, copies in Counter(cards).items():
        # No card so far is lower than this one, so only so many of them fit under the limit.
        fit = most if card * most <= limit else limit // card
        for bundle in _bundles(copies):
            for count in range(fit, bundle - 1, -1):
                exactly[count] |= (exactly[count - bundle] << card * bundle) & mask
    return reduce(or_, exactly)


@cache
def _bundles(copies: int) -> Terms:
    """Groups of about 1, 2, 4... copies, from which any number of them can be made in few steps."""
    return (*_bundles(copies // 2), copies - copies // 2) if copies else ()
