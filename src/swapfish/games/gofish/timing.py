"""How long moves take to watch, in beats. The client acts them out within these times."""

from collections.abc import Iterable

from swapfish import gofish

WATCHING = {"asked": 2.2, "drew": 0.7, "laid": 1.9, "skipped": 1.2}
QUESTION = 1.1
"""The part of an ask that comes before its answer."""
THINKING = 0.3
LOOKING_AT_THE_DEAL = 2.0

# The share of its usual time that a move with no person in it gets. Each such move in a row gets less.
HURRIED = (0.6, 0.5, 0.4, 0.3, 0.25)
# A question stays up long enough to see who asked whom for what.
LEAST_FOR_AN_ASK = 0.5


def time_share(run: int, move: gofish.Move) -> float:
    """For the last of `run` moves in a row that no person made or answered."""
    share = HURRIED[min(run, len(HURRIED)) - 1] if run else 1.0
    return max(share, LEAST_FOR_AN_ASK) if isinstance(move, gofish.Ask) else share


def beats_for(events: Iterable[gofish.Event]) -> float:
    return sum(WATCHING.get(event.kind, 0) for event in events)
