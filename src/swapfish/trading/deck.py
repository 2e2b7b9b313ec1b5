"""Which words a class plays with, and whether they can make a game."""

from collections.abc import Iterable, Mapping
from math import ceil
from random import Random

from swapfish.core.arguments import listed
from swapfish.core.chance import shuffled
from swapfish.core.errors import BadInput, Problem, either
from swapfish.core.reasons import Code, Reason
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
        raise BadInput(Code.WORD, f"give a list of words, not the one text {words!r}")
    stacks = list(words.items()) if isinstance(words, Mapping) else [(word, copies) for word in listed(words, "words")]
    check_words(word for word, _ in stacks)
    deck: Deck = {}
    for word, count in stacks:
        if type(count) is not int or count < 1:
            raise BadInput(Code.COPIES, f"{word!r} needs a whole number of copies, 1 or more, not {count!r}")
        deck[word] = deck.get(word, 0) + count
    if not deck:
        raise BadInput(Reason.NOTHING_TO_DEAL)
    if sum(deck.values()) > MOST_CARDS:
        raise BadInput(Reason.DECK_TOO_LARGE, cards=sum(deck.values()), most=MOST_CARDS)
    return dict(sorted(deck.items()))


def dealable(copies: int, students: int) -> int:
    """How many of a word's copies can go into hands without giving anyone three."""
    return min(copies, MOST_ALIKE_DEALT * students)


def check_deck(deck: Deck, students: int, rules: Rules) -> None:
    hand, needed, most = rules.hand, students * rules.hand, max(deck.values())
    if dealable(hand, students) < hand:
        raise BadInput(Reason.TOO_FEW_STUDENTS, students=students, most=dealable(hand, students), hand=hand)
    if sum(deck.values()) < needed:
        advice = advice_for(deck, students, hand)
        raise BadInput(Reason.TOO_FEW_CARDS, students=students, needed=needed, cards=sum(deck.values()), advice=advice)
    if _dealable_cards(deck, students) < needed:
        raise BadInput(Reason.TOO_FEW_WORDS, count=len(deck), advice=advice_for(deck, students, hand))
    if most < hand:
        smaller = Problem.of(Reason.USE_SMALLER_HANDS, hand=most) if most >= 4 else None
        advice = either(Problem.of(Reason.COMBINE_DECKS, more=hand - most), smaller)
        raise BadInput(
            Reason.NO_BONUS if rules.multiplier(most) == 1 else Reason.TOO_FEW_COPIES, most=most, advice=advice
        )


def advice_for(deck: Deck, students: int, hand: int) -> Problem:
    """The ways to a deck that fills every hand with no three alike, leaves enough over, and has a word to collect."""
    needed, most = students * hand, max(deck.values())
    wanted = needed + FEWEST_LEFTOVER - sum(deck.values())
    copies = max(most, hand)
    short = needed - _dealable_cards(deck, students)
    words = max(1, ceil(wanted / copies), ceil(short / dealable(copies, students)))
    advice = Problem.of(Reason.ADD_WORDS, count=words, copies=copies)
    # More copies are no help with too few words, or when some already cannot be dealt.
    if len(deck) * MOST_ALIKE_DEALT < hand or dealable(most, students) < most:
        return advice
    more = max(1, ceil(wanted / len(deck)), hand - most)
    while _dealable_cards(deck, students, more) < needed:
        more += 1
    return either(advice, Problem.of(Reason.PRINT_MORE, more=more))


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
