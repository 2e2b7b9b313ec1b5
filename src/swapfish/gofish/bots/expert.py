"""The bot that samples the hidden cards and plans its whole turn. The lab has the same search, larger and compiled.

A turn ends at the first miss, so a plan is just a row of asks. The sampled deals in which all of them are catches
are the bits of one integer, and each further ask narrows them. The best few plans of each length are extended.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from swapfish.gofish.bots import tuning
from swapfish.gofish.bots.budget import BudgetedSums, Cards, less, plus
from swapfish.gofish.bots.guesses import sample_deals
from swapfish.gofish.bots.memory import recall
from swapfish.gofish.bots.sharp import sharp
from swapfish.gofish.moves import Event
from swapfish.gofish.rules import HAND
from swapfish.gofish.sums import Terms, cards_in, every_set
from swapfish.gofish.view import View

BEAM, DEPTH = 3, 3


@dataclass(frozen=True, slots=True)
class Plan:
    asks: tuple[tuple[int, int], ...]
    deals: int
    reach: float
    """The chance that every ask is a catch."""
    hand: Cards
    shown: Cards
    gain: float
    """Expected, over ending the turn with the hand as it is now."""


def expert(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Make the first ask of the best plan. Where there is too much to think about, ask as `sharp` does."""
    search = Search(view, history)
    deals = sample_deals(view, history, search.notes, search.budgeted, rng)
    plan = search.best_plan(deals) if len(deals) >= tuning.FEWEST_DEALS else None
    return plan.asks[0] if plan else sharp(view, history, rng)


def expert_set(view: View, history: Sequence[Event]) -> Terms:
    """The set to lay, by the further sets and the hand that it leaves."""
    search = Search(view, history)

    def worth(hand: Cards, shown: Cards, terms: Terms) -> float:
        cards = cards_in(terms, view.rules)
        hand, shown = less(hand, cards), less(shown, cards)
        more = (worth(hand, shown, each) for each in every_set(hand, view.rules)) if len(view.hand) <= HAND else ()
        return 1 + max(more, default=search.kept(hand, shown))

    choices = list(every_set(view.hand, view.rules)) if len(view.hand) <= HAND else search.budgeted.lays(view.hand)
    return max(choices, key=lambda terms: worth(view.hand, search.shown, terms))


class Search:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self.view, self.seat, self.unseen = view, view.seat or 0, view.unseen
        self.notes, self.budgeted = recall(view, history), BudgetedSums(view)
        self.shown = tuple(self.notes[self.seat].known)

    def best_plan(self, deals: list[dict[int, Cards]]) -> Plan | None:
        """When the effort runs out, the best of the lengths that were searched in full."""
        holds: dict[tuple[int, int, int], int] = defaultdict(int)
        for number, deal in enumerate(deals):
            for whom, hand in deal.items():
                for at, card in enumerate(hand):
                    holds[whom, card, hand[:at].count(card)] |= 1 << number
        found: list[Plan] = []
        beam = [Plan((), -1, 1.0, self.view.hand, self.shown, 0.0)]
        for _ in range(DEPTH):
            longer: list[Plan] = []
            for plan in beam:
                for (whom, value, copy), holding in holds.items():
                    if self.budgeted.effort <= 0:
                        return max(found, key=lambda plan: plan.gain, default=None)
                    reach = (plan.deals & holding).bit_count() / len(deals)
                    if reach >= tuning.LEAST_CHANCE and plan.asks.count((whom, value)) == copy:
                        longer += self._extended(plan, whom, value, plan.deals & holding, reach)
            found += longer
            # An equal rank means the same asks in another order.
            ranked = {round(plan.gain + tuning.HOPE * plan.reach, 9): plan for plan in longer if plan.hand}
            beam = [ranked[rank] for rank in sorted(ranked, reverse=True)[:BEAM]]
        return max(found, key=lambda plan: plan.gain, default=None)

    def kept(self, hand: Cards, shown: Cards) -> float:
        """What a hand is worth at the end of a turn, in sets."""
        stock = self.view.stock_size
        if not hand:
            return tuning.REFILL if stock else tuning.OUT_OF_CARDS
        late = stock <= tuning.LATE_STOCK
        worth = sum(self._by(tuning.LATE_SHOWN_CARD if late else tuning.SHOWN_CARD, card) for card in shown)
        worth += sum(
            self._by(tuning.LATE_HIDDEN_CARD if late else tuning.HIDDEN_CARD, card) for card in less(hand, shown)
        )
        if stock:
            lucky = sum(self.unseen[value] for value in self.budgeted.wanted(hand))
            worth += tuning.LUCKY_DRAW * lucky / self.unseen.total()
        return worth

    def _extended(self, plan: Plan, whom: int, value: int, deals: int, reach: float) -> Iterator[Plan]:
        """The plan with one more ask, once for each set that the catch could lay."""
        view, asks, partner = self.view, (*plan.asks, (whom, value)), self.view.rules.target - value
        gain = plan.gain + reach * (self._taking(asks) - self.kept(plan.hand, plan.shown))
        if view.rules.sums == "add" and partner in less(plan.hand, plan.shown):
            gain += (plan.reach - reach) * self._by(tuning.TELLING, partner)
        caught = plus(plan.hand, value)
        for terms in self.budgeted.lays(caught) if value in self.budgeted.wanted(plan.hand) else [()]:
            cards = cards_in(terms, view.rules)
            hand, shown = less(caught, cards), less(plus(plan.shown, value), cards)
            worth = bool(terms) + self.kept(hand, shown)
            if view.stock_size and not hand:
                worth += tuning.ASKING_AFTER_A_REFILL
            yield Plan(asks, deals, reach, hand, shown, gain + reach * worth)

    def _taking(self, asks: tuple[tuple[int, int], ...]) -> float:
        view, (whom, value) = self.view, asks[-1]
        shown = self.notes[whom].known.count(value) >= asks.count((whom, value))
        worth = tuning.TAKING_A_SHOWN_CARD if shown else tuning.TAKING_A_HIDDEN_CARD
        players = len(view.hand_sizes)
        worth += tuning.TAKING_FROM_A_LATER_SEAT * ((whom - self.seat) % players - players / 2)
        if view.stock_size and sum(seat == whom for seat, _ in asks) == view.hand_sizes[whom]:
            worth += tuning.GIVING_A_REFILL
        return worth

    def _by(self, taste: tuple[float, float], card: int) -> float:
        return taste[0] + taste[1] * min(1, card / self.view.rules.target)
