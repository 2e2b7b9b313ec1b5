"""What one pupil may know. Bots and browsers get this, never the game."""

from collections.abc import Mapping
from dataclasses import dataclass

from swapfish.trading.dialogue import Conversation
from swapfish.trading.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    values: Mapping[str, int]
    teams: tuple[tuple[int, ...], ...]
    seat: int | None
    hand: tuple[str, ...]
    conversation: Conversation | None
    """The viewer's own."""
    partners: tuple[int | None, ...]
    """Whom each seat is talking to."""
    over: bool
    final_hands: tuple[tuple[str, ...], ...]
    """Empty until the bell."""
    rounds_left: int | None = None
    """About how many more partners there is time for. A room tells its bots."""
