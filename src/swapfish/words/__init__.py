"""Private. The packs of words that the Trading Game is played with."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from swapfish.core.shapes import parse, read


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    spoken: str
    """As it follows "I want": "an apple", "grapes", "milk"."""
    picture: str
    """The name of a file in `swapfish/pictures`."""


@cache
def pack(name: str) -> tuple[Word, ...]:
    text = (files(__name__) / "packs" / f"{name}.json").read_text(encoding="utf-8")
    words: tuple[Word, ...] = read(tuple[Word, ...], parse(text), name)
    return words
