"""The ready-made packs."""

import csv
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.words.word import Word

Hints = Literal["ja", "es"]

PACKS = ("food", "animals", "things", "actions", "pizza", "parfait", "sports", "colors")


@cache
def pack(name: str, hints: Hints | None = None) -> tuple[Word, ...]:
    if name not in PACKS:
        raise BadInput(Code.UNKNOWN_PACK, f"unknown pack {name!r}: the packs are {', '.join(PACKS)}")
    text = (files("swapfish.words") / "data" / "packs" / f"{name}.csv").read_text(encoding="utf-8")
    return tuple(
        Word(row["word"], row["spoken"], row["picture"], row[hints] if hints else None)
        for row in csv.DictReader(text.splitlines())
    )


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
