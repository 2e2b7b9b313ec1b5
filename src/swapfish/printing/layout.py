"""How many pieces go on a sheet. The templates are told, so a count of sheets made from this is exact."""

from dataclasses import dataclass
from math import ceil

from swapfish.printing.options import CardSize

FLASHCARDS_A_SHEET = 2
WORDS_A_POSTER = 25
TEAMS_A_SHEET = 6
ROUNDS_A_SHEET = 6


@dataclass(frozen=True, slots=True)
class Grid:
    """Cards that share their cuts. Every grid fits both papers, so a card is the same size on each."""

    columns: int
    rows: int
    width: float
    """Of a card, in millimeters."""
    height: float

    def sheets_for(self, cards: int) -> int:
        return ceil(cards / (self.columns * self.rows))


STACKS: dict[CardSize, Grid] = {"full": Grid(4, 2, 63, 88), "mini": Grid(5, 5, 36, 50)}
STRIPS: dict[CardSize, dict[int, Grid]] = {
    "full": {3: Grid(3, 3, 60, 82), 4: STACKS["full"], 5: Grid(5, 2, 50.4, 72), 6: Grid(6, 3, 42, 58.6)},
    "mini": {3: Grid(3, 7, 36, 35.5), 4: Grid(4, 6, 38, 41.5), 5: STACKS["mini"], 6: Grid(6, 5, 30, 46)},
}
"""By the size of a hand, which is one row."""
