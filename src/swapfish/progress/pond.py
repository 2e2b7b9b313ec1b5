"""A child's pond. Every set that they have laid is a fish, whoever won and however much help they had."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from swapfish.progress.learning import Terms
from swapfish.progress.standing import GamePlayed

MOST_SWIMMING = 12
MOST_KINDS = 120


@dataclass(frozen=True, slots=True)
class Shoal:
    terms: Terms
    """The greatest first."""
    fish: int


@dataclass(frozen=True, slots=True)
class Pond:
    """It stays the same size however many fish it holds."""

    fish: int = 0
    latest: tuple[Terms, ...] = ()
    """The newest last."""
    shoals: tuple[Shoal, ...] = ()
    """The commonest kinds, in the order of their sums."""


def pond_of(games: Iterable[GamePlayed]) -> Pond:
    caught = [tuple(sorted(terms, reverse=True)) for game in games for terms in game.sets]
    kinds = sorted(Counter(caught).most_common(MOST_KINDS), key=lambda kind: (sum(kind[0]), len(kind[0]), kind[0]))
    return Pond(len(caught), tuple(caught[-MOST_SWIMMING:]), tuple(Shoal(*kind) for kind in kinds))
