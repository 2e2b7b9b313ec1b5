"""The words that the reader knows: headings, titles, parts of speech, numbers, and those that have a picture."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from unicodedata import combining, normalize

from swapfish.words.lists.cells import JUDGED_ROWS, Row, narrow, unmarked
from swapfish.words.matching import match
from swapfish.words.word import LONGEST_WORD

# The plural in "potato(es)".
ENDING = r"[(\uff08\[]-?(?:s|es|ies|ves|ren|e?s/e?s)[)\uff09\]]"
_SECOND_FORM = re.compile(r"(.*?([A-Za-z]+)) ?[(\uff08](?:pl\.? )?([A-Za-z ]+)[)\uff09]")
_PLURALS = (
    *(("$", "s"), ("$", "es"), ("$", "ren"), ("y$", "ies"), ("fe?$", "ves")),
    *(("oo", "ee"), ("ouse$", "ice"), ("man$", "men"), ("person$", "people"), ("$", "")),
)
_OPTIONAL = re.compile(r"[(\uff08]([a-z][a-z /]{0,15})[)\uff09] ?([A-Za-z]{2}.*)")
# Where a heading has several words, the earliest of these decides: "example word" is no word.
_HEADINGS = ("other", "copies", "spoken", "hint", "english", "language", "number", "word", "front", "back")
_FILLERS = {"in", "the", "of", "de", "la", "text", "の"}
_TITLE = re.compile(
    r"\b(?:unit|lesson|chapter|week|grade|class|part|section|unidad|lecci[oó]n|tema|semana) ?\d"
    r"|\d(?:st|nd|rd|th) grade\b|\w:$|^([-=*~★☆◆■])\1* ?\w.*\1$"
    r"|\b(?:vocabulary|vocabulario|vocab|word ?list|list of|lista de|flash ?cards) \S|\S (?:vocabulary|vocab|words)$"
    r"|\w (?:word ?list|flash ?cards)|^word ?list$|^(?:name|date|nombre|fecha):? ?__"
    r"|単語(?:リスト|一覧|帳|表|カード)|\d ?年生|第 ?\d+ ?[課章回]|^【.*】$|^[\[《〈][^\[\]]{3,}[\]》〉]$"
)
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "- january february march april may june july august september october november december",
)
_NUMBERS = {name: value for names in _COUNTING for value, name in enumerate(names.split())}
_NUMBERS |= {
    f"{name}ty": 10 * n for n, name in enumerate(["twen", "thir", "for", "fif", "six", "seven", "eigh", "nine"], 2)
}


@lru_cache(maxsize=1_000)
def _plain(text: str) -> str:
    letters = "".join(letter for letter in normalize("NFKD", text[:80].casefold()) if not combining(letter))
    return " ".join(re.sub(r"[_-]", " ", letters).strip(" .:*").split())


@cache
def _terms(kind: str) -> frozenset[str]:
    lines = (files("swapfish.words") / "data" / "list-terms.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(
        _plain(term) for line in lines if line.startswith(f"{kind}: ") for term in line.partition(": ")[2].split(", ")
    )


def _heading(*terms: str) -> str | None:
    return next((kind for kind in _HEADINGS if not _terms(kind).isdisjoint(terms)), None)


def _parts(cell: str) -> list[str]:
    return [
        part for part in _plain(re.sub(r"(?<=[a-z])(?=[A-Z]|\d$)|の", " ", cell[:80])).split() if part not in _FILLERS
    ]


@lru_cache(maxsize=1_000)
def heading_of(cell: str) -> str | None:
    """Also for one with a remark or of several words: "Hint (optional)", "Word / 単語", "word_en"."""
    first, *rest = (part.strip(" .") for part in re.split(r"[()\[\]/]", _plain(cell)))
    if named := _heading(first):
        return "english" if rest and named != "other" and _heading(rest[0]) == "english" else named
    parts = _parts(cell)
    return _heading(*parts) if all(map(_heading, parts)) else None


def is_header(row: Row) -> bool:
    """Two different headings: "English, 英語" is a word and its hint."""
    named = {heading for cell in row.filled[:10] if (heading := heading_of(cell))}
    return len(named) >= 2 and named != {"number", "other"}


def mentions_heading(cell: str) -> bool:
    return _heading(*(part for part in _parts(cell) if len(part) > 2 or not part.isascii())) is not None


def language_columns(rows: Sequence[Row]) -> list[int]:
    """A translator's phrasebook names its languages again in every row."""
    columns = zip(*(row.cells for row in rows[:JUDGED_ROWS]), strict=True) if len(rows[0].cells) > 2 else ()
    named = [[cell for cell in cells if heading_of(cell) in ("english", "language")] for cells in columns]
    return [at for at, cells in enumerate(named) if len(cells) > max(len(set(cells)), 0.6 * len(rows[:JUDGED_ROWS]))]


def is_part_of_speech(cell: str) -> bool:
    parts = [part for part in re.split(r"\s*[.,/&・()\[\]【】<>]\s*", _plain(cell)) if part]
    return bool(parts) and _terms("part-of-speech").issuperset(parts)


def is_topic(cell: str) -> bool:
    return _plain(re.split(r"[(\uff08]", unmarked(cell))[0]) in _terms("topic")


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(normalize("NFKC", text[:200]).lower()))


def without_plural(text: str) -> str:
    """The "leaf" of "leaf (leaves)"."""
    found = _SECOND_FORM.fullmatch(text)
    plurals = (re.sub(*rule, word.lower()) for word in found.group(1, 2) for rule in _PLURALS) if found else ()
    return found[1] if found and found[3].lower() in plurals else text


def without_optional(text: str) -> str:
    """The "apple" of "(an) apple". A "(hot) dog" is no dog, so it loses only its brackets."""
    if not (found := _OPTIONAL.fullmatch(text)):
        return text
    whole, picture = f"{found[1]} {found[2]}", match(found[2]).picture
    return found[2] if picture and match(whole).picture in (None, picture) else whole


@lru_cache(maxsize=1_000)
def is_known(cell: str) -> bool:
    """Figures and single letters have pictures too, but in a list they are seldom the words."""
    text = re.sub(ENDING, "", narrow(unmarked(cell))) if len(cell) <= LONGEST_WORD else ""
    text = without_optional(without_plural(text))
    return sum(map(str.isalpha, text)) > 1 and match(text).picture is not None


def value_of(word: str) -> int | None:
    """The number that "twenty-one", "third" or "March" stands for."""
    total = None
    for part in re.sub(r"^(?:a|the) | and\b| o.?clock$", "", _plain(word)).split():
        if scale := {"hundred": 100, "thousand": 1_000}.get(part):
            total = (total or 1) * scale
        elif (value := _NUMBERS.get(part, _NUMBERS.get(re.sub("ieth$", "y", part).removesuffix("th")))) is None:
            return None
        else:
            total = (total or 0) + value
    return total
