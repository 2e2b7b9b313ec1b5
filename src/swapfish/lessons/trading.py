"""The Trading Game with a school's own cards: which words are in play, and what the leftovers make them worth."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from swapfish import trading
from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput
from swapfish.games.trading.setup import TradingSetup
from swapfish.lessons.lesson import Lesson, PaperSettings
from swapfish.trading.dealing import BALANCED_FROM
from swapfish.trading.deck import FEWEST_LEFTOVER, IDEAL_LEFTOVER
from swapfish.trading.rules import MULTIPLIERS
from swapfish.trading.scoring import values_of
from swapfish.words import planner
from swapfish.words.word import Word

# The dealer chooses among this many more cards than the hands need, which keeps a long list quick.
SPARE_CARDS = 200


def box_of(setup: TradingSetup, settings: PaperSettings) -> tuple[Word, ...]:
    """The words that the school has cards for, each with its copies."""
    missing = set(settings.missing)
    return tuple(replace(each, copies=each.copies or setup.stack) for each in setup.deck if each.word not in missing)


def rules_of(setup: TradingSetup) -> trading.Rules:
    usual = {alike: factor for alike, factor in MULTIPLIERS.items() if alike <= setup.hand}
    return trading.Rules(setup.hand, usual | {each.alike: each.factor for each in setup.multipliers})


def plan(setup: TradingSetup, settings: PaperSettings) -> planner.Plan:
    """Words join in one fixed order as a class grows, so that the next class needs few stacks moved."""
    order = shuffled(box_of(setup, settings), Random(settings.seed))
    if thickest := max(order, key=lambda each: each.copies or 0, default=None):
        order.insert(0, order.pop(order.index(thickest)))
    over = [cards - settings.pupils * setup.hand for cards in accumulate(each.copies or 0 for each in order)]
    listed = {each.word: each for each in setup.deck}

    def dealt(count: int) -> planner.Plan:
        # As they are listed, since the planner's advice depends on whether a word states its own copies.
        words = tuple(listed[each.word] for each in order[:count])
        pupils, seed = settings.pupils, settings.seed
        return planner.plan(planner.Lesson(words, pupils, seed, setup.hand, setup.stack, setup.multipliers))

    best = dealt(1 + sum(cards < SPARE_CARDS for cards in over))
    for count, cards in enumerate(over, start=1):
        if cards == len(best.game.leftover) or FEWEST_LEFTOVER <= cards <= 2 * IDEAL_LEFTOVER - FEWEST_LEFTOVER:
            try:
                return dealt(count)
            except BadInput:
                continue
    return best


@dataclass(frozen=True, slots=True)
class Market:
    """The round that is being played."""

    rules: trading.Rules
    copies: dict[str, int]
    """Of each word in play."""
    leftover: Counter[str]

    @classmethod
    def of(cls, setup: TradingSetup, lesson: Lesson) -> "Market":
        in_play = set(lesson.in_play)
        copies = {each.word: each.copies or 0 for each in box_of(setup, lesson.settings) if each.word in in_play}
        return cls(rules_of(setup), copies, Counter(lesson.leftover) & Counter(copies))

    @property
    def values(self) -> dict[str, int]:
        return values_of(self.copies, self.leftover.elements())

    @property
    def balanced(self) -> bool:
        """Whether a full hand of the cheapest word beats one each of the dearest. Real cards can fall either way."""
        hand, values = self.rules.hand, self.values
        cheapest_first = sorted(values, key=values.__getitem__)
        collectable = [word for word in cheapest_first if self.copies[word] - self.leftover[word] >= hand]
        if hand < BALANCED_FROM or not collectable:
            return bool(collectable)
        return self._tally(collectable[:1] * hand).score > self._tally(cheapest_first[-hand:]).score

    def check(self, hand: tuple[str, ...]) -> trading.Tally:
        if len(hand) != self.rules.hand:
            raise BadInput("hand", f"a hand is {self.rules.hand} cards, not {len(hand):,}")
        tally = self._tally(list(hand))
        for word in Counter(hand) - Counter(self.copies):
            copies = self.copies[word]
            raise BadInput("too-many-alike", f"the deck has only {copies} of {word!r}", word=word, copies=copies)
        return tally

    def _tally(self, hand: list[str]) -> trading.Tally:
        return trading.tally(hand, self.values, self.rules)
