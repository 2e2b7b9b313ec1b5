"""Which words a class plays with, and whether they can make a game."""

from collections.abc import Iterable, Mapping
from math import ceil
from random import Random

from swapfish.core.arguments import listed
from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput, plural
from swapfish.trading.rules import MOST_ALIKE_DEALT, MOST_CARDS, Rules, check_words

Deck = dict[str, int]
"""Each word and its copies."""

IDEAL_LEFTOVER = 10
FEWEST_LEFTOVER = 6
# The last stacks decide how many cards are left over, so only so many cards' worth are searched for.
SEARCHED_CARDS = 120


def deck_of(words: Iterable[str] | Mapping[str, int], copies: int) -> Deck:
    """A word listed twice, as in two decks combined, has both stacks."""
    if isinstance(words, str):
        raise BadInput("word", f"give a list of words, not the one text {words!r}")
    stacks = list(words.items()) if isinstance(words, Mapping) else [(word, copies) for word in listed(words, "words")]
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
    hand, needed, most = rules.hand, students * rules.hand, max(deck.values())
    if dealable(hand, students) < hand:
        raise BadInput(
            "too-few-students",
            f"{students} pupils start with at most {dealable(hand, students)} of one word between them, so nobody "
            f"can collect {hand}: add a player, or play with hands of 4",
        )
    if sum(deck.values()) < needed:
        raise BadInput(
            "too-few-cards",
            f"{students} pupils need {needed} cards, but the deck has {sum(deck.values())}: "
            + mend_for(deck, students, hand),
        )
    if _dealable_cards(deck, students) < needed:
        raise BadInput(
            "too-few-words",
            f"with only {plural(len(deck), 'word')}, someone must start with three alike: "
            + mend_for(deck, students, hand),
        )
    if most < hand:
        lost = "no bonus can be made" if rules.multiplier(most) == 1 else "nobody can collect a full hand"
        smaller = f", or play with hands of {most}" if most >= 4 else ""
        raise BadInput(
            "too-few-copies",
            f"with at most {most} of each word, {lost}: "
            f"combine decks or print {hand - most} more of each word{smaller}",
        )


def mend_for(deck: Deck, students: int, hand: int) -> str:
    """The ways to a deck that fills every hand with no three alike, leaves enough over, and has a word to collect."""
    needed, most = students * hand, max(deck.values())
    wanted = needed + FEWEST_LEFTOVER - sum(deck.values())
    copies = max(most, hand)
    short = needed - _dealable_cards(deck, students)
    words = max(1, ceil(wanted / copies), ceil(short / dealable(copies, students)))
    advice = f"add {plural(words, 'word')} with {copies} copies"
    # More copies are no help with too few words, or when some already cannot be dealt.
    if len(deck) * MOST_ALIKE_DEALT < hand or dealable(most, students) < most:
        return advice
    more = max(1, ceil(wanted / len(deck)), hand - most)
    while _dealable_cards(deck, students, more) < needed:
        more += 1
    return f"{advice}, or print {more} more of each word"


def _dealable_cards(deck: Deck, students: int, more: int = 0) -> int:
    return sum(dealable(copies + more, students) for copies in deck.values())


def choose_words(deck: Deck, students: int, hand: int, rng: Random, *, lean: bool = False) -> Deck:
    """Whole stacks, picked at random, that leave as near to ten cards over as the deck allows; if `lean`, to six."""
    order = shuffled(deck, rng)
    usable = {word: dealable(copies, students) for word, copies in deck.items()}
    # One word that can be collected in full always stays in.
    taken = [next(word for word in order if deck[word] >= hand)]
    order.remove(taken[0])
    needed = students * hand - usable[taken[0]]
    while needed - usable[order[-1]] > SEARCHED_CARDS:
        needed -= usable[order[-1]]
        taken.append(order.pop())

    # For each number of dealable cards, the stacks that give it with the fewest cards that cannot be dealt.
    ways: dict[int, tuple[int, tuple[str, ...]]] = {0: (sum(deck[word] - usable[word] for word in taken), ())}
    for word in order:
        for cards, (spare, words) in list(ways.items()):
            more, surplus = cards + usable[word], spare + deck[word] - usable[word]
            if cards < needed + IDEAL_LEFTOVER and (more not in ways or surplus < ways[more][0]):
                ways[more] = (surplus, (*words, word))
    choices = {cards + spare - needed: words for cards, (spare, words) in ways.items() if cards >= needed}
    if lean:
        leftover = min((count for count in choices if count >= FEWEST_LEFTOVER), default=max(choices))
    else:
        leftover = min(choices, key=lambda count: (abs(count - IDEAL_LEFTOVER), -count))
    return {word: deck[word] for word in sorted((*taken, *choices[leftover]))}
