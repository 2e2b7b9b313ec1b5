"""Which cards make a set. Nothing else in Go Fish does arithmetic.

The searches keep the totals that some cards can reach as the bits of one integer, so adding a card is a shift.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from swapfish.core.arguments import wholes
from swapfish.core.errors import Refused
from swapfish.gofish.rules import Rules, check_rules

Terms = tuple[int, ...]


def usable(cards: Iterable[int], rules: Rules) -> list[int]:
    """The cards that can be part of a set, highest first: no zeros, and none of the target or above."""
    rising = sorted(cards)
    return rising[bisect_left(rising, 1) : bisect_left(rising, rules.target)][::-1]


def cards_of(terms: Sequence[int], rules: Rules) -> Terms:
    """The cards that these terms use. Refuses terms that cannot form a set, whatever their total."""
    if any(term < 0 for term in terms):
        raise Refused("only-adding", "this game only adds, so no card can be subtracted")
    if 0 in terms:
        raise Refused("zero", "a zero cannot be part of a set")
    if len(terms) < 2:
        raise Refused("too-few-cards", "a set has at least 2 cards")
    if rules.max_set is not None and len(terms) > rules.max_set:
        message = f"a set has at most {rules.max_set} cards here, not {len(terms)}"
        raise Refused("too-many-cards", message, most=rules.max_set)
    return tuple(terms)


def check_total(terms: Sequence[int], rules: Rules) -> None:
    total = sum(terms)
    if total != rules.target:
        raise Refused("wrong-sum", f"{written(terms)}, not {rules.target}", total=total, target=rules.target)


def written(terms: Sequence[int]) -> str:
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"


def holds_set(cards: Iterable[int], rules: Rules) -> bool:
    hand, target = usable(cards, rules), rules.target
    # The search with no size limit is far quicker, and usually settles it.
    if not _totals(hand, None, target) >> target:
        return False
    return rules.max_set is None or bool(_totals(hand, rules.max_set, target) >> target)


def completing(hand: Iterable[int], values: Iterable[int], rules: Rules) -> list[int]:
    """Those of the values that would make a set with cards from the hand."""
    room = None if rules.max_set is None else rules.max_set - 1
    totals = _totals(usable(hand, rules), room, rules.target)
    return [value for value in values if 0 < value < rules.target and totals >> (rules.target - value) & 1]


def find_set(hand: Iterable[int], rules: Rules) -> Terms | None:
    """One set from the hand, highest cards first, or `None`."""
    return next(_sets(_searchable(hand, rules), rules.target, rules.max_set), None)


def best_sets(hand: Iterable[int], rules: Rules) -> tuple[Terms, ...]:
    """The most sets that the hand can lay together, and among those the ones that use the fewest cards.

    The search is exhaustive. It is meant for hands that arise in play, not for whole decks.
    """

    @cache
    def best(cards: Terms) -> tuple[Terms, ...]:
        choices = (
            (terms, *best(tuple((Counter(cards) - Counter(terms)).elements())))
            for terms in _sets(cards, rules.target, rules.max_set)
        )
        return max(choices, key=lambda sets: (len(sets), -sum(map(len, sets))), default=())

    return best(tuple(_searchable(hand, rules)))


def _searchable(hand: Iterable[int], rules: Rules) -> list[int]:
    check_rules(rules)
    return usable(wholes(hand, "the cards"), rules)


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


def _sets(cards: Sequence[int], total: int, most: int | None) -> Iterator[Terms]:
    """Each different way to make the total from sorted cards, never entering a branch that holds none."""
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
