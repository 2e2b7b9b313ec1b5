"""What reading a teacher's list gives."""

from dataclasses import dataclass, field
from typing import Literal

from swapfish.core.errors import Problem
from swapfish.words.word import Word

Column = Literal["word", "hint", "copies", "spoken", "skip"]
Reading = Literal[
    "word", "skip", "joined", "paired", "single", "cleaned", "typed", "hints", "copies", "words", "swapped"
]


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something that could as well be read another way. To get that, read again with the key and an alternative."""

    note: Problem
    key: str
    """A row's number, or a name for something about the whole list."""
    alternatives: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class Layout:
    """What each column of the table holds, and whether its first row only names the columns."""

    columns: tuple[Column, ...]
    header: bool


@dataclass(frozen=True, slots=True)
class Listing:
    sample: tuple[tuple[str, ...], ...]
    """The table's first few rows, header included, each with a cell for every column of the layout."""
    layout: Layout
    words: tuple[Word, ...]
    notes: tuple[str, ...]
    """A sentence for every row or column that was left out, merged or changed."""
    title: str | None = None
    """A title that stood above the list."""
    sheets: tuple[str, ...] = ()
    """A workbook's sheets, less those that are empty."""
    sheet: str | None = None
    """The one that was read."""
    note_problems: tuple[Problem, ...] = ()
    """The same notes, as data."""
    doubts: tuple[Doubt, ...] = ()
    """Their notes are among the others."""
    meanings: dict[str, tuple[Word, ...]] = field(default_factory=dict)
    """For each word that has several, the cards that could stand in its place."""
