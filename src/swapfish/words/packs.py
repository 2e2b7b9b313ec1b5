"""The ready-made packs."""

import csv
from collections.abc import Iterable, Sequence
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


@dataclass(frozen=True, slots=True)
class PackInfo:
    id: str
    topic: Topic
    dialogues: tuple[DialogueName, ...]
    """Those that are good English for all its words. The first is its own."""
    suits: tuple[BookUnit, ...]


def _rows(path: str) -> list[dict[str, Any]]:
    return list(csv.DictReader((files("swapfish.words") / "data" / path).read_text(encoding="utf-8").splitlines()))


_INFO = {
    row["id"]: PackInfo(
        row["id"],
        row["topic"],
        tuple(row["dialogues"].split()),
        tuple(BookUnit(*each.split(": ")) for each in row["suits"].split("; ") if each),
    )
    for row in _rows("packs.csv")
}
PACKS = tuple(_INFO)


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
    # The picture tells two meanings of one word apart.
    known = {
        (text.lower(), each.picture): each.hint
        for name in PACKS
        for each in pack(name, hints)
        for text in (each.word, each.spoken)
    }
    return tuple(replace(each, hint=each.hint or known.get((each.word.lower(), each.picture))) for each in words)
