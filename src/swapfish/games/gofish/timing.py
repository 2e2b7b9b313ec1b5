"""How long moves take to watch, in beats. The client acts them out within these times."""

from collections.abc import Iterable

from swapfish import gofish

WATCHING = {"asked": 2.2, "drew": 0.7, "laid": 1.9, "skipped": 1.2}
QUESTION = 1.1
"""The part of an ask that comes before its answer."""
THINKING = 0.3
LOOKING_AT_THE_DEAL = 2.0

# Shares of the usual time. A question between bots stays up long enough to see who asked whom for what.
BETWEEN_BOTS = 0.5
# Each of a run of lays that no person makes gets less, so that a lucky run cannot keep a child waiting.
LAYS_IN_A_ROW = (0.6, 0.4, 0.3, 0.2, 0.15, 0.1)


def hurried_share(lays_in_a_row: int) -> float:
    """For a move that no person made or answered. It is an ask if it ends no run of lays."""
    return LAYS_IN_A_ROW[min(lays_in_a_row, len(LAYS_IN_A_ROW)) - 1] if lays_in_a_row else BETWEEN_BOTS


def beats_for(events: Iterable[gofish.Event]) -> float:
    return sum(WATCHING.get(event.kind, 0) for event in events)
