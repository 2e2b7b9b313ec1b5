"""Pictures and spoken forms for a teacher's words, from a curated table. There are no guesses."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import get_args

from swapfish.words.packs import FIRST_PACKS, PACKS, Hints, hinted, pack
from swapfish.words.word import Word

_LEAD = re.compile(r"^(an?|the|to) ")
_NOT_PICTURED = re.compile(r"^(some|to go to|to be(?= an? )) ")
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
    """Empty for a meaning that has none."""
    sure: bool = True


def match(word: str, hint: str = "") -> Word:
    """The word as typed, with its picture and spoken form if the table, or else the hint, makes them sure."""
    said = unframed(word)
    key = search_key(said)
    form = _sure_forms().get(key)
    if hint and (not form or is_ambiguous(said) or _listed_meaning(key, hint)):
        form = _meant(key, hint) or form
    if form:
        return Word(word, form.spoken if said == word else said, form.picture or None)
    form = _sure_forms().get(_NOT_PICTURED.sub("", key))
    return Word(word, said, form.picture if form else None)


def unframed(text: str) -> str:
    """Without the "I want" that the game puts before every word."""
    found = _FRAME.fullmatch(text)
    if not found:
        return text
    return found[1] + "." if re.search(r"\.\w$", found[1]) and text.endswith(".") else found[1]


def is_ambiguous(word: str) -> bool:
    key = search_key(word).removeprefix("some ")
    forms = _meanings().get(key, ())
    return len({form.picture for form in forms}) > 1 or (bool(forms) and key not in _sure_forms())


def meanings(word: str, hints: Hints | None = None, hint: str = "") -> tuple[Word, ...]:
    """What to ask the teacher to choose from, if the word has several meanings and her hint settles none."""
    said = unframed(word)
    key = search_key(said).removeprefix("some ")
    if not is_ambiguous(said) or (hint and _meant(key, hint)):
        return ()
    found: dict[str, Word] = {}
    for form in sorted(_meanings()[key], key=lambda form: not form.sure):
        spoken = form.spoken if said == word and key == search_key(said) else said
        found.setdefault(form.picture, Word(word, spoken, form.picture))
    return hinted(found.values(), hints) if hints else tuple(found.values())


def pack_hints(word: str) -> set[str]:
    return {(each.hint or "").casefold() for each in _translated().get(search_key(word), ())}


def _meant(key: str, hint: str) -> _Form | None:
    """The one meaning that has this hint in the packs. "pollo" is the bird and the meat, so it decides nothing."""
    if listed := _listed_meaning(key, hint):
        return listed
    given = _parts(hint)
    meant = [each for each in _translated().get(key, ()) if search_key(each.hint or "") in given]
    if len({each.picture for each in meant}) != 1 or not meant[0].picture:
        return None
    return _Form(meant[0].word, meant[0].spoken, meant[0].picture)


def _parts(hint: str) -> set[str]:
    # The packs are for children, so they spell this ending in kana.
    return {search_key(part).replace("色", "いろ") for part in re.split(r"[,;/、()\uff08\uff09]", hint)}


def _listed_meaning(key: str, hint: str) -> _Form | None:
    """The one meaning that has this hint in data/meanings.csv, unless the hint also names another of the packs'."""
    given = _parts(hint)
    meant = {form for form, hints in _hinted_meanings().get(key, ()) if hints & given}
    packed = {each.picture for each in _translated().get(key, ()) if search_key(each.hint or "") in given}
    return meant.pop() if len(meant) == 1 and packed <= {form.picture for form in meant} else None


@cache
def _hinted_meanings() -> dict[str, list[tuple[_Form, set[str]]]]:
    found: dict[str, list[tuple[_Form, set[str]]]] = {}
    text = (files("swapfish.words") / "data" / "meanings.csv").read_text(encoding="utf-8")
    for row in csv.DictReader(text.splitlines()):
        form, hints = _Form(row["word"], row["spoken"], row["picture"]), set(map(search_key, row["hints"].split()))
        for key in {search_key(form.word), search_key(form.spoken)}:
            found.setdefault(key, []).append((form, hints))
    return found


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
    plain = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())
    # A capital letter and a small one are different cards.
    return plain if len(plain) == 1 else plain.casefold()


@cache
def _meanings() -> dict[str, list[_Form]]:
    meanings: dict[str, list[_Form]] = {}
    for form in _forms():
        for text in form.word, form.spoken:
            meanings.setdefault(search_key(text), []).append(form)
    return meanings


@cache
def _sure_forms() -> dict[str, _Form]:
    """A doubtful form casts doubt on its own picture. With another picture, it is only a second meaning."""
    found = {}
    for key, forms in _meanings().items():
        sure = [form for form in forms if form.sure]
        pictures = {form.picture for form in sure}
        if len(pictures) == 1 and all(form.sure for form in forms if form.picture in pictures):
            found[key] = sure[0]
    return found


def _forms() -> Iterator[_Form]:
    for name in FIRST_PACKS:
        yield from (_Form(each.word, each.spoken, each.picture) for each in pack(name) if each.picture)
    # The table's first lines explain its notation.
    for line in (files("swapfish.words") / "data" / "table.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            picture, forms = line.split(": ")
            for form in forms.split(", "):
                word, _, spoken = form.removeprefix("?").rpartition(" = ")
                yield _Form(word or _LEAD.sub("", spoken), spoken, picture, sure=not form.startswith("?"))
