"""From a deck and a class to a deal. Pages, kits and the command line all plan here, so one seed gives one deal."""

from dataclasses import dataclass, replace

from swapfish import trading
from swapfish.core.chance import generator, shuffled
from swapfish.core.errors import BadInput
from swapfish.trading.rules import MOST_CARDS
from swapfish.words.word import USUAL_COPIES, Word, check_copies, check_words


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
    copies: int = USUAL_COPIES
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
    check_words(lesson.words)
    check_copies(lesson.copies, "each word")
    stacks = _within_limit({each.word: each.copies or lesson.copies for each in lesson.words}, lesson.seed)
    multipliers = factors_of(lesson.multipliers)
    try:
        game = trading.deal(stacks, lesson.students, hand=lesson.hand, multipliers=multipliers, seed=lesson.seed)
    except BadInput as error:
        raise BadInput(error.code, _advised(str(error), lesson), **error.details) from None
    game = replace(game, warnings=tuple(_advised(warning, lesson) for warning in game.warnings))
    words = tuple(replace(each, copies=stacks[each.word]) for each in lesson.words if each.word in game.values)
    return Plan(game, words, tuple(each for each in lesson.words if each.word not in game.values))


def _advised(advice: str, lesson: Lesson) -> str:
    """The number for the whole deck does not reach a word that states its own."""
    if "of each word" in advice and any(each.copies for each in lesson.words):
        return f"{advice} (where the list states a word's copies, change them in the list)"
    return advice


def factors_of(changes: tuple[Multiplier, ...]) -> dict[int, int]:
    factors: dict[int, int] = {}
    for each in changes:
        if factors.setdefault(each.alike, each.factor) != each.factor:
            raise BadInput("multiplier", f"{each.alike} of a kind has two multipliers: keep one")
    return factors


def _within_limit(stacks: dict[str, int], seed: int) -> dict[str, int]:
    """A long list has more cards than the dealer takes, and far more than a class needs, so some words sit out."""
    kept, cards = {}, 0
    for word in sorted(shuffled(sorted(stacks), generator(seed)), key=stacks.__getitem__, reverse=True):
        if cards + stacks[word] <= MOST_CARDS:
            kept[word] = stacks[word]
            cards += stacks[word]
    return kept
