"""Checks on JSON that anyone may have sent. They cost little, and come before any work on it."""

import re
from collections.abc import Iterator

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, quoted

DEEPEST = 32
MOST_VALUES = 200_000
LONGEST_TEXT = 1_000
"""Normalizing a run of combining marks takes time by the square of its length."""

# In a real file an object comes with more bytes than this, and so does a list. Parsed, neither is small.
_OBJECT_BYTES, _LIST_BYTES, _SPARE_BYTES = 16, 5, 1_000_000
HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
# What people type is mended or refused further in, where the message can name the word or the deck.
_TYPED = frozenset(("name", "title", "word", "spoken", "hint"))


def check_crowding(data: bytes) -> None:
    """Before parsing, so that no JSON takes much more memory for its size than a real export does."""
    if data.count(b"{") * _OBJECT_BYTES + data.count(b"[") * _LIST_BYTES > len(data) + _SPARE_BYTES:
        raise BadInput(Reason.MALFORMED, fault="the JSON is crowded with lists or objects that hold next to nothing")


def check_depth(value: Json) -> None:
    for _ in _levels(value):
        pass


def is_plainly_small(text: str) -> bool:
    """Whether this JSON, as an ordinary move's is, is too short and simple for `check_json` to find a fault."""
    simple = len(text) <= LONGEST_TEXT and text.isascii() and "\\" not in text
    return simple and text.count("{") + text.count("[") < DEEPEST


def check_json(value: Json, longest_text: int = LONGEST_TEXT) -> None:
    """Its depth, its number of values, and each of its texts."""
    values = 0
    for level in _levels([value]):
        if (values := values + sum(map(len, level))) > MOST_VALUES:
            raise BadInput(Reason.TOO_MANY_VALUES, most=MOST_VALUES)
        for holder in level:
            for key, item in holder.items() if type(holder) is dict else enumerate(holder):
                if type(key) is str:
                    check_text(key)
                if type(item) is str:
                    check_text(item, longest_text, typed=key in _TYPED)


def check_text(text: str, longest: int = LONGEST_TEXT, *, typed: bool = False) -> None:
    if len(text) > longest:
        what = Problem.of(Reason.THE_TEXT, text=quoted(text[:40]))
        raise BadInput(Reason.TOO_LONG, what=what, length=len(text), most=longest)
    if not (typed or text.isascii()) and HALF_CHARACTER.search(text):
        raise broken(text)


def broken(text: str) -> BadInput:
    """JSON can spell half of an emoji, which UTF-8 cannot carry."""
    return BadInput(Reason.BROKEN_TEXT, text=quoted(text[:40]))


def _levels(value: Json) -> Iterator[list[Json]]:
    """The lists and objects at each depth."""
    level = [value] if type(value) in (dict, list) else []
    for _ in range(DEEPEST + 1):
        if not level:
            return
        yield level
        items = (holder.values() if type(holder) is dict else holder for holder in level)
        level = [item for some in items for item in some if type(item) in (dict, list)]
    raise BadInput(Reason.MALFORMED, fault="the JSON is nested too deeply")
