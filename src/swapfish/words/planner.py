"""From a deck and a class to a deal. Pages, kits and the command line all plan here, so one seed gives one deal."""

from dataclasses import dataclass

from swapfish import trading
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class Multiplier:
    alike: int
    factor: int


@dataclass(frozen=True, slots=True)
class Lesson:
    words: tuple[Word, ...]
    students: int
    seed: int
    hand: int = 4
    copies: int = 8
    multipliers: tuple[Multiplier, ...] = ()
    """Changes to the defaults."""


@dataclass(frozen=True, slots=True)
class Plan:
    game: trading.Game
    """The hands, leftovers, values, rules and warnings."""
    words: tuple[Word, ...]
    """Those in the deal, each with its copies filled in."""
    left_out: tuple[Word, ...]


def plan(lesson: Lesson) -> Plan:
    """Raises `BadInput`, saying why and what would mend it, when the deck cannot work."""
    stacks = {each.word: each.copies or lesson.copies for each in lesson.words}
    multipliers = {each.alike: each.factor for each in lesson.multipliers}
    game = trading.deal(stacks, lesson.students, hand=lesson.hand, multipliers=multipliers, seed=lesson.seed)
    dealt = [each for each in lesson.words if each.word in game.values]
    words = tuple(Word(each.word, each.spoken, each.picture, each.hint, stacks[each.word]) for each in dealt)
    return Plan(game, words, tuple(each for each in lesson.words if each.word not in game.values))
