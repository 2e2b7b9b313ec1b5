"""Private. The ladder of ready levels, easiest first. Standards are those of the Common Core for mathematics."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.gofish.rules import PRESETS, USUAL_MAX_SET, Rules, check_sums, stacks


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    target: int
    deck: tuple[int, ...]
    max_set: int | None
    sums: str
    skill: str
    standards: tuple[str, ...]

    @property
    def rules(self) -> Rules:
        return Rules(self.target, self.max_set, self.sums)


def _preset(name: str, skill: str, standards: tuple[str, ...]) -> Level:
    return Level(name, PRESETS[name].target, PRESETS[name].deck, None, "add", skill, standards)


_LADDER = (
    Level("pairs-to-5", 5, stacks(4, 9), 2, "add", "Pairs that make 5", ("K.OA.A.3", "K.OA.A.5")),
    Level("pairs-to-10", 10, stacks(9, 4), 2, "add", "Pairs that make 10", ("K.OA.A.3", "K.OA.A.4")),
    _preset("standard", "Two or more numbers that make 10", ("1.OA.B.3", "1.OA.C.6")),
    _preset("uno", "Two or more numbers that make 10, in a longer game", ("1.OA.B.3", "1.OA.C.6")),
    _preset("rook", "Adding past 10, and finding the missing number", ("1.OA.C.6", "1.OA.D.8")),
    Level("pairs-to-20", 20, stacks(19, 2), 2, "add", "Pairs that make 20", ("1.OA.D.8", "2.OA.B.2")),
    Level("plus-minus-10", 10, stacks(9, 4), 3, "plus-minus", "Adding and subtracting to 10", ("1.OA.B.4", "1.OA.C.6")),
    Level("plus-minus", 15, stacks(14, 4), 3, "plus-minus", "Adding and subtracting to 15", ("2.OA.B.2",)),
    Level(
        "two-digit",
        50,
        stacks(9, 4, lowest=0),
        4,
        "two-digit",
        "Place value, and adding and subtracting within 100",
        ("1.NBT.C.4", "2.NBT.B.5"),
    ),
)
LEVELS: Mapping[str, Level] = MappingProxyType({level.name: level for level in _LADDER})


def level_named(name: str, sums: str | None = None) -> Level:
    """A level, played with other sums if any are given."""
    if not isinstance(name, str) or name not in LEVELS:
        raise BadInput(Code.PRESET, f"there is no preset {name!r}: choose from {', '.join(LEVELS)}")
    level = LEVELS[name]
    if sums is None or sums == level.sums:
        return level
    check_sums(sums)
    return LEVELS[sums] if sums == "two-digit" else replace(level, sums=sums, max_set=USUAL_MAX_SET[sums])
