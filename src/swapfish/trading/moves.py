"""What a pupil can do, and what the whole class sees happen. The words of a conversation are never public."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from swapfish.core.arguments import check_kind, listed, whole
from swapfish.core.game import End, Ended

Reply = Literal["ok", "no-thanks", "dont-have"]


@dataclass(frozen=True, slots=True)
class Swap:
    """A whole swap at once, as a record holds it: `seat` gives some cards and gets as many from `partner`."""

    seat: int
    partner: int
    gives: Sequence[str]
    gets: Sequence[str]

    def __post_init__(self) -> None:
        object.__setattr__(self, "gives", _cards(self.gives))
        object.__setattr__(self, "gets", _cards(self.gets))


@dataclass(frozen=True, slots=True)
class Join:
    """A late pupil takes the next seat with this hand (see `late_hand`), on the given team or else the smallest."""

    hand: Sequence[str]
    team: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", _cards(self.hand))
        if self.team is not None:
            whole(self.team, "a team")


@dataclass(frozen=True, slots=True)
class Meet:
    """`seat` opens a conversation with `partner`, and speaks first."""

    seat: int
    partner: int


@dataclass(frozen=True, slots=True)
class Want:
    """`seat` says "I want ___."."""

    seat: int
    word: str

    def __post_init__(self) -> None:
        check_kind(self.word, str, "what is wanted", "a word")


@dataclass(frozen=True, slots=True)
class Answer:
    """`seat` says "OK", "No, thanks" or "I don't have ___."."""

    seat: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class Confirm:
    """`seat` agrees to the promised swap. The cards move when both have."""

    seat: int


@dataclass(frozen=True, slots=True)
class Leave:
    """`seat` walks away, and all promises lapse."""

    seat: int


@dataclass(frozen=True, slots=True)
class Met:
    seat: int
    partner: int
    kind: Literal["met"] = field(default="met", repr=False)


@dataclass(frozen=True, slots=True)
class Parted:
    """`seat` walked away from `partner`."""

    seat: int
    partner: int
    kind: Literal["parted"] = field(default="parted", repr=False)


@dataclass(frozen=True, slots=True)
class Swapped:
    """The two exchanged `count` cards each, face down."""

    seat: int
    partner: int
    count: int
    kind: Literal["swapped"] = field(default="swapped", repr=False)


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    kind: Literal["joined"] = field(default="joined", repr=False)


Talk = Meet | Want | Answer | Confirm | Leave
Move = Swap | Join | Talk | End
Event = Met | Parted | Swapped | Joined | Ended


def _cards(cards: Sequence[str]) -> tuple[str, ...]:
    # A bare "egg" means one egg, not three letters.
    words = (cards,) if isinstance(cards, str) else listed(cards, "the cards")
    for word in words:
        check_kind(word, str, "a card", "a word")
    return words
