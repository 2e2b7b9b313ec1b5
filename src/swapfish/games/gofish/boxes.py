"""Go Fish with a shop-bought deck: which cards to keep, and how many decks a class needs."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from math import ceil
from random import Random

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.core.shapes import quoted
from swapfish.gofish.rules import HAND

USUAL_TABLE = 4


@dataclass(frozen=True, slots=True)
class Face:
    """One kind of card in a deck."""

    name: str
    copies: int
    values: tuple[int, ...] = ()
    """What it can stand for: the first of these that the game uses."""


def _numbers(lowest: int, highest: int, copies: int) -> list[Face]:
    # Two-digit sums need a 0 and no 10.
    return [Face(str(value), copies, (value, 0) if value == 10 else (value,)) for value in range(lowest, highest + 1)]


_COURT = [Face(name, 4, (value,)) for value, name in enumerate("JQK", start=11)]
BOXES = {
    "standard": (Face("A", 4, (1,)), *_numbers(2, 10, 4), *_COURT, Face("joker", 2)),
    "uno": (Face("0", 4, (0,)), *_numbers(1, 9, 8), Face("action", 24), Face("wild", 8)),
    "rook": (*_numbers(1, 14, 4), Face("bird", 1)),
}


@dataclass(frozen=True, slots=True)
class SortedFace:
    name: str
    value: int | None
    keep: int
    take_out: int


@dataclass(frozen=True, slots=True)
class Sorting:
    """The cards for one table."""

    box: str
    decks: int
    faces: tuple[SortedFace, ...]
    cards: int
    wanted: int
    """The cards that the level has on a screen."""
    lacking: tuple[int, ...]
    """Values that this kind of deck does not have."""
    tables: tuple[int, ...]
    """The pupils at each."""


def cards_of(game: gofish.Game) -> Counter[int]:
    return Counter(chain(game.stock, *game.hands))


def usual_box(game: gofish.Game) -> str:
    """The kind of deck of which one gives most of the game's cards."""
    return max(BOXES, key=lambda box: _kept(box, cards_of(game), 1).total())


def sort_out(game: gofish.Game, box: str, pupils: int) -> Sorting:
    """With the fewest decks from which the dealer can deal to the largest table."""
    if box not in BOXES:
        raise BadInput(Code.BOX, f"there is no deck {quoted(box)}: choose from {', '.join(BOXES)}")
    wanted = cards_of(game)
    most = _kept(box, wanted, max(wanted.values()))
    tables = _tables(pupils, max(2, min(USUAL_TABLE, most.total() // HAND)))
    decks = 1
    while True:
        kept, rules = _kept(box, wanted, decks), game.rules
        try:
            gofish.deal(
                players=max(tables),
                target=rules.target,
                deck=kept.elements(),
                max_set=rules.max_set,
                sums=rules.sums,
                seed=Random(0),
            )
            break
        except BadInput:
            if kept == most:
                raise
        decks += 1

    def sorted_face(face: Face) -> SortedFace:
        value = _value_of(face, wanted)
        keep = 0 if value is None else kept[value]
        return SortedFace(face.name, value, keep, face.copies * decks - keep)

    lacking = tuple(sorted(wanted.keys() - kept.keys()))
    return Sorting(box, decks, tuple(map(sorted_face, BOXES[box])), kept.total(), wanted.total(), lacking, tables)


def _value_of(face: Face, wanted: Counter[int]) -> int | None:
    return next((value for value in face.values if value in wanted), None)


def _kept(box: str, wanted: Counter[int], decks: int) -> Counter[int]:
    held = {value: face.copies * decks for face in BOXES[box] if (value := _value_of(face, wanted)) is not None}
    return Counter(held) & wanted


def _tables(pupils: int, largest: int) -> tuple[int, ...]:
    count = min(ceil(pupils / largest), pupils // 2)
    return tuple(len(range(first, pupils, count)) for first in range(count))
