"""The guide of a taught game. It works from the child's own view of an honest deal, and fades as they play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from swapfish import gofish
from swapfish.games.gofish.pauses import Pause

HIGHEST_TARGET = 10
"""A child fills the target's empty places by tapping them, and more would not fit on a phone."""

Support = Literal["show", "count", "picture"]
# For each of a child's first asks.
FADING: tuple[Support, ...] = ("show", "count", "count", "picture", "picture")


@dataclass(frozen=True, slots=True)
class Guide:
    """`show` explains and gives the answer, `count` has the child count the gap, and `picture` only draws it."""

    support: Support
    cards: tuple[int, ...]
    """Those in the hand that it points at."""


def teachable(view: gofish.View) -> bool:
    rules = view.rules
    return rules.sums == "add" and rules.max_set == 2 and rules.target <= HIGHEST_TARGET


def is_astray(ask: gofish.Ask, view: gofish.View) -> bool:
    """As most asks are of a child who plays ordinary Go Fish, and asks for what they hold."""
    return view.rules.target - ask.value not in view.hand


def guide_for(
    view: gofish.View, history: Sequence[gofish.Event], *, pause: Pause | None = None, astray: bool = False
) -> Guide | None:
    """For a seat that has something to do. An ask that went astray brings the counting back."""
    assert view.seat is not None
    asks = sum(isinstance(event, gofish.Asked) and event.seat == view.seat for event in history)
    if pause:
        wanted = tuple(card for card in view.hand if card == pause.value)[:1]
        return Guide("show", wanted) if pause.action == "answer" and asks <= len(FADING) else None
    if view.seat in view.must_lay:
        pair = tuple(gofish.best_sets(view.hand, view.rules)[0])
        if not view.sets[view.seat]:
            return Guide("show", tuple(sorted(pair)))
        # The set that a guided ask has just caught is guided too.
        return Guide("count", pair[:1]) if asks <= 1 else Guide("picture", ()) if asks <= len(FADING) else None
    target, unseen = view.rules.target, view.unseen
    wanting = [card for card in view.hand if unseen[target - card]]
    if not wanting:
        return None
    if astray:
        return Guide("count", ())
    if asks >= len(FADING):
        return None
    # Half the target is its own partner, and would teach the opposite. A gap of one is nothing to count.
    best = max(wanting, key=lambda card: (2 * card != target, target - card > 1, unseen[target - card], card))
    return Guide(FADING[asks], (best,) if asks == 0 else ())
