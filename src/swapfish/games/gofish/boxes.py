"""Go Fish with a shop-bought deck: which cards to keep, and how many decks a class needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil
from random import Random

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.gofish.rules import HAND

USUAL_TABLE = 4
PRINTED = "printed"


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


def kept_cards(sorting: Sorting) -> tuple[int, ...]:
    return tuple(sorted(face.value for face in sorting.faces if face.value is not None for _ in range(face.keep)))


def stand_ins(sorting: Sorting) -> tuple[tuple[str, int], ...]:
    """The kept cards that do not show their value."""
    kept = ((face.name, face.value) for face in sorting.faces if face.keep and face.value is not None)
    return tuple((name, value) for name, value in kept if name != str(value))


def usual_box(game: gofish.Game) -> str:
    """The kind of deck of which one gives most of the game's cards."""
    return max(BOXES, key=lambda box: _kept(BOXES[box], cards_of(game), 1, game.rules).total())


def sort_out(
    game: gofish.Game, box: str, pupils: int, table_size: int = USUAL_TABLE, printed: Sequence[int] = ()
) -> Sorting:
    """With the fewest decks from which the dealer can deal to the largest table."""
    if box not in BOXES and not (box == PRINTED and printed):
        raise BadInput(Code.BOX, f"there is no deck {quoted(box)}: choose from {', '.join(BOXES)}")
    wanted = cards_of(game)
    faces = BOXES.get(box) or [Face(str(value), copies, (value,)) for value, copies in Counter(printed).items()]
    most = _kept(faces, wanted, max(wanted.values()), game.rules)
    lacking = tuple(sorted(wanted.keys() - {_value_of(face, wanted) for face in faces}))
    if lacking and len(most) == 1:
        raise BadInput(Reason.ONE_NUMBER_LEFT, value=min(most))
    tables = tables_for(pupils, min(table_size, most.total() // HAND))
    decks = 1
    while True:
        kept, rules = _kept(faces, wanted, decks, game.rules), game.rules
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

    return Sorting(box, decks, tuple(map(sorted_face, faces)), kept.total(), wanted.total(), lacking, tables)


def _value_of(face: Face, wanted: Counter[int]) -> int | None:
    return next((value for value in face.values if value in wanted), None)


def _kept(faces: Sequence[Face], wanted: Counter[int], decks: int, rules: gofish.Rules) -> Counter[int]:
    held = {value: face.copies * decks for face in faces if (value := _value_of(face, wanted)) is not None}
    cards = Counter(held) & wanted
    if cards.keys() == wanted.keys() or rules.sums != "add":
        return cards
    useful = [value for value in cards if _in_some_set(value, cards, rules)]
    if len(useful) in (0, len(cards)):
        return cards
    # More copies of the rest make up for the values that can be in no set.
    return Counter({value: min(held[value], wanted.total() // len(useful)) for value in useful})


def _in_some_set(value: int, cards: Counter[int], rules: gofish.Rules) -> bool:
    fewest = {value: 1}  # the cards that each sum takes
    for card in (cards - Counter([value])).elements():
        for total, count in list(fewest.items()):
            if total + card <= rules.target:
                fewest[total + card] = min(count + 1, fewest.get(total + card, count + 1))
    return rules.target in fewest and fewest[rules.target] <= (rules.max_set or cards.total())


def tables_for(pupils: int, largest: int) -> tuple[int, ...]:
    count = min(ceil(pupils / max(2, largest)), pupils // 2)
    return tuple(len(range(first, pupils, count)) for first in range(count))
