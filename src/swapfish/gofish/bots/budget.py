"""The sums that `expert` does for one move. They are counted, so that no rules can make it slow."""

from collections.abc import Iterable
from itertools import islice

from swapfish.gofish import sums
from swapfish.gofish.view import View

Cards = tuple[int, ...]

EFFORT = 50_000
"""In cards added up. A search with a size limit, or with digits, costs several times as much."""
LAYS_COMPARED = 12


def plus(cards: Cards, *more: int) -> Cards:
    return tuple(sorted(cards + more))


def less(cards: Cards, gone: Iterable[int]) -> Cards:
    """Without those of the others that are there."""
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


class BudgetedSums:
    def __init__(self, view: View) -> None:
        self.rules, self.effort = view.rules, EFFORT
        most = self.rules.max_set or 0
        self.cost = 2 + most**3 // 20 if self.rules.sums == "two-digit" else 1 + (most > 0)
        self._values = sorted({*view.unseen, *view.hand})
        self._wanted: dict[Cards, frozenset[int]] = {}
        self._holds: dict[Cards, bool] = {}
        self._lays: dict[Cards, list[sums.Terms]] = {}

    def wanted(self, hand: Cards) -> frozenset[int]:
        if hand not in self._wanted:
            self.spend(len(hand) + len(self._values) // 4)
            self._wanted[hand] = frozenset(sums.completing(hand, self._values, self.rules))
        return self._wanted[hand]

    def holds_set(self, hand: Cards) -> bool:
        if hand not in self._holds:
            self.spend(len(hand) + 2)
            self._holds[hand] = sums.holds_set(hand, self.rules)
        return self._holds[hand]

    def lays(self, hand: Cards) -> list[sums.Terms]:
        """Sets worth comparing. In the variations each takes long to arrange, so there is just one."""
        if hand not in self._lays:
            self.spend(2 * len(hand) ** 2)
            adding = self.rules.sums == "add"
            sets = sums.every_set(hand, self.rules) if adding else filter(None, [sums.find_set(hand, self.rules)])
            self._lays[hand] = list(islice(sets, LAYS_COMPARED))
        return self._lays[hand]

    def spend(self, cards: int) -> None:
        self.effort -= cards * self.cost
