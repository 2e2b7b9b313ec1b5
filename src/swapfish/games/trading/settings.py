"""The Trading Game's part of a stored lesson: its words and rules, and its box of cards."""

from dataclasses import dataclass
from typing import Literal

from swapfish import trading
from swapfish.games.trading.stacks import Dealer
from swapfish.lessons.lesson import GameBox, GameSettings
from swapfish.trading.rules import MULTIPLIERS
from swapfish.words import packs
from swapfish.words.dialogues import Dialogue
from swapfish.words.planner import Multiplier, factors_of
from swapfish.words.word import Word

# The study found these fairer for hands of five and six.
LARGE_HAND_MULTIPLIERS = {3: 2, 4: 3, 5: 4, 6: 5}
# A pack with no more words than this is one unit's.
LARGEST_UNIT = 16

Procedure = Literal["shuffle", "strips"]
"""The inventor's, with values read off the leftovers, or ready-dealt strips with printed values."""


@dataclass(frozen=True, slots=True)
class TradingSettings(GameSettings):
    pack: str = "food"
    hints: packs.Hints | None = None
    deck: str | None = None
    """The saved deck that `words` follows."""
    words: tuple[Word, ...] | None = None
    """In place of the pack."""
    hand: int = 4
    multipliers: tuple[Multiplier, ...] = ()
    """Changes to those that are suggested for the hand."""
    copies: int | None = None
    """To print of each word that states none. `None` is as many as the class needs."""
    procedure: Procedure = "shuffle"
    seed: int = 0
    """Picks the words that sit out."""
    coach: bool = False
    dialogue: Dialogue | None = None
    """`None` is the pack's own, and "I want" for other words."""
    kind: Literal["trading"] = "trading"

    @property
    def listed(self) -> tuple[Word, ...]:
        if self.words is None:
            return packs.pack(self.pack, self.hints)
        return packs.hinted(self.words, self.hints) if self.hints else self.words

    @property
    def spoken_dialogue(self) -> Dialogue:
        return self.dialogue or packs.dialogue_for(self.pack, self.words)

    @property
    def is_unit(self) -> bool:
        """Whether every word should be in play."""
        if self.words is not None or len(self.listed) <= LARGEST_UNIT:
            return True
        return any(unit.has_words for unit in packs.pack_info(self.pack).suits)

    @property
    def suggested(self) -> tuple[Multiplier, ...]:
        usual = LARGE_HAND_MULTIPLIERS if self.hand > 4 else MULTIPLIERS
        return tuple(Multiplier(alike, factor) for alike, factor in usual.items() if alike <= self.hand)

    @property
    def rules(self) -> trading.Rules:
        return trading.Rules(self.hand, factors_of(self.suggested) | factors_of(self.multipliers))

    @property
    def all_multipliers(self) -> tuple[Multiplier, ...]:
        return tuple(Multiplier(*each) for each in self.rules.multipliers.items())

    def dealer(self, pupils: int) -> Dealer:
        return Dealer(pupils, self.hand, self.all_multipliers, self.seed)


@dataclass(frozen=True, slots=True)
class PrintedDeal:
    hands: tuple[tuple[str, ...], ...]
    leftover: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sorted:
    """The words in play for one class, kept so that cards on the desks never change with how a release chooses."""

    pupils: int
    hand: int
    seed: int
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TradingBox(GameBox):
    cards: tuple[Word, ...]
    """As they were printed, each with its copies."""
    left_out: tuple[str, ...] = ()
    """Words that the lesson had then too, so that they do not count as new."""
    sorted: Sorted | None = None
    deal: PrintedDeal | None = None
    """The one whose values were printed."""
    kind: Literal["trading"] = "trading"
