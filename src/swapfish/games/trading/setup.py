"""What is chosen before a game of trading."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal, Self

from swapfish import trading
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.games.trading.drawing import MOST_HELD, WORDS_DEALT_FROM, WORDS_KEPT, draw
from swapfish.games.trading.stacks import Dealer, with_copies
from swapfish.records import Record
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.facts import Dealt
from swapfish.rooms.limits import within
from swapfish.rooms.player import check_players
from swapfish.trading.dealing import deal_all
from swapfish.words.decks import check_cards
from swapfish.words.dialogues import I_WANT, Dialogue, check_dialogue
from swapfish.words.packs import PACKS, dialogue_for, pack
from swapfish.words.planner import Multiplier
from swapfish.words.script import script_for
from swapfish.words.word import MOST_COPIES, USUAL_COPIES, Word, copies_for

LIMITS = {"minutes": (1, 60)}


@dataclass(frozen=True, slots=True)
class Planned:
    """How a lesson chooses its stacks, so that its room deals the same ones however many pupils join."""

    seed: int
    every_word: bool
    fixed_copies: bool
    """They have been printed, or the teacher has chosen them."""
    held: int
    in_play: tuple[str, ...]
    """When the hands hold so many cards."""


@dataclass(frozen=True, slots=True)
class TradingSetup(GameSetup):
    minutes: int
    hand: int = 4
    teams: int = 0
    pack: str = "food"
    words: tuple[Word, ...] | None = None
    """A deck's words, in place of the pack. The room keeps its own copy, so the deck can be changed or deleted."""
    copies: int | None = USUAL_COPIES
    """`None` asks for as many as the players need, and is settled before the setup is stored or shown."""
    multipliers: tuple[Multiplier, ...] = ()
    coach: bool = False
    planned: Planned | None = None
    dialogue: Dialogue | None = None
    """`None` is the pack's own, and "I want" for other words."""
    kind: Literal["trading"] = "trading"

    @property
    def deck(self) -> tuple[Word, ...]:
        if self.words is not None:
            return self.words
        if self.pack not in PACKS:
            raise BadInput(Code.PACK, f"there is no pack {quoted(self.pack)}: choose from {', '.join(PACKS)}")
        return pack(self.pack)

    @property
    def spoken_dialogue(self) -> Dialogue:
        return self.dialogue or dialogue_for(self.pack, self.words)

    @property
    def team_count(self) -> int:
        return self.teams

    @property
    def own_words(self) -> tuple[Word, ...]:
        return self.words or ()

    @property
    def cards(self) -> object:
        return self.words or self.pack, self.copies, self.hand

    @property
    def stack(self) -> int:
        """The copies of a word that states none of its own."""
        return USUAL_COPIES if self.copies is None else self.copies

    def with_copies_for(self, seats: int) -> Self:
        if self.copies is not None:
            return self
        usual = replace(self, copies=USUAL_COPIES)
        return usual.enough_for(seats) if self.deck else usual

    def for_room(self, rng: Random) -> Self:
        """Checked once, here: a later release must deal again from an old room's words, whatever it thinks of them."""
        if self.words is not None:
            check_cards(self.words)
        check_dialogue(self.spoken_dialogue)
        setup = self.with_copies_for(len(self.players))
        return replace(setup, words=setup.words and draw(setup.words, setup.stack, WORDS_KEPT, rng, MOST_HELD))

    def deal(self, rng: Random) -> trading.Game:
        check_players(self.players, tuple(trading.BOTS))
        if sum(player.bot is None for player in self.players) > 1:
            raise BadInput(Reason.ONE_TRADER)
        return self.deal_to(len(self.players), self.teams, rng)

    def dealt(self, game: trading.Game, secret: int | None = None) -> Dealt:
        words = tuple(each for each in self.deck if each.word in game.values)
        sentence = script_for(self.spoken_dialogue, ()).lines.request
        return Dealt(tuple(range(len(game.hands))), Record(game).to_json(), words, secret, sentence)

    def enough_for(self, seats: int) -> Self:
        """Cards on a screen cost nothing, so a short list or a thin deck gets more copies instead of a refusal."""
        needed, stacks = seats * self.hand + USUAL_COPIES, [each.copies or self.stack for each in self.deck]
        if self.planned or (max(stacks) >= self.hand and sum(stacks) >= needed):
            return self
        copies = min(MOST_COPIES, copies_for(len(stacks), seats, self.hand))
        words, spoken = tuple(replace(each, copies=None) for each in self.deck), self.spoken_dialogue
        # A pack's words are now the setup's own, and would lose the pack's dialogue.
        return replace(self, words=words, copies=copies, dialogue=self.dialogue if spoken == I_WANT else spoken)

    def deal_to(self, seats: int, teams: int | Iterable[Iterable[int]], rng: Random) -> trading.Game:
        within(Reason.SETTING_MINUTES, self.minutes, LIMITS["minutes"])
        if not 1 <= self.stack <= MOST_COPIES:
            raise BadInput(Reason.COPIES_OUT_OF_RANGE, most=MOST_COPIES, given=self.stack)
        factors = {each.alike: each.factor for each in self.multipliers}
        if len(factors) < len(self.multipliers):
            raise BadInput(Reason.ONE_MULTIPLIER_EACH)
        if self.planned:
            stacks = {each.word: each.copies or 0 for each in _stacks(self, self.planned, seats)}
            return deal_all(stacks, seats, self.hand, factors, teams, rng)
        drawn = draw(self.deck, self.stack, WORDS_DEALT_FROM, rng, seats * self.hand)
        deck = {each.word: each.copies or self.stack for each in drawn}
        return trading.deal(deck, seats, hand=self.hand, multipliers=factors, teams=teams, seed=rng)


@lru_cache(maxsize=8)  # a trial deals hundreds of times
def _stacks(setup: TradingSetup, planned: Planned, seats: int) -> tuple[Word, ...]:
    dealer, words = Dealer(seats, setup.hand, setup.multipliers, planned.seed), setup.deck
    if planned.fixed_copies:
        box = with_copies(words, setup.stack)
        chosen = tuple(each for each in box if each.word in planned.in_play)
        if dealer.needed == planned.held and 0 < len(chosen) == len(planned.in_play):
            return chosen
        with suppress(BadInput):
            return dealer.from_box(box)
        # Cards on a screen cost nothing, so a class that is too large for the box gets more.
        words = tuple(replace(each, copies=None) for each in words)
    return dealer.to_print(words, every_word=planned.every_word)


USUAL = TradingSetup((), minutes=5, copies=None)
