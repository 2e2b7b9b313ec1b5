"""The two bots with no memory. They look only at their hand and the sets face up on the table."""

from collections.abc import Sequence
from random import Random

from swapfish.gofish.moves import Event
from swapfish.gofish.sums import completing
from swapfish.gofish.view import View

# How often the gentle bot asks for a card that does not help.
WANDERS_WHEN_BEHIND, WANDERS_OTHERWISE = 0.6, 0.95


def steady(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Ask a random player for a random card that would complete a set."""
    out_there = sorted(view.unseen)
    if wanted := completing(view.hand, out_there, view.rules):
        return rng.choice(view.askable), rng.choice(wanted)
    # The way out of 7 | 4 | 4: when no completing card is left, any card that is left brings the hands together.
    return rng.choice(_fair_game(view)), rng.choice(out_there)


def gentle(view: View, history: Sequence[Event], rng: Random) -> tuple[int, int]:
    """Often ask for a card that does not help, and that the child is least likely to lose."""
    unseen = view.unseen
    useful = completing(view.hand, unseen, view.rules)
    useless = [value for value in sorted(unseen) if value not in useful]
    scores = view.outcome.scores
    behind = all(scores[view.seat or 0] < score for seat, score in enumerate(scores) if seat != view.seat)
    if useless and rng.random() < (WANDERS_WHEN_BEHIND if behind or not view.stock_size else WANDERS_OTHERWISE):
        return rng.choice(_fair_game(view)), rng.choices(useless, [unseen[value] ** -2 for value in useless])[0]
    return steady(view, history, rng)


def _fair_game(view: View) -> Sequence[int]:
    """Whom to ask for a card that completes nothing.

    Once the stock is gone, the largest hand is left to grow. Random asks would keep the hands level, and a last set
    of many cards would never come together.
    """
    if view.stock_size:
        return view.askable
    largest = view.hand_sizes.index(max(view.hand_sizes))
    return [seat for seat in view.askable if seat != largest] or view.askable
