"""Telling a teacher which of her characters cannot be printed, and where."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

from swapfish.core.shapes import quoted

MOST_REPORTED = 5


def listed(faults: Iterable[tuple[str | None, str]]) -> str:
    """The first few, or nothing if there are none. A fault is a character, if one alone is to blame, and its place."""
    first = list(islice(faults, MOST_REPORTED + 1))
    places = [f"{_named(character)} in {place}" for character, place in first[:MOST_REPORTED]]
    return "; ".join(places) + ("; and others" if len(first) > MOST_REPORTED else "")


def _named(character: str | None) -> str:
    if character is None:
        return "the letters and their marks together"
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{quoted(character)} ({name})" if character.isprintable() else name
