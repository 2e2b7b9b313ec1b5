"""The ready-made packs."""

import csv
from functools import cache
from importlib.resources import files
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.words.word import Word

Hints = Literal["ja", "es"]

PACKS = ("food", "animals", "things", "actions", "pizza", "parfait", "sports", "colors")


@cache
def pack(name: str, hints: Hints | None = None) -> tuple[Word, ...]:
    if name not in PACKS:
        raise BadInput("unknown-pack", f"unknown pack {name!r}: the packs are {', '.join(PACKS)}")
    text = (files("swapfish.words") / "data" / "packs" / f"{name}.csv").read_text(encoding="utf-8")
    return tuple(
        Word(row["word"], row["spoken"], row["picture"], row[hints] if hints else None)
        for row in csv.DictReader(text.splitlines())
    )
