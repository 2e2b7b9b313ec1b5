"""Pictures and spoken forms for a teacher's words, from a curated table. There are no guesses."""

from dataclasses import dataclass

from swapfish.words.packs import PACKS, pack
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class Pictured:
    picture: str
    words: tuple[str, ...]


def match(word: str) -> Word:
    """The word as typed, with its picture and spoken form if the table is sure of them."""
    known = next((each for name in PACKS for each in pack(name) if each.word == word.lower()), None)
    return Word(word, known.spoken, known.picture) if known else Word(word, word)


def gallery() -> tuple[Pictured, ...]:
    """Every picture that a teacher can pick, with the words to find it by."""
    return tuple(Pictured(each.picture, (each.word,)) for name in PACKS for each in pack(name) if each.picture)
