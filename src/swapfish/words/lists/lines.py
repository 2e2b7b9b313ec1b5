"""Typed lines that no one separator explains: several words on a line, or hints set off in different ways."""

import re
from itertools import pairwise
from unicodedata import normalize

from swapfish.core.reasons import Reason
from swapfish.words.lists.cells import MARKER, is_foreign, unmarked
from swapfish.words.lists.hints import split_hint
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.vocabulary import ENDING, is_known, sounds_like_title, value_of
from swapfish.words.matching import pack_hints
from swapfish.words.word import LONGEST_WORD, shown

Line = tuple[int, str]
Cells = tuple[int, list[str]]

_NUMBER = re.compile(r"(?<!\S)[(\uff08]?(\d{1,3})[.)\uff09\uff0e](?!\d)|([①-⑳])")
_CATEGORY = re.compile(r"([^:\uff1a,\t]{1,40})[:\uff1a](?!\d) ?([^:\t]+[,、][^:\t]+)")
BRACKETS = rf"(?!{ENDING})[(\uff08](?<=\D.)(?=[^()\uff08\uff09\d]{{2,200}}[)\uff09]\s*$)"
# The dots or dashes that lead the eye from a word to its hint.
LEADER = r"(?<![._·・…‥-])(?<!\. )(?:\.{2,99}|(?:\. ){2,99}\.?|[…‥]{1,99}\.{0,2}|[_·・-]{3,99}) {0,9}(?=[^\W_]|[¿¡(])"
_ANY_SEPARATOR = re.compile(
    rf"\t| [-/|\u2013\u2014] |=>|->|::|[=→]|[:;] |(?<=\w\w) {{2,}}(?=\S)| {BRACKETS}|(?=\.{{4}}){LEADER}"
)
_CLOCK = r"\d{1,2}[:\uff1a]\d\d(?: ?[ap]\.?m\b\.?)?"
_FIGURES = (
    re.compile(rf"(?P<hint>{_CLOCK}|\d{{1,4}}) (?P<word>[^\W\d].{{2,99}})"),
    re.compile(rf"(?P<word>[^\W\d].{{2,99}}?)(?<! at)(?<!'s)(?<! is) \(?(?P<hint>{_CLOCK}|\d{{1,4}})\)?"),
)
_ONE_THING = re.compile(
    r"fish and chips|curry and rice|(?:mac|macaroni) and cheese|bread and butter|arts and crafts|hide and seek"
    r"|track and field|rock and roll",
    re.IGNORECASE,
)


def one_a_line(lines: list[str], notes: Notes) -> list[Line]:
    """Each with the number of the line that it came from."""
    numbered = list(enumerate(lines, start=1))
    if any('"' in line for line in lines):
        return numbered
    return [(number, piece) for number, line in _uncategorized(numbered, notes) for piece in _numbered_pieces(line)]


def _numbered_pieces(line: str) -> list[str]:
    """The numbers must rise, as in "1. apple 2. peach", or in two columns, "1. apple 6. peach"."""
    found = list(_NUMBER.finditer(line))
    numbers = [int(normalize("NFKC", each[1] or each[2])) for each in found]
    if len(found) < 2 or line[: found[0].start()].strip() or any(a >= b for a, b in pairwise(numbers)):
        return [line]
    pieces = [line[start:end].strip().rstrip(",;、") for start, end in pairwise([*(e.start() for e in found), None])]
    return [line] if any(MARKER.fullmatch(piece) for piece in pieces) else pieces


def _uncategorized(lines: list[Line], notes: Notes) -> list[Line]:
    """A line such as "Fruits: apple, peach" lists words, but "apple: red, round" gives a hint."""
    found = {number: each for number, line in lines if (each := _CATEGORY.fullmatch(unmarked(line.strip())))}
    if len(found) < 2 or len(found) * 2 < sum(1 for _, line in lines if line.strip()):
        return lines
    labels = [each[1].strip() for each in found.values()]
    items = {number: [item.strip() for item in re.split("[,、]", each[2])] for number, each in found.items()}
    words = [(split_hint(item) or (item,))[0] for each in items.values() for item in each]
    if any(map(is_foreign, words)) or sum(map(is_known, labels)) * 2 > len(labels):
        return lines
    plurals = all(label[:1].isupper() and label.endswith("s") for label in labels) and len(words) >= 3 * len(labels)
    if not plurals and sum(map(is_known, words)) * 2 < len(words):
        return lines
    notes.add(Reason.GROUP_NAMES, names=shown(", ".join(labels), 200))
    listed = []
    for number, line in lines:
        short = _CATEGORY.fullmatch(f"{line.strip()}, ,")
        pieces = without_and(items[number], notes) if number in items else [short[2].rstrip(", ") if short else line]
        listed += [(number, piece) for piece in pieces]
    return listed


def without_and(items: list[str], notes: Notes) -> list[str]:
    """A list that was written as a sentence ends "onion and carrot"."""
    *others, last = items
    if last.startswith("and "):
        return [*others, last.removeprefix("and ")]
    if last.count(" and ") != 1 or is_known(last.rstrip(".")) or _ONE_THING.match(last):
        return items
    notes.add(Reason.TWO_WORDS, text=shown(last))
    return [*others, *last.split(" and ")]


def with_hints(rows: list[Cells]) -> list[Cells]:
    """Parts the lines that the list's separator, if it has one, left whole."""
    whole = {
        place: cells[0].strip()
        for place, (_, cells) in enumerate(rows)
        if len(cells) == 1 and cells[0].strip() and not sounds_like_title(cells[0])
    }
    firsts = [cells[0] for _, cells in rows if len(cells) > 1]
    typed = {
        place: parts
        for place, line in whole.items()
        if (parts := _at_any_separator(unmarked(line)) or _beside_figures(unmarked(line)))
    }
    most = (len(firsts) + len(typed)) * 2 > len(firsts) + len(whole) > 1
    spaced = sum(1 for line in whole.values() if _ends_in_pack_hint(unmarked(line))) * 2 >= len(whole)
    hint_first = sum(map(is_foreign, firsts)) * 2 > len(firsts)
    rows = list(rows)
    for place, line in whole.items():
        text = unmarked(line)
        parts = split_hint(text)
        if not parts and place in typed and (most or is_known(typed[place][0])) and not is_known(text):
            parts = typed[place]
        if parts := parts or (_after_known_word(text) if spaced else None):
            first, second = parts[::-1] if hint_first else parts
            rows[place] = rows[place][0], [line.removesuffix(text) + first, second]
    return rows


def _at_any_separator(text: str) -> tuple[str, str] | None:
    if not (found := _ANY_SEPARATOR.search(text[:500])):
        return None
    word, hint = text[: found.start()].strip(), text[found.end() :].strip()
    hint = hint.removesuffix(")") if found[0].endswith("(") else hint
    return (word, hint) if re.search(r"[^\W\d]{2}", word) and hint else None


def _beside_figures(text: str) -> tuple[str, str] | None:
    """A time of day is a hint, and so is the number that the word spells."""
    for found in filter(None, (pattern.fullmatch(text) for pattern in _FIGURES)):
        if not found["hint"].isdecimal() or int(found["hint"]) == value_of(found["word"]):
            return (found["word"], found["hint"]) if re.search(r"\w{3}", found["word"]) else None
    return None


def _after_known_word(text: str) -> tuple[str, str] | None:
    if len(text) > LONGEST_WORD or is_known(text):
        return None
    cuts = [(text[: space.start()], text[space.end() :]) for space in re.finditer(" ", text)]
    return next((cut for cut in reversed(cuts) if is_known(cut[0]) or len(cuts) == 1), None)


def _ends_in_pack_hint(text: str) -> bool:
    """Only the packs can tell "apple manzana" from "apple pie"."""
    parts = _after_known_word(text)
    return parts is not None and parts[1].casefold() in pack_hints(parts[0])
