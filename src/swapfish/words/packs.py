"""The ready-made packs."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.words.dialogues import I_WANT, Dialogue, DialogueName
from swapfish.words.word import Word

Hints = Literal["ja", "es"]
Topic = Literal["basics", "food", "animals", "school", "people", "home", "places", "time", "nature", "play"]


@dataclass(frozen=True, slots=True)
class BookUnit:
    book: str
    unit: str
    has_words: bool
    """Whether the pack holds the unit's words. If not, it only shares the unit's topic."""


@dataclass(frozen=True, slots=True)
class PackInfo:
    id: str
    topic: Topic
    dialogues: tuple[DialogueName, ...]
    """Those that are good English for all its words. The first is its own."""
    suits: tuple[BookUnit, ...]


def _rows(path: str) -> list[dict[str, Any]]:
    return list(csv.DictReader((files("swapfish.words") / "data" / path).read_text(encoding="utf-8").splitlines()))


def _units(listed: str, *, has_words: bool) -> Iterator[BookUnit]:
    for each in filter(None, listed.split("; ")):
        book, unit = each.split(": ")
        yield BookUnit(book, unit, has_words)


_INDEX = _rows("packs.csv")
_INFO = {
    row["id"]: PackInfo(
        row["id"],
        row["topic"],
        tuple(row["dialogues"].split()),
        (*_units(row["words_of"], has_words=True), *_units(row["topic_of"], has_words=False)),
    )
    for row in _INDEX
}
PACKS = tuple(_INFO)
# Only these feed the matcher and reserve their names: a later pack must not change a teacher's lists or decks.
FIRST_PACKS = PACKS[:8]
KEYWORDS: dict[str, str] = {row["id"]: row["keywords"] for row in _INDEX}
"""What else a teacher may call a pack, in any language."""


def pack_info(name: str) -> PackInfo:
    if name not in _INFO:
        raise BadInput(Code.UNKNOWN_PACK, f"unknown pack {name!r}: the packs are {', '.join(PACKS)}")
    return _INFO[name]


@cache
def pack(name: str, hints: Hints | None = None) -> tuple[Word, ...]:
    return tuple(
        Word(row["word"], row["spoken"], row["picture"], row[hints] if hints else None)
        for row in _rows(f"packs/{pack_info(name).id}.csv")
    )


def dialogue_for(name: str, own_words: Sequence[Word] | None) -> Dialogue:
    """The one that is spoken until another is chosen: the pack's, unless other words have taken its place."""
    return Dialogue(_INFO[name].dialogues[0]) if own_words is None and name in _INFO else I_WANT


def hinted(words: Iterable[Word], hints: Hints) -> tuple[Word, ...]:
    """Words with no hint take the packs'."""
    # The picture tells two meanings of one word apart, and the earlier pack wins.
    known = {
        (text.lower(), each.picture): each.hint
        for name in reversed(PACKS)
        for each in pack(name, hints)
        for text in (each.word, each.spoken)
    }
    return tuple(replace(each, hint=each.hint or known.get((each.word.lower(), each.picture))) for each in words)
