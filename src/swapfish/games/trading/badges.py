"""Badges: the pictures on a pupil's screen that another must tap, so that the two have to meet.

One random guess in about forty finds someone in a class of 35, which is slower than walking. A badge changes after each
conversation, so remembering a friend's is no use.
"""

from functools import lru_cache
from itertools import permutations
from random import Random

from swapfish.core.chance import shuffled

# Unlike each other in outline, and neither animals nor food, so that none is taken for a player or a card.
SIGNS = (
    "star",
    "red-heart",
    "crescent-moon",
    "sun",
    "umbrella",
    "balloon",
    "rocket",
    "key",
    "rainbow",
    "musical-note",
    "crown",
    "gem-stone",
)
LENGTH = 3
MOST_SEATS = 110

Badge = tuple[str, ...]

_BADGES = tuple(permutations(SIGNS, LENGTH))


def badge_of(secret: int, seat: int, talks: int) -> Badge:
    """No two seats ever have the same one."""
    return _order(secret)[(seat + talks * MOST_SEATS) % len(_BADGES)]


@lru_cache(maxsize=512)
def _order(secret: int) -> list[Badge]:
    return shuffled(_BADGES, Random(secret))
