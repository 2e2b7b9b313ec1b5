"""What each child's steps in one game come to.

A game's tallies are kept as text beside its evidence, so that a report on a year reads no steps. They are never
exported, and those of another version are worked out again.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from swapfish.progress.learning import Terms

VERSION = 1


class FactTally(NamedTuple):
    terms: Terms
    counts: Sequence[int]
    """Asks, then lays: unaided, helped, missed. All are 0 if it was only passed over, or laid automatically."""
    first: int
    """Milliseconds after the deal."""
    last: int
    streak: int
    """The turns in which it was found unaided since the last stumble."""
    stumbled: bool
    """Whether it was missed or helped."""
    found: bool = False
    """Whether the child came to it with no hint."""
    asking: float = 0
    """The weight of the asks."""
    laying: float = 0
    odd: int = 0
    """Asks that completed nothing, made while holding a card of it."""


class Asks(NamedTuple):
    """A child's unaided asks in one game. Those for the other half of a double are in no count."""

    weight: float = 0
    useful: int = 0
    held: int = 0
    """Of no use, and for a number in the child's own hand."""
    stray: int = 0
    """The others of no use."""


class SumsTally(NamedTuple):
    target: int
    sums: str
    max_set: int | None
    pairs: Sequence[int]
    """The greater card of each that the deck could make."""
    facts: Sequence[FactTally]
    asks: Asks
    sets: Sequence[Terms]
    wrong: Sequence[Terms]
    """The wrong sums that the child made, as they were tried."""


class TalkTally(NamedTuple):
    rounds: int
    class_rounds: int
    talks: int
    approached: int
    swaps: int
    words: dict[str, int]
    partners: dict[str, int]
    sentences: dict[str, int]


class Tally(NamedTuple):
    animal: str
    sums: Sequence[SumsTally]
    talk: TalkTally | None


class Tallied(NamedTuple):
    """One game."""

    opened_at: int
    dealt_at: int
    at: int
    """Of its last step."""
    tallies_json: str
    """Left as text until its turn: holding a year's at once would keep the garbage collector busy for seconds."""

    @property
    def tallies(self) -> list[Tally]:
        """As plain lists."""
        return list(json.loads(self.tallies_json))

    def stored(self) -> str:
        return f"{VERSION} {self.at} {self.tallies_json}"


def from_stored(opened_at: int, dealt_at: int, text: str) -> Tallied | None:
    """`None` for another version's."""
    if not text.startswith(f"{VERSION} "):
        return None
    _, at, tallies = text.split(" ", 2)
    return Tallied(opened_at, dealt_at, int(at), tallies)


def only_pairs(sums: str, max_set: int | None) -> bool:
    return sums == "add" and max_set == 2
