"""Pictures and spoken forms for a teacher's words, from a curated table. There are no guesses."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import get_args

from swapfish.words.packs import PACKS, Hints, pack
from swapfish.words.word import Word

_LEAD = re.compile(r"^(an?|the|to) ")
_FRAME = re.compile(r"I(?: want| would like|['\u2019]d like) (\w.*?)[.!]?", re.IGNORECASE)
# Hyphens, and the apostrophe that word processors put in.
_PLAIN = str.maketrans("-\u2010\u2019", "  '")


@dataclass(frozen=True, slots=True)
class Pictured:
    picture: str
    words: tuple[str, ...]
    hints: tuple[str, ...]
    """Its names in the other languages, where a pack has them."""


@dataclass(frozen=True, slots=True)
class _Form:
    word: str
    spoken: str
    picture: str
    sure: bool = True


def match(word: str, hint: str = "") -> Word:
    """The word as typed, with its picture and spoken form if the table, or else the hint, makes them sure."""
    said = unframed(word)
    key = search_key(said)
    form = _sure_forms().get(key) or (_meant(key, hint) if hint else None)
    if form:
        return Word(word, form.spoken if said == word else said, form.picture)
    form = _sure_forms().get(key.removeprefix("some "))
    return Word(word, said, form.picture if form else None)


def unframed(text: str) -> str:
    """Without the "I want" that the game puts before every word."""
    found = _FRAME.fullmatch(text)
    if not found:
        return text
    return found[1] + "." if re.search(r"\.\w$", found[1]) and text.endswith(".") else found[1]


def is_ambiguous(word: str) -> bool:
    key = search_key(word).removeprefix("some ")
    return key in _meanings() and key not in _sure_forms()


def pack_hints(word: str) -> set[str]:
    return {(each.hint or "").casefold() for each in _translated().get(search_key(word), ())}


def _meant(key: str, hint: str) -> _Form | None:
    """The one meaning that has this hint in the packs. "pollo" is the bird and the meat, so it decides nothing."""
    # The packs are for children, so they spell this ending in kana.
    given = {search_key(part).replace("色", "いろ") for part in re.split(r"[,;/、()\uff08\uff09]", hint)}
    meant = [each for each in _translated().get(key, ()) if search_key(each.hint or "") in given]
    if len({each.picture for each in meant}) != 1 or not meant[0].picture:
        return None
    return _Form(meant[0].word, meant[0].spoken, meant[0].picture)


@cache
def _translated() -> dict[str, list[Word]]:
    words: dict[str, list[Word]] = {}
    for each in (each for name in PACKS for hints in get_args(Hints) for each in pack(name, hints)):
        for text in each.word, each.spoken:
            words.setdefault(search_key(text), []).append(each)
    return words


@cache
def gallery() -> tuple[Pictured, ...]:
    """Every picture that a teacher can pick, with the words to find it by."""
    words: dict[str, list[str]] = {}
    for form in _forms():
        words.setdefault(form.picture, []).append(form.word)
    hints: dict[str | None, dict[str, None]] = {}
    for each in (each for name in PACKS for language in get_args(Hints) for each in pack(name, language)):
        if each.hint:
            hints.setdefault(each.picture, {})[each.hint] = None
    return tuple(
        Pictured(picture, tuple(dict.fromkeys(names)), tuple(hints.get(picture, ())))
        for picture, names in words.items()
    )


def search_key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN).split())


@cache
def _meanings() -> dict[str, list[_Form]]:
    meanings: dict[str, list[_Form]] = {}
    for form in _forms():
        for text in form.word, form.spoken:
            meanings.setdefault(search_key(text), []).append(form)
    return meanings


@cache
def _sure_forms() -> dict[str, _Form]:
    return {
        key: forms[0]
        for key, forms in _meanings().items()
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
