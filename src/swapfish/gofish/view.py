"""What one seat may know. Bots and browsers get this, never the game."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from swapfish.core.game import Outcome
from swapfish.gofish.rules import Rules
from swapfish.gofish.sums import cards_in


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    deck: tuple[int, ...]
    """Every card in the game, sorted."""
    seat: int | None
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    sets: tuple[tuple[tuple[int, ...], ...], ...]
    """The sets that each seat has laid."""
    must_lay: tuple[int, ...]
    """The seats that hold a set."""
    turn: int | None
    outcome: Outcome

    @property
    def values(self) -> tuple[int, ...]:
        """The values that can be asked for."""
        return tuple(dict.fromkeys(self.deck))

    @property
    def askable(self) -> tuple[int, ...]:
        """The other seats that hold cards."""
        return askable(self.hand_sizes, self.seat)

    @property
    def unseen(self) -> Counter[int]:
        """The cards in other hands or in the stock."""
        laid = [card for sets in self.sets for terms in sets for card in cards_in(terms, self.rules)]
        return Counter(self.deck) - Counter((*self.hand, *laid))


@lru_cache(maxsize=4096)
def askable(hand_sizes: tuple[int, ...], asker: int | None) -> tuple[int, ...]:
    return tuple(seat for seat, size in enumerate(hand_sizes) if size and seat != asker)
