"""The bot that remembers everything and looks one catch ahead."""

from collections.abc import Sequence
from random import Random

from swapfish.gofish.bots.memory import chances, recall
from swapfish.gofish.moves import Event
from swapfish.gofish.sums import completing
from swapfish.gofish.view import View

# The worth of any catch, in sets: one more card, and another ask.
CATCH = 0.3
# Against one player, an idle catch mostly shows them where the card is.
CATCH_IN_A_DUEL = 0.001


def sharp(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Make the ask with the best expected gain, counting the set that a second catch would complete.

    It needs no separate way out of 7 | 4 | 4: it takes cards that complete nothing, and every miss rules one out.
    """
    odds = chances(view, recall(view, history))
    likeliest: dict[int, float] = {}
    for held in odds.values():
        for value, chance in held.items():
            likeliest[value] = max(chance, likeliest.get(value, 0.0))
    catch = CATCH if len(view.askable) > 1 else CATCH_IN_A_DUEL
    worth = {value: catch + _set_chance(view, value, likeliest) for value in likeliest}
    gains = {(whom, value): chance * worth[value] for whom, held in odds.items() for value, chance in held.items()}
    best = max(gains.values())
    return rng.choice(sorted(ask for ask, gain in gains.items() if gain >= best - 1e-9))


def _set_chance(view: View, value: int, likeliest: dict[int, float]) -> float:
    """The chance that catching this value leads to a set, at once or with the next ask."""
    if completing(view.hand, [value], view.rules):
        return 1.0
    others = [other for other in likeliest if other != value]
    return 0.9 * max((likeliest[other] for other in completing((*view.hand, value), others, view.rules)), default=0.0)
