"""Which cards make a set. Each kind of sums has its own search: `adding`, `signs` or `digits`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from typing import Protocol

from swapfish.core.arguments import wholes
from swapfish.core.errors import Problem, Refused
from swapfish.core.reasons import Reason
from swapfish.gofish import adding, digits, signs
from swapfish.gofish.rules import Rules, check_rules
from swapfish.gofish.rules import Terms as Terms


class Search(Protocol):
    """`holds_set` and `completing` take what `usable` gives."""

    def usable(self, cards: Iterable[int], rules: Rules) -> list[int]: ...
    def holds_set(self, cards: Sequence[int], rules: Rules) -> bool: ...
    def completing(self, cards: Sequence[int], values: Iterable[int], rules: Rules) -> list[int]: ...


SEARCHES: dict[str, Search] = {"add": adding, "plus-minus": signs, "two-digit": digits}


def usable(cards: Iterable[int], rules: Rules) -> list[int]:
    """The cards that can be part of a set, highest first. When adding: no zeros, and none of the target or above."""
    return SEARCHES[rules.sums].usable(cards, rules)


def cards_in(terms: Sequence[int], rules: Rules) -> Terms:
    """The cards that these terms use: 47, 8 and -5 use 4, 7, 8 and 5."""
    if rules.sums == "two-digit":
        return tuple(int(digit) for term in terms for digit in str(abs(term)))
    return tuple(map(abs, terms))


def cards_of(terms: Sequence[int], rules: Rules) -> Terms:
    """The cards that these terms use. Refuses terms that cannot form a set, whatever their total."""
    if rules.sums == "add" and any(term < 0 for term in terms):
        raise Refused(Reason.ONLY_ADDING)
    if rules.sums == "two-digit":
        if 0 in terms:
            raise Refused(Reason.ZERO_NOT_ONES)
        if any(abs(term) > 99 for term in terms):
            raise Refused(Reason.TOO_MANY_DIGITS)
        if len(terms) < 2:
            raise Refused(Reason.TOO_FEW_NUMBERS)
    if 0 in terms:
        raise Refused(Reason.ZERO)
    if len(terms) < 2:
        raise Refused(Reason.SET_TOO_SMALL)
    cards = cards_in(terms, rules)
    if rules.max_set is not None and len(cards) > rules.max_set:
        raise Refused(Reason.TOO_MANY_CARDS, most=rules.max_set, cards=len(cards))
    return cards


def check_total(terms: Sequence[int], rules: Rules) -> None:
    total = sum(terms)
    if total != rules.target:
        equation = Problem.of(Reason.EQUATION, terms=" + ".join(map(str, terms)).replace("+ -", "- "), total=total)
        raise Refused(Reason.WRONG_SUM, equation=equation, total=total, target=rules.target)


def holds_set(cards: Iterable[int], rules: Rules) -> bool:
    search = SEARCHES[rules.sums]
    return search.holds_set(search.usable(cards, rules), rules)


def completing(hand: Iterable[int], values: Iterable[int], rules: Rules) -> list[int]:
    """Those of the values that would make a set with cards from the hand."""
    search = SEARCHES[rules.sums]
    return search.completing(search.usable(hand, rules), values, rules)


def every_set(hand: Iterable[int], rules: Rules) -> Iterator[Terms]:
    """One set for each different group of cards that makes one. In the variations, keep this to a dozen cards."""
    cards = usable(hand, rules)
    if rules.sums == "add":
        return adding.every_set(cards, rules)
    sizes = range(2, (rules.max_set or 0) + 1)
    groups = (group for size in sizes for group in dict.fromkeys(combinations(cards, size)))
    return filter(None, (_arranged(group, rules) for group in groups))


def find_set(hand: Iterable[int], rules: Rules) -> Terms | None:
    """One set from the hand, greatest term first, or `None`."""
    cards = _searchable(hand, rules)
    return next(adding.every_set(cards, rules), None) if rules.sums == "add" else _smallest_set(cards, rules)


def best_sets(hand: Iterable[int], rules: Rules) -> tuple[Terms, ...]:
    """The most sets that the hand can lay together, and among those the ones that use the fewest cards.

    The search is exhaustive. It is meant for hands that arise in play, not for whole decks.
    """
    cards = tuple(_searchable(hand, rules))
    if rules.sums != "add":
        smallest = _smallest_set(cards, rules)
        if smallest is None:
            return ()
        # After a catch or a draw every set needs the new card, however large the hand has grown.
        if any(not holds_set(_less(cards, [card]), rules) for card in cards_in(smallest, rules)):
            return (smallest,)

    @cache
    def best(cards: Terms) -> tuple[Terms, ...]:
        choices = ((terms, *best(_less(cards, cards_in(terms, rules)))) for terms in every_set(cards, rules))
        return max(choices, key=lambda sets: (len(sets), -len(cards_in(sum(sets, ()), rules))), default=())

    return best(cards)


def _searchable(hand: Iterable[int], rules: Rules) -> list[int]:
    check_rules(rules)
    return usable(wholes(hand, "the cards"), rules)


def _less(cards: Terms, gone: Iterable[int]) -> Terms:
    return tuple((Counter(cards) - Counter(gone)).elements())


def _smallest_set(cards: Sequence[int], rules: Rules) -> Terms | None:
    """Find how few cards will do, then drop every card that is not needed."""
    for size in range(2, (rules.max_set or 0) + 1):
        tight = replace(rules, max_set=size)
        kept = [card for card, copies in Counter(cards).items() for _ in range(min(copies, size))]
        if holds_set(kept, tight):
            for at in reversed(range(len(kept))):
                if len(kept) > size and holds_set(kept[:at] + kept[at + 1 :], tight):
                    del kept[at]
            return _arranged(tuple(kept), rules)
    return None


@lru_cache(maxsize=4096)
def _arranged(cards: Terms, rules: Rules) -> Terms | None:
    """All of the cards as a set, with as little subtracting as can be."""
    readings = digits.readings(cards) if rules.sums == "two-digit" else signs.readings(cards)
    sets = (tuple(sorted(terms, reverse=True)) for terms in readings if sum(terms) == rules.target)
    return min(sets, key=lambda terms: (sum(term < 0 for term in terms), len(terms)), default=None)
