"""Which words a class plays with, and whether they can make a game."""

from collections.abc import Iterable, Mapping
from math import ceil
from random import Random

from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput, plural
from swapfish.trading.rules import MOST_ALIKE_DEALT, MOST_CARDS, Rules, check_words

Deck = dict[str, int]
"""Each word and its copies."""

IDEAL_LEFTOVER = 10
FEWEST_LEFTOVER = 6


def deck_of(words: Iterable[str] | Mapping[str, int], copies: int) -> Deck:
    """A word listed twice, as in two decks combined, has both stacks."""
    if isinstance(words, str):
        raise BadInput("word", f"give a list of words, not the one text {words!r}")
    stacks = list(words.items()) if isinstance(words, Mapping) else [(word, copies) for word in words]
    check_words(word for word, _ in stacks)
    deck: Deck = {}
    for word, count in stacks:
        if type(count) is not int or count < 1:
            raise BadInput("copies", f"{word!r} needs a whole number of copies, 1 or more, not {count!r}")
        deck[word] = deck.get(word, 0) + count
    if not deck:
        raise BadInput("no-words", "there are no words to deal")
    if sum(deck.values()) > MOST_CARDS:
        raise BadInput("deck-too-large", f"too many cards: {sum(deck.values()):,}, and the limit is {MOST_CARDS:,}")
    return dict(sorted(deck.items()))


def dealable(copies: int, students: int) -> int:
    """How many of a word's copies can go into hands without giving anyone three."""
    return min(copies, MOST_ALIKE_DEALT * students)


def check_deck(deck: Deck, students: int, rules: Rules) -> None:
    needed, most = students * rules.hand, max(deck.values())
    if sum(deck.values()) < needed:
        raise BadInput(
            "too-few-cards",
            f"{students} pupils need {needed} cards, but the deck has {sum(deck.values())}: "
            + mend_for(deck, needed - sum(deck.values())),
        )
    short = needed - sum(dealable(copies, students) for copies in deck.values())
    if short > 0:
        raise BadInput(
            "too-few-words",
            f"with only {plural(len(deck), 'word')}, someone must start with three alike: "
            f"add {plural(ceil(short / dealable(most, students)), 'word')}",
        )
    if most < rules.hand:
        lost = "no bonus can be made" if rules.multiplier(most) == 1 else "nobody can collect a full hand"
        smaller = f", or play with hands of {most}" if most >= 4 else ""
        raise BadInput(
            "too-few-copies",
            f"with at most {most} of each word, {lost}: "
            f"combine decks or print {rules.hand - most} more of each word{smaller}",
        )
    if dealable(most, students) < rules.hand:
        raise BadInput(
            "too-few-students",
            f"{students} pupils hold at most {dealable(most, students)} of one word between them, so nobody can "
            f"collect {rules.hand}: add a player, or play with hands of 4",
        )


def mend_for(deck: Deck, short: int) -> str:
    """Two ways to get `short` more cards and enough leftovers besides."""
    wanted = short + FEWEST_LEFTOVER
    words = plural(ceil(wanted / max(deck.values())), "word")
    return f"add {words}, or print {ceil(wanted / len(deck))} more of each word"


def choose_words(deck: Deck, students: int, hand: int, rng: Random) -> Deck:
    """Whole stacks, picked at random, that leave as near to ten cards over as the deck allows."""
    order = shuffled(deck, rng)
    # One word that can be collected in full always stays in.
    keep = next(word for word in order if deck[word] >= hand)
    order.remove(keep)
    needed = students * hand

    def surplus(word: str) -> int:
        return deck[word] - dealable(deck[word], students)

    # For each number of dealable cards, the stacks that give it with the fewest cards that cannot be dealt.
    ways: dict[int, tuple[int, tuple[str, ...]]] = {deck[keep] - surplus(keep): (surplus(keep), (keep,))}
    for word in order:
        for cards, (spare, words) in list(ways.items()):
            more = cards + deck[word] - surplus(word)
            if cards < needed + IDEAL_LEFTOVER and (more not in ways or spare + surplus(word) < ways[more][0]):
                ways[more] = (spare + surplus(word), (*words, word))
    leftovers = {words: cards + spare - needed for cards, (spare, words) in ways.items() if cards >= needed}
    chosen = min(leftovers, key=lambda words: (abs(leftovers[words] - IDEAL_LEFTOVER), -leftovers[words]))
    return {word: deck[word] for word in sorted(chosen)}
