"""What a device is sent of a Go Fish table."""

from dataclasses import dataclass
from typing import Literal

from swapfish import gofish


@dataclass(frozen=True, slots=True)
class GoFishScreen:
    table: gofish.View
    values: tuple[int, ...]
    askable: tuple[int, ...]
    task: Literal["ask", "lay", "wait", "pass"]
    """What the seat on show is to do."""
    pass_to: int | None
    waiting_for: int | None
    events: tuple[gofish.Event, ...]
    kind: Literal["go-fish"] = "go-fish"
