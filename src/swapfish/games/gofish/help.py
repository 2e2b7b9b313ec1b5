"""The help that one child has with sums."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Help:
    ten_frames: bool = False
    aim_first: bool = False
    """Each ask begins with tapping the cards to complete. Any child may tap them unprompted."""
    hints: bool = True
    auto_lay: bool = False
