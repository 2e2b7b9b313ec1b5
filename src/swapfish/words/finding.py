"""Which packs a teacher is looking for: by topic or word in her language, or by book and unit."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import get_args
from unicodedata import normalize

from swapfish.messages import catalog, languages
from swapfish.words.dialogues import Dialogue
from swapfish.words.packs import KEYWORDS, PACKS, Hints, PackInfo, pack, pack_info
from swapfish.words.script import script_for
from swapfish.words.word import Word

SAMPLE_WORDS = 4
LONGEST_SEARCH = 200

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_IGNORED = re.compile("[\u0300-\u036f'\u2019.]")
# A number belongs to the word before it, so that "Try 2" is not "Try 1, Unit 2".
_TERM = re.compile(r"([^\W\d]+)\W*(\d+)?|(\d+)")
_SPELLINGS = (
    (r"れっつ\W*とらい|letstry", "lets try"),
    (r"ゆにっと|unidad|\bu(?=\W*\d)", " unit"),
    (r"(try\W*\d)\W+(?=\d)", r"\1 unit"),
)
_SMALL_WORDS = {"the", "of", "and", "in", "el", "la", "los", "las", "de", "del", "y"}


@dataclass(frozen=True, slots=True)
class FoundPack:
    pack: PackInfo
    size: int
    sample: tuple[Word, ...]
    sentence: str
    """Its dialogue's request, for its first word."""


def find_packs(text: str, hints: Hints | None = None) -> tuple[FoundPack, ...]:
    """Those that fit every word of the text, best first."""
    wanted = set(_terms([text[:LONGEST_SEARCH]]))
    ranks = {name: _rank(name, wanted) for name in PACKS}
    found = sorted((name for name in PACKS if ranks[name] is not None), key=lambda name: ranks[name] or 0)
    return tuple(_found(name, hints) for name in found)


def _found(name: str, hints: Hints | None) -> FoundPack:
    info, words = pack_info(name), pack(name, hints)
    script = script_for(Dialogue(info.dialogues[0]), words[:1])
    return FoundPack(info, len(words), words[:SAMPLE_WORDS], script.filled.request[words[0].word])


def _rank(name: str, wanted: set[str]) -> int | None:
    total = 0
    for term in wanted:
        ranks = (rank for rank, terms in enumerate(_described(name)) if any(_fits(term, each) for each in terms))
        if (best := next(ranks, None)) is None:
            return None
        total += best
    return total


def _fits(wanted: str, term: str) -> bool:
    if wanted[-1].isdigit():
        return wanted == term
    # Japanese has no spaces, so a word may begin anywhere.
    return term.startswith(wanted) if wanted.isascii() else wanted in term


@cache
def _described(name: str) -> tuple[set[str], ...]:
    """The terms that find a pack, from the most telling to the least."""
    info, texts = pack_info(name), [catalog(language, "teacher") for language in languages()]
    groups = (
        (name, *(each["packs"][name] for each in texts)),
        (KEYWORDS[name], *(text for each in info.suits if each.has_words for text in (each.book, each.unit))),
        (text for each in info.suits for text in (each.book, each.unit)),
        (each["topics"][info.topic] for each in texts),
        (text for hints in get_args(Hints) for each in pack(name, hints) for text in (each.word, each.hint or "")),
    )
    return tuple(set(_terms(group)) for group in groups)


def _terms(texts: Iterable[str]) -> Iterable[str]:
    for text in texts:
        plain = normalize("NFC", _IGNORED.sub("", normalize("NFKD", text))).casefold().translate(_HIRAGANA)
        for typed, usual in _SPELLINGS:
            plain = re.sub(typed, usual, plain)
        yield from (term for parts in _TERM.findall(plain) if (term := "".join(parts)) not in _SMALL_WORDS)
