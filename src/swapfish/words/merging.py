"""When two words are one card, and what that card holds."""

import re
from collections.abc import Iterable
from dataclasses import replace

from swapfish.words.word import PHOTO, USUAL_COPIES, Word

_IRREGULAR = {"mice": "mouse", "feet": "foot", "teeth": "tooth", "geese": "goose", "children": "child"}


def added_copies(copies: Iterable[int | None]) -> int | None:
    """Beside a stated number, a blank counts as the usual one. Blanks alone still follow the deck's number."""
    each = list(copies)
    return sum(filter(None, each)) + USUAL_COPIES * (None in each) if any(each) else None


def stem(word: str) -> str:
    """The same for "an apple" and "apples". It is rough, so it only compares words that have one picture."""
    bare = re.sub(r"^(?:an?|the|some|to) ", "", word.casefold())
    return re.sub("v$", "f", re.sub("y$", "i", _IRREGULAR.get(bare, bare).rstrip("es")))


def told_apart(first: Word, second: Word) -> tuple[Word, Word] | None:
    """Two meanings of one spelling, renamed so that a deck can hold both: "orange" and "an orange"."""
    ours = {each.picture for each in (first, second) if each.picture and not each.picture.startswith(PHOTO)}
    if len(ours) < 2 or first.spoken.casefold() == second.spoken.casefold():
        return None
    if second.spoken.casefold() != second.word.casefold():
        return first, replace(second, word=second.spoken)
    return replace(first, word=first.spoken), second
