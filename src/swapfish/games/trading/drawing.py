"""A room deals and loads while other games wait, so of a large deck it takes only some words, at random."""

from random import Random

from swapfish.core.chance import shuffled
from swapfish.words.word import Word

WORDS_KEPT = 300
WORDS_DEALT_FROM = 60
MOST_HELD = 360
# These let the dealer choose stacks that leave about ten over.
SPARE_CARDS = 56


def draw(words: tuple[Word, ...], copies: int, count: int, rng: Random, held: int) -> tuple[Word, ...]:
    """`count` words, or more where the stacks are thin. They cover the cards `held` whenever the deck does."""
    if len(words) <= count:
        return words
    stacks = [each.copies or copies for each in words]
    order = shuffled(range(len(words)), rng)
    # The thickest stack stays in, since it may be the only one that can be collected in full.
    drawn = {max(order, key=stacks.__getitem__)}
    cards = 0
    for place in order:
        if len(drawn) >= count and cards >= held + SPARE_CARDS:
            break
        if place not in drawn:
            drawn.add(place)
            cards += stacks[place]
    return tuple(words[place] for place in sorted(drawn))
