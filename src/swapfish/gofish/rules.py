"""What a table agrees on before the deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from swapfish.core.arguments import check_kind, whole
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted

HAND = 6
REFILL = 2
FEWEST_PLAYERS, MOST_PLAYERS = 2, 5
# These three keep the search for a set, which follows every catch, quick for any record.
LARGEST_TARGET = 1_000
LARGEST_CARD = 10_000
MOST_CARDS = 500
# With subtraction nearly every hand would hold a set, so the variations need a limit.
USUAL_MAX_SET: Mapping[str, int | None] = MappingProxyType({"add": None, "plus-minus": 3, "two-digit": 4})
LARGEST_MAX_SET = 6

Terms = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rules:
    """A set is two or more cards, at most `max_set` of them, that make `target`.

    `sums` is "add"; "plus-minus", where each card is added or subtracted; or "two-digit", where two digit cards may
    also be read as one number. The last two need a `max_set` from 2 to 6.
    """

    target: int
    max_set: int | None = None
    sums: str = "add"

    def __post_init__(self) -> None:
        check_sums(self.sums)
        if type(self.target) is not int or not 2 <= self.target <= LARGEST_TARGET:
            raise BadInput(Reason.TARGET, most=LARGEST_TARGET, given=repr(self.target))
        if self.max_set is not None and (type(self.max_set) is not int or self.max_set < 2):
            raise BadInput(Reason.MAX_SET, given=repr(self.max_set))
        if self.sums != "add":
            if self.max_set is None:
                raise BadInput(Reason.MAX_SET_NEEDED, sums=self.sums, most=LARGEST_MAX_SET)
            if self.max_set > LARGEST_MAX_SET:
                raise BadInput(Reason.MAX_SET_TOO_LARGE, sums=self.sums, most=LARGEST_MAX_SET, given=self.max_set)


@dataclass(frozen=True, slots=True)
class Preset:
    """A shop-bought deck with its unused cards taken out, and the target that suits it."""

    target: int
    deck: tuple[int, ...]


def stacks(highest: int, copies: int, lowest: int = 1) -> tuple[int, ...]:
    """A deck with so many copies of each value."""
    return tuple(value for value in range(lowest, highest + 1) for _ in range(copies))


PRESETS: Mapping[str, Preset] = MappingProxyType(
    {
        "rook": Preset(target=15, deck=stacks(14, copies=4)),
        "standard": Preset(target=10, deck=stacks(9, copies=4)),
        "uno": Preset(target=10, deck=stacks(9, copies=8)),
    }
)


def check_sums(sums: str) -> None:
    if not isinstance(sums, str) or sums not in USUAL_MAX_SET:
        raise BadInput(Code.SUMS, f"there are no {quoted(sums)} sums: choose from {', '.join(USUAL_MAX_SET)}")


def check_rules(rules: Rules) -> None:
    check_kind(rules, Rules, "rules", "gofish.Rules, such as Rules(15)")


def check_players(players: int) -> None:
    if not FEWEST_PLAYERS <= whole(players, "players") <= MOST_PLAYERS:
        raise BadInput(Reason.PLAYERS, least=FEWEST_PLAYERS, most=MOST_PLAYERS, players=players)


def check_cards(cards: list[int], rules: Rules) -> None:
    if len(cards) > MOST_CARDS:
        raise BadInput(Reason.DECK_TOO_LARGE, cards=len(cards), most=MOST_CARDS)
    for card in cards:
        if type(card) is not int or card < 0:
            raise BadInput(Code.CARD, f"a card must be a whole number, 0 or more, not {card!r}")
        if rules.sums == "plus-minus" and card > LARGEST_CARD:
            raise BadInput(Reason.CARD_TOO_LARGE, most=LARGEST_CARD, card=card)
