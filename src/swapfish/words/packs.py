"""The ready-made packs."""

from functools import cache
from importlib.resources import files
from typing import Literal

from swapfish.core.shapes import parse, read
from swapfish.words.word import Word

Hints = Literal["ja", "es"]

PACKS = ("food",)


@cache
def pack(name: str, hints: Hints | None = None) -> tuple[Word, ...]:
    text = (files("swapfish.words") / "data" / f"{name}.json").read_text(encoding="utf-8")
    words: tuple[Word, ...] = read(tuple[Word, ...], parse(text), name)
    return words
