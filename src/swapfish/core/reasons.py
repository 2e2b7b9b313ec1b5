"""Every reason that Swapfish gives for a refusal, a warning or a note."""

from enum import Enum, StrEnum, auto
from typing import Self

_OWN = ""
_OF_CAUSE = "(cause)"


class Reason(Enum):
    """One sentence of messages/*/problems.json, where its key is its name in the form `deck-too-small`.

    Each is given its code, which several may share. `_OWN` is the key itself, and `_OF_CAUSE` is for a sentence that
    frames another, and takes that one's code and details.
    """

    _code: str

    def __new__(cls, code: str) -> Self:
        # Numbered, because members with equal values would be one member.
        member = object.__new__(cls)
        member._value_, member._code = len(cls.__members__), code
        return member

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def code(self) -> str:
        return self._code or self.key

    @property
    def frames_a_cause(self) -> bool:
        return self._code == _OF_CAUSE

    # General
    MALFORMED = _OWN
    TECHNICAL = _OWN
    REFUSED_BEFORE = _OWN


class Code(StrEnum):
    """The codes of errors that only a programmer or the command line meets. Their English is where they are raised."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")

    UNREADABLE = auto()
    UNWRITABLE = auto()
