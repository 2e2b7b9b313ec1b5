"""The way of thinking that a hint teaches for one missing number."""

from typing import Literal

Strategy = Literal["count-on", "count-back", "double", "near-double", "make-ten"]

FEW = 3
"""Counting more steps than this is slow, and easy to lose track of."""
LARGEST_PICTURED = 20


def strategy_for(held: int, missing: int) -> Strategy | None:
    """`None` where the plain picture of the gap is best: filling a ten-frame, subtracting, or a number line."""
    target = held + missing
    if held < 1 or missing < 1 or target > LARGEST_PICTURED:
        return None
    if held == missing > 1:
        return "double"
    if target == 10:
        return None
    # From 9, ten is nearer than any double.
    if abs(held - missing) == 1 and min(held, missing) >= FEW and held < 9:
        return "near-double"
    if missing <= FEW:
        return "count-on"
    if held <= FEW:
        return "count-back"
    return "make-ten" if held < 10 < target else None
