"""What a table agrees on before the deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from swapfish.core.arguments import check_kind, whole
from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted

HAND = 6
REFILL = 2
FEWEST_PLAYERS, MOST_PLAYERS = 2, 5
# These two keep the search for a set, which follows every catch, quick for any record.
LARGEST_TARGET = 1_000
MOST_CARDS = 500


@dataclass(frozen=True, slots=True)
class Rules:
    """A set is two or more cards, at most `max_set` of them, that add up to `target`."""

    target: int
    max_set: int | None = None
    sums: str = "add"

    def __post_init__(self) -> None:
        if self.sums != "add":
            raise BadInput("sums", f'this version of Swapfish plays only "add" sums, not {quoted(self.sums)}')
        if type(self.target) is not int or not 2 <= self.target <= LARGEST_TARGET:
            message = f"the target must be a whole number from 2 to {LARGEST_TARGET:,}, not {self.target!r}"
            raise BadInput("target", message)
        if self.max_set is not None and (type(self.max_set) is not int or self.max_set < 2):
            raise BadInput("max-set", f"max_set must be a whole number of cards, 2 or more, not {self.max_set!r}")


@dataclass(frozen=True, slots=True)
class Preset:
    """A shop-bought deck with its unused cards taken out, and the target that suits it."""

    target: int
    deck: tuple[int, ...]


def stacks(highest: int, copies: int) -> tuple[int, ...]:
    """A deck with so many copies of each value from 1 up."""
    return tuple(value for value in range(1, highest + 1) for _ in range(copies))


PRESETS: Mapping[str, Preset] = MappingProxyType(
    {
        "rook": Preset(target=15, deck=stacks(14, copies=4)),
        "standard": Preset(target=10, deck=stacks(9, copies=4)),
        "uno": Preset(target=10, deck=stacks(9, copies=8)),
    }
)


def check_rules(rules: Rules) -> None:
    check_kind(rules, Rules, "rules", "gofish.Rules, such as Rules(15)")


def check_players(players: int) -> None:
    if not FEWEST_PLAYERS <= whole(players, "players") <= MOST_PLAYERS:
        raise BadInput("players", f"Go Fish is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players:,}")


def check_cards(cards: list[int]) -> None:
    if len(cards) > MOST_CARDS:
        raise BadInput("deck-too-large", f"too many cards: {len(cards):,}, and the limit is {MOST_CARDS:,}")
    for card in cards:
        if type(card) is not int or card < 0:
            raise BadInput("card", f"a card must be a whole number, 0 or more, not {card!r}")
