"""Telling a teacher which of her characters cannot be printed, and where."""

from collections.abc import Iterable
from functools import reduce
from itertools import islice

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.core.shapes import quoted

MOST_REPORTED = 5


def listed(faults: Iterable[tuple[str | None, Problem]]) -> Problem | None:
    """The first few, or nothing if there are none. A fault is a character, if one alone is to blame, and its place."""
    first = list(islice(faults, MOST_REPORTED + 1))
    if not first:
        return None
    places = (_named(character, place) for character, place in first[:MOST_REPORTED])
    joined = reduce(lambda before, place: Problem.of(Reason.AND_ALSO, first=before, second=place), places)
    return Problem.of(Reason.AND_OTHERS, places=joined) if len(first) > MOST_REPORTED else joined


def _named(character: str | None, place: Problem) -> Problem:
    if character is None:
        return Problem.of(Reason.MARKS_IN, place=place)
    number = f"U+{ord(character):04X}"
    shown = f"{quoted(character)} ({number})" if character.isprintable() else number
    return Problem.of(Reason.CHARACTER_IN, character=shown, place=place)
