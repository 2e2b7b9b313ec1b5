"""From a deck and a class to a deal. Pages, kits and the command line all plan here, so one seed gives one deal."""

from dataclasses import dataclass, replace

from swapfish import trading
from swapfish.core.chance import generator, shuffled
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.trading.dealing import with_warnings
from swapfish.trading.rules import MOST_CARDS
from swapfish.words.word import USUAL_COPIES, Word, check_copies, check_words, copies_for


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
    copies: int | None = USUAL_COPIES
    """Of each word that does not state its own. `None` is as many as the class needs."""
    multipliers: tuple[Multiplier, ...] = ()
    """Changes to the defaults."""
    even: bool = False
    """Whether `copies` also replaces the numbers that words state."""
    redeals: int = 0
    """How often the words that the seed picks have been dealt again."""


@dataclass(frozen=True, slots=True)
class Plan:
    game: trading.Game
    """The hands, leftovers, values, rules and warnings."""
    words: tuple[Word, ...]
    """Those in the deal, each with its copies filled in."""
    left_out: tuple[Word, ...]
    copies: int
    """The lesson's, or as many as the class needs."""
    seed: int
    """The one that deals `words` to these hands."""


def plan(lesson: Lesson) -> Plan:
    """Raises `BadInput`, saying why and what would mend it, when the deck cannot work."""
    words = tuple(replace(each, copies=None) for each in lesson.words) if lesson.even else lesson.words
    check_words(words)
    copies = copies_for(len(words), lesson.students, lesson.hand) if lesson.copies is None else lesson.copies
    check_copies(copies)
    lesson = replace(lesson, words=words)
    first = _deal(lesson, words, copies, lesson.seed)
    if not lesson.redeals:
        return first
    again = _deal(lesson, first.words, copies, lesson.seed + lesson.redeals)
    return replace(again, left_out=first.left_out + again.left_out)


def _deal(lesson: Lesson, words: tuple[Word, ...], copies: int, seed: int) -> Plan:
    stacks = _within_limit({each.word: each.copies or copies for each in words}, seed)
    multipliers = factors_of(lesson.multipliers)
    try:
        game = trading.deal(stacks, lesson.students, hand=lesson.hand, multipliers=multipliers, seed=seed)
    except BadInput as error:
        if _misleads(error.problem, lesson):
            raise BadInput(Reason.WITH_STATED_COPIES, cause=error.problem) from None
        raise
    game = with_warnings(
        game,
        (
            Problem.of(Reason.WITH_STATED_COPIES, cause=each) if _misleads(each, lesson) else each
            for each in game.warning_problems
        ),
    )
    dealt = tuple(replace(each, copies=stacks[each.word]) for each in words if each.word in game.values)
    return Plan(game, dealt, tuple(each for each in words if each.word not in game.values), copies, seed)


def _misleads(problem: Problem, lesson: Lesson) -> bool:
    """Advice to change the copies of every word does not reach a word that states its own."""
    if problem.reason in (Reason.COMBINE_DECKS.key, Reason.PRINT_MORE.key, Reason.USE_FEWER_COPIES.key):
        return any(each.copies for each in lesson.words)
    return any(_misleads(part, lesson) for part in problem.parts.values())


def factors_of(changes: tuple[Multiplier, ...]) -> dict[int, int]:
    factors: dict[int, int] = {}
    for each in changes:
        if factors.setdefault(each.alike, each.factor) != each.factor:
            raise BadInput(Reason.TWO_MULTIPLIERS, alike=each.alike)
    return factors


def _within_limit(stacks: dict[str, int], seed: int) -> dict[str, int]:
    """A long list has more cards than the dealer takes, and far more than a class needs, so some words sit out."""
    kept, cards = {}, 0
    for word in sorted(shuffled(sorted(stacks), generator(seed)), key=stacks.__getitem__, reverse=True):
        if cards + stacks[word] <= MOST_CARDS:
            kept[word] = stacks[word]
            cards += stacks[word]
    return kept
