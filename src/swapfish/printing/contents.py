"""What a kit is told about a lesson. It decides none of this, so that it cannot disagree with the screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from swapfish import gofish, trading
from swapfish.core.errors import Problem
from swapfish.words.dialogues import I_WANT, Dialogue
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class Strips:
    """A deal that is printed as it falls, a strip for each pupil."""

    hands: tuple[tuple[str, ...], ...]
    leftover: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TradingContents:
    title: str
    box: tuple[Word, ...]
    """Every word that has cards, each with its copies."""
    pupils: int
    rules: trading.Rules
    taken_out: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """For `pupils` and for class sizes near it, the words whose stacks stay in the box."""
    strips: Strips | None = None
    """Without them, the teacher shuffles and deals, and reads the values off the leftovers."""
    new_cards: Mapping[str, int] | None = None
    """To print only so many copies of these words, since the rest of the box is printed. Strips are always whole."""
    rounds: int = 3
    minutes: int = 4
    """Of trading in each round."""
    teams: int = 6
    warnings: tuple[Problem, ...] = ()
    dialogue: Dialogue = I_WANT
    classes: tuple[int, ...] = ()
    """The sizes of the lesson's classes, each of which has a row in the plan."""
    discarded: tuple[str, ...] = ()
    """The words whose old stacks leave the box."""

    @property
    def only_new(self) -> bool:
        return self.new_cards is not None


@dataclass(frozen=True, slots=True)
class GoFishContents:
    title: str
    rules: gofish.Rules
    deck: tuple[int, ...]
    """The cards for one table."""
    tables: tuple[int, ...] = ()
    """The pupils at each, if there is a class."""
    decks: int = 1
    """How many to print."""
    stand_ins: tuple[tuple[str, int], ...] = ()
    """A shop-bought deck's cards that do not show their value."""
    only_new: bool = False


Contents = TradingContents | GoFishContents
