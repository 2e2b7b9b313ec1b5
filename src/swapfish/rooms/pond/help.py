"""The help that one child has with sums."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Help:
    ten_frames: bool = False
