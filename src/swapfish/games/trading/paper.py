"""The Trading Game with a school's own cards: which words are in play, and what the leftovers make them worth."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from swapfish import trading
from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.trading.setup import USUAL, TradingSetup
from swapfish.lessons.old_lesson import Lesson, PaperSettings, TeamScore
from swapfish.lessons.old_rules import PaperRules
from swapfish.lessons.old_standings import PaperStanding, standings
from swapfish.rooms.limits import within
from swapfish.trading.dealing import BALANCED_FROM
from swapfish.trading.deck import FEWEST_LEFTOVER, IDEAL_LEFTOVER
from swapfish.trading.rules import LARGEST_HAND, MULTIPLIERS, SMALLEST_HAND
from swapfish.trading.scoring import values_of
from swapfish.words import planner
from swapfish.words.decks import check_cards
from swapfish.words.packs import PACKS, pack
from swapfish.words.word import USUAL_COPIES, Word, check_copies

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
class PaperRound:
    """The round that is being played."""

    rules: trading.Rules
    copies: dict[str, int]
    """Of each word in play."""
    leftover: Counter[str]

    @classmethod
    def of(cls, setup: TradingSetup, lesson: Lesson) -> "PaperRound":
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
            raise BadInput(Reason.WRONG_HAND_SIZE, hand=self.rules.hand, cards=len(hand))
        tally = self._tally(list(hand))
        for word in Counter(hand) - Counter(self.copies):
            copies = self.copies[word]
            raise BadInput(Reason.TOO_MANY_ALIKE, copies=copies, text=repr(word), word=word)
        return tally

    def _tally(self, hand: list[str]) -> trading.Tally:
        return trading.tally(hand, self.values, self.rules)


@dataclass(frozen=True, slots=True)
class PaperMarket:
    rules: trading.Rules
    deck: tuple[Word, ...]
    """Every word, even those that are missing."""
    in_play: tuple[Word, ...]
    taken_out: tuple[Word, ...]
    cards: int
    spare: int
    """How many cards the deal should leave over."""
    few_spare: bool
    leftover: dict[str, int]
    values: dict[str, int]
    balanced: bool
    rounds: tuple[tuple[TeamScore, ...], ...]
    standings: tuple[PaperStanding, ...]


class TradingPaperRules(PaperRules[TradingSetup]):
    usual = PaperSettings(replace(USUAL, teams=6, copies=USUAL_COPIES), pupils=30, minutes=5, deck=USUAL.pack)
    view_field = "market"

    def view(self, lesson: Lesson) -> tuple[PaperMarket, Problem | None]:
        setup = self.setup_of(lesson.settings)
        view = _view(setup, lesson)
        try:
            if not lesson.in_play:
                plan(setup, lesson.settings)
        except BadInput as error:
            return view, error.problem
        return view, None

    def from_room(self, settings: PaperSettings) -> PaperSettings:
        setup = self.setup_of(settings).with_copies_for(settings.pupils)
        if setup.pack in PACKS and setup.words == pack(setup.pack):
            setup = replace(setup, words=None)  # so that the page can name the pack
        return replace(settings, setup=setup, minutes=setup.minutes, deck=setup.pack if setup.words is None else "")

    def checked(self, settings: PaperSettings) -> PaperSettings:
        setup = self.setup_of(settings)
        within(Reason.SETTING_HAND, setup.hand, (SMALLEST_HAND, LARGEST_HAND))
        check_copies(setup.stack)
        check_cards(setup.deck)
        rules_of(setup)
        return replace(settings, setup=setup.with_copies_for(settings.pupils))

    def deal_key(self, settings: PaperSettings) -> object:
        setup = self.setup_of(settings)
        return box_of(setup, settings), setup.hand, setup.multipliers, settings.pupils, settings.seed

    def in_play(self, settings: PaperSettings) -> tuple[str, ...]:
        with suppress(BadInput):
            return tuple(plan(self.setup_of(settings), settings).game.values)
        return ()

    def copies(self, lesson: Lesson) -> dict[str, int]:
        return self.round_of(lesson).copies

    def round_of(self, lesson: Lesson) -> PaperRound:
        return PaperRound.of(self.setup_of(lesson.settings), lesson)


def _view(setup: TradingSetup, lesson: Lesson) -> PaperMarket:
    today, box = PaperRound.of(setup, lesson), box_of(setup, lesson.settings)
    cards = sum(today.copies.values())
    spare = cards - lesson.settings.pupils * setup.hand
    return PaperMarket(
        rules=today.rules,
        deck=setup.deck,
        in_play=tuple(each for each in box if each.word in today.copies),
        taken_out=tuple(each for each in box if each.word not in today.copies),
        cards=cards,
        spare=spare,
        few_spare=spare < FEWEST_LEFTOVER,
        leftover=dict(today.leftover),
        values=today.values,
        balanced=today.balanced,
        rounds=lesson.rounds,
        standings=standings(lesson.rounds),
    )
