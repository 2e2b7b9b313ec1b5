"""Pictures and spoken forms for a teacher's words, from a curated table. There are no guesses."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from swapfish.words.packs import PACKS, pack
from swapfish.words.word import Word

_LEAD = re.compile(r"^(an?|the|to) ")
# Hyphens, and the apostrophe that word processors put in.
_PLAIN = str.maketrans("-\u2010\u2019", "  '")


@dataclass(frozen=True, slots=True)
class Pictured:
    picture: str
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Form:
    word: str
    spoken: str
    picture: str
    sure: bool = True


def match(word: str) -> Word:
    """The word as typed, with its picture and spoken form if the table is sure of them."""
    form = _sure_forms().get(_key(word))
    return Word(word, form.spoken, form.picture) if form else Word(word, word)


@cache
def gallery() -> tuple[Pictured, ...]:
    """Every picture that a teacher can pick, with the words to find it by."""
    words: dict[str, list[str]] = {}
    for form in _forms():
        words.setdefault(form.picture, []).append(form.word)
    return tuple(Pictured(picture, tuple(dict.fromkeys(each))) for picture, each in words.items())


def _key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN).split())


@cache
def _sure_forms() -> dict[str, _Form]:
    meanings: dict[str, list[_Form]] = {}
    for form in _forms():
        for text in form.word, form.spoken:
            meanings.setdefault(_key(text), []).append(form)
    return {
        key: forms[0]
        for key, forms in meanings.items()
        if all(form.sure and form.picture == forms[0].picture for form in forms)
    }


def _forms() -> Iterator[_Form]:
    for name in PACKS:
        yield from (_Form(each.word, each.spoken, each.picture) for each in pack(name) if each.picture)
    # The table's first lines explain its notation.
    for line in (files("swapfish.words") / "data" / "table.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            picture, forms = line.split(": ")
            for form in forms.split(", "):
                word, _, spoken = form.removeprefix("?").rpartition(" = ")
                yield _Form(word or _LEAD.sub("", spoken), spoken, picture, sure=not form.startswith("?"))
