"""Where chance enters: the deal and a bot's own generator."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from swapfish.core.arguments import misfit

Card = TypeVar("Card")
Seed = int | str | Random | None


def generator(seed: Seed) -> Random:
    if not isinstance(seed, Seed):
        raise misfit("seed", "a whole number, a text or a Random", seed)
    return seed if isinstance(seed, Random) else Random(seed)


def shuffled(cards: Iterable[Card], rng: Random) -> list[Card]:
    pile = list(cards)
    rng.shuffle(pile)
    return pile
