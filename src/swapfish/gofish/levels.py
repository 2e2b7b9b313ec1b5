"""Private. The ready levels, in the order of the path. Standards are those of the Common Core for mathematics."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.gofish.rules import PRESETS, USUAL_MAX_SET, Rules, Terms, check_sums, stacks

Stage = Literal["five-and-ten", "to-nine", "across-ten", "longer-sets", "subtraction", "two-digits"]


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    stage: Stage
    example: Terms
    """One of its sets."""
    deck: tuple[int, ...]
    max_set: int | None
    sums: str
    standards: tuple[str, ...]

    @property
    def target(self) -> int:
        return sum(self.example)

    @property
    def rules(self) -> Rules:
        return Rules(self.target, self.max_set, self.sums)

    @property
    def copies(self) -> int:
        return self.deck.count(self.deck[0])

    @property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        """The facts that a game of pairs offers, smaller number first. Other levels have none."""
        smaller = range(min(self.deck), self.target // 2 + 1) if self.max_set == 2 else ()
        return tuple((card, self.target - card) for card in smaller)


def _pairs(stage: Stage, example: Terms, lowest: int, copies: int, *standards: str) -> Level:
    """Every card has a partner, so the lowest decides the highest."""
    target = sum(example)
    return Level(f"pairs-to-{target}", stage, example, stacks(target - lowest, copies, lowest), 2, "add", standards)


def _preset(name: str, example: Terms, *standards: str) -> Level:
    return Level(name, "longer-sets", example, PRESETS[name].deck, None, "add", standards)


_TO_NINE = "K.OA.A.3", "1.OA.C.6"
_ACROSS_TEN = "1.OA.C.6", "1.OA.D.8"
# `scripts/bench levels` compares the decks that a game of pairs could have.
_PATH = (
    _pairs("five-and-ten", (3, 2), 1, 9, "K.OA.A.3", "K.OA.A.5"),
    _pairs("five-and-ten", (7, 3), 1, 4, "K.OA.A.3", "K.OA.A.4"),
    _pairs("to-nine", (4, 2), 1, 6, *_TO_NINE),
    _pairs("to-nine", (4, 3), 1, 5, *_TO_NINE),
    _pairs("to-nine", (5, 3), 1, 6, *_TO_NINE),
    _pairs("to-nine", (5, 4), 1, 4, *_TO_NINE),
    _pairs("across-ten", (9, 2), 2, 4, *_ACROSS_TEN),
    _pairs("across-ten", (8, 4), 2, 4, *_ACROSS_TEN),
    _pairs("across-ten", (9, 4), 3, 4, *_ACROSS_TEN),
    _pairs("across-ten", (8, 6), 3, 4, *_ACROSS_TEN),
    _pairs("across-ten", (8, 7), 4, 4, *_ACROSS_TEN),
    _pairs("across-ten", (9, 7), 4, 4, *_ACROSS_TEN),
    _pairs("across-ten", (9, 8), 5, 4, *_ACROSS_TEN),
    _pairs("across-ten", (9, 9), 5, 4, *_ACROSS_TEN),
    _pairs("across-ten", (13, 7), 1, 2, "1.OA.D.8", "2.OA.B.2"),
    _preset("standard", (5, 3, 2), "1.OA.B.3", "1.OA.C.6"),
    _preset("uno", (4, 5, 1), "1.OA.B.3", "1.OA.C.6"),
    _preset("rook", (9, 4, 2), "1.OA.C.6", "1.OA.D.8"),
    Level("plus-minus-10", "subtraction", (8, 5, -3), stacks(9, 4), 3, "plus-minus", ("1.OA.B.4", "1.OA.C.6")),
    Level("plus-minus", "subtraction", (9, 8, -2), stacks(14, 4), 3, "plus-minus", ("2.OA.B.2",)),
    Level("two-digit", "two-digits", (47, 8, -5), stacks(9, 4, lowest=0), 4, "two-digit", ("1.NBT.C.4", "2.NBT.B.5")),
)
LEVELS: Mapping[str, Level] = MappingProxyType({level.name: level for level in _PATH})


def level_named(name: str, sums: str | None = None) -> Level:
    """A level, played with other sums if any are given."""
    if not isinstance(name, str) or name not in LEVELS:
        raise BadInput(Code.PRESET, f"there is no preset {name!r}: choose from {', '.join(LEVELS)}")
    level = LEVELS[name]
    if sums is None or sums == level.sums:
        return level
    check_sums(sums)
    return LEVELS[sums] if sums == "two-digit" else replace(level, sums=sums, max_set=USUAL_MAX_SET[sums])
