"""What a player can do, and what the whole table sees happen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from swapfish.core.arguments import whole, wholes
from swapfish.core.game import End, Ended


@dataclass(frozen=True, slots=True)
class Ask:
    """`seat` asks `whom` for one card of this value."""

    seat: int
    whom: int
    value: int

    def __post_init__(self) -> None:
        whole(self.value, "the value asked for")


@dataclass(frozen=True, slots=True)
class Lay:
    """`seat` lays a set, given as signed terms in any order."""

    seat: int
    terms: Sequence[int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "terms", wholes(self.terms, "the terms"))


@dataclass(frozen=True, slots=True)
class Skip:
    """`seat` loses its turn. `Game.skipping` gives this together with the lays that must come first."""

    seat: int


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int
    whom: int
    value: int
    caught: bool
    kind: Literal["asked"] = field(default="asked", repr=False)


@dataclass(frozen=True, slots=True)
class Drew:
    """`seat` drew `count` cards, face down."""

    seat: int
    count: int
    kind: Literal["drew"] = field(default="drew", repr=False)


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    terms: tuple[int, ...]
    kind: Literal["laid"] = field(default="laid", repr=False)


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    kind: Literal["skipped"] = field(default="skipped", repr=False)


Move = Ask | Lay | Skip | End
Event = Asked | Drew | Laid | Skipped | Ended
