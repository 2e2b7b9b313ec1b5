"""The two bots with no memory. They look only at their hand and the sets face up on the table."""

from collections.abc import Sequence
from random import Random

from swapfish.gofish.moves import Event
from swapfish.gofish.sums import completing
from swapfish.gofish.view import View

GENTLE_WANDERS = 0.6


def steady(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Ask a random player for a random card that would complete a set."""
    out_there = sorted(view.unseen)
    # The way out of 7 | 4 | 4: when no completing card is left, any card that is left brings the hands together.
    wanted = completing(view.hand, out_there, view.rules) or out_there
    return rng.choice(view.askable), rng.choice(wanted)


def gentle(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Often ask for a card that does not help, and that the child is least likely to lose."""
    unseen = view.unseen
    useful = completing(view.hand, unseen, view.rules)
    useless = [value for value in sorted(unseen) if value not in useful]
    if useless and rng.random() < GENTLE_WANDERS:
        return rng.choice(view.askable), rng.choices(useless, [unseen[value] ** -2 for value in useless])[0]
    return steady(view, history, rng)
