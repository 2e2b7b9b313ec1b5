"""A table's rows, and what the text of one cell can be: a number, a bullet, a word in the Latin alphabet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from unicodedata import name, normalize

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.words.lists.notes import Notes
from swapfish.words.word import shown

MOST_ROWS = 10_000
MOST_COLUMNS = 50
JUDGED_ROWS = 200
# Far more than a card takes. Normalizing a longer run of accents can take minutes.
LONGEST_CELL = 1_000

CONTROL = re.compile(r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_UNSEEN = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}

# "1." "2)" "(3)", circled numbers, bullets (Word's too) and check boxes. "3.5 inches" and "-ing" are words.
MARKER = re.compile(
    r"(?:[(\uff08\[]?\d{1,4}[)\uff09\]]\.?|\d{1,4}[.\uff0e](?!\d)|[\u2460-\u249b\u2776-\u2793\u3251-\u325f\u32b1-\u32bf]\.?"
    r"|[•‣◦⁃·・･●○■□▪▫◆◇▶►➢➤★☆✓✔☐☑\uf0a7\uf0b7\uf0d8]|(?:[-*] )?\[[ xX]\]|[-*+\u2013\u2014](?= |$)) ?"  # noqa: RUF001
)
_NUMBER = re.compile(
    r"(?:[x×#]|no\.? ?)? ?(\d{1,9})(?:[.,]0{0,2})? ?"
    r"(?:[x×)]|cop(?:y|ies|ias?)|cards?|cartas?|tarjetas?|pcs|枚|まい|個|部)?"
)


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """Its line in the text or its row in the sheet, from 1."""
    cells: tuple[str, ...]
    apart: bool = False
    """Whether there is more space above it than above most rows."""

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(cell for cell in self.cells if cell)

    @property
    def text(self) -> str:
        return shown(", ".join(self.filled))


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[Row, ...]
    notes: Notes
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    paged: bool = False
    """Whether dots lead to a number at the end of most rows, as in an index."""


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if test(cell)) / len(cells) if cells else 0


def check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise BadInput(Reason.TOO_MANY_ROWS, most=MOST_ROWS)
    if columns > MOST_COLUMNS:
        raise BadInput(Reason.TOO_MANY_COLUMNS, most=MOST_COLUMNS)


def tidy(text: str) -> str:
    """Without what cannot be seen, and with one spelling for each accent."""
    return normalize("NFC", " ".join(_UNSEEN.sub("", CONTROL.sub("", text)).split())[:LONGEST_CELL])


def narrow(text: str) -> str:
    """Japanese keyboards type English in full-width letters."""
    return text.translate(_NARROW) if is_latin(text) or text.isdecimal() else text


def unmarked(text: str) -> str:
    found = MARKER.match(text)
    return text[found.end() :] or text if found else text


def number_in(text: str) -> int | None:
    found = _NUMBER.fullmatch(normalize("NFKC", text).lower())
    return int(found[1]) if found else None


def is_number(text: str) -> bool:
    return number_in(text) is not None


def is_latin(text: str) -> bool:
    if text.isascii():
        return any(map(str.isalpha, text))
    letters = [letter for letter in text[:100] if letter.isalpha()]
    return bool(letters) and all(letter.isascii() or "LATIN" in name(letter, "") for letter in letters)


def is_foreign(text: str) -> bool:
    """In another script, so more likely a hint than an English word."""
    return not is_latin(text) and any(letter.isalpha() for letter in text[:100])
