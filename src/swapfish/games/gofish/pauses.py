"""The moments at which a table waits for a child's hand: to fish in the pond, or to answer an ask.

The move is already made and saved. A pause only keeps its outcome off the screens, and the bots still.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal

from swapfish import gofish
from swapfish.core.game import put, without

# In milliseconds: how long classmates wait for one child's tap.
PATIENCE = 8_000


@dataclass(frozen=True, slots=True)
class Pause:
    """What everyone at the table may know of it."""

    action: Literal["fish", "answer"]
    seat: int
    asker: int | None
    """Who has just asked: in vain, or for the card that `seat` is to look for. `None` for an empty hand."""
    whom: int | None
    value: int | None


@dataclass(frozen=True, slots=True)
class HeldBack:
    pause: Pause
    shown: gofish.Game
    """The position on the screens meanwhile."""
    events: tuple[gofish.Event, ...]
    """Those that nobody has seen yet."""


def held_back(
    before: gofish.Game, after: gofish.Game, events: tuple[gofish.Event, ...], people: Container[int], answered: bool
) -> HeldBack | None:
    """The next pause in a move, which can have two: one child answers, and then the other fishes."""
    first, last = events[0], events[-1]
    asked = (first.seat, first.whom, first.value) if isinstance(first, gofish.Asked) else (None, None, None)
    if isinstance(first, gofish.Asked) and first.whom in people and not answered:
        return HeldBack(Pause("answer", first.whom, *asked), before, events)
    if not isinstance(last, gofish.Drew) or last.seat not in people:
        return None
    others = tuple(seat for seat in after.must_lay if seat != last.seat)
    # Another child may be in the middle of a sum.
    if any(seat in people for seat in others):
        return None
    hand = without(after.hands[last.seat], before.stock[: last.count], last.seat)
    shown = replace(
        after, hands=put(after.hands, last.seat, tuple(hand)), stock=before.stock, must_lay=others, turn=before.turn
    )
    return HeldBack(Pause("fish", last.seat, *(asked if hand else (None, None, None))), shown, (last,))
