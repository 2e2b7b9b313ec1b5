"""Which stacks a class plays with: how many copies to print, and which words to take out of a box."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from swapfish import trading
from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput
from swapfish.trading.dealing import deal_all
from swapfish.trading.deck import FEWEST_LEFTOVER, IDEAL_LEFTOVER
from swapfish.words import planner
from swapfish.words.planner import Multiplier
from swapfish.words.word import MOST_COPIES, USUAL_COPIES, Word

ABOUT_TEN = range(FEWEST_LEFTOVER, 2 * IDEAL_LEFTOVER - FEWEST_LEFTOVER + 1)
# The dealer chooses among this many more cards than the hands need, which keeps a long list quick.
SPARE_CARDS = 200


def cards_in(stacks: Sequence[Word]) -> int:
    return sum(each.copies or 0 for each in stacks)


def with_copies(words: Sequence[Word], copies: int) -> tuple[Word, ...]:
    return tuple(replace(each, copies=each.copies or copies) for each in words)


@dataclass(frozen=True, slots=True)
class Dealer:
    """For one class. Its methods raise `BadInput`, with what would mend it, for cards that cannot be dealt."""

    pupils: int
    hand: int = 4
    multipliers: tuple[Multiplier, ...] = ()
    seed: int = 0

    @property
    def needed(self) -> int:
        return self.pupils * self.hand

    def from_box(self, box: Sequence[Word]) -> tuple[Word, ...]:
        """The stacks that stay in. All do, if that leaves about ten cards over."""
        if cards_in(box) - self.needed in ABOUT_TEN:
            self.deal(box)
            return tuple(box)
        return self.pick(box)

    def pick(self, words: Sequence[Word], copies: int = USUAL_COPIES, first: Sequence[str] = ()) -> tuple[Word, ...]:
        """Words join in one fixed order as a class grows, so that the next class needs few stacks moved."""
        order = sorted(shuffled(words, Random(self.seed)), key=lambda each: each.word not in first)
        if thickest := max(order, key=lambda each: each.copies or copies, default=None):
            order.insert(0, order.pop(order.index(thickest)))
        over = [cards - self.needed for cards in accumulate(each.copies or copies for each in order)]
        best = self._plan(order[: 1 + sum(cards < SPARE_CARDS for cards in over)], copies).game
        for count, cards in enumerate(over, start=1):
            if cards == len(best.leftover) or cards in ABOUT_TEN:
                with suppress(BadInput):
                    best = self._plan(order[:count], copies).game
                    break
        return with_copies([each for each in words if each.word in best.values], copies)

    def to_print(self, words: Sequence[Word], *, every_word: bool) -> tuple[Word, ...]:
        """Stacks that leave about ten cards over. `every_word` thins them so that no word need sit out."""
        thinnest = self.hand - 0.5 if every_word else USUAL_COPIES
        free = [each for each in words if not each.copies]
        wanted = self.needed + IDEAL_LEFTOVER - cards_in(words)
        if free and wanted >= thinnest * len(free):
            with suppress(BadInput):
                return self._spread(words, wanted)
        if len(free) == len(words):
            return self.pick(words)
        with suppress(BadInput):
            if cards_in(stacks := self.pick(words)) >= self.needed + FEWEST_LEFTOVER:
                return stacks
        # The copies that the list states are too few for this class, and more can be printed.
        return self.to_print([replace(each, copies=None) for each in words], every_word=every_word)

    def deal(self, stacks: Sequence[Word]) -> trading.Game:
        """From exactly these."""
        deck = {each.word: each.copies or 0 for each in stacks}
        factors = planner.factors_of(self.multipliers)
        return deal_all(deck, self.pupils, self.hand, factors, (), Random(self.seed))

    def _spread(self, words: Sequence[Word], cards: int) -> tuple[Word, ...]:
        free = [each.word for each in words if not each.copies]
        copies = {word: min(MOST_COPIES, len(range(at, cards, len(free)))) for at, word in enumerate(free)}
        stacks = tuple(replace(each, copies=each.copies or copies[each.word]) for each in words)
        self.deal(stacks)
        return stacks

    def _plan(self, words: Sequence[Word], copies: int) -> planner.Plan:
        return planner.plan(planner.Lesson(tuple(words), self.pupils, self.seed, self.hand, copies, self.multipliers))
