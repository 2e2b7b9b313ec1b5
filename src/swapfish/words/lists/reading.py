"""From a table to words, stage by stage. Whatever is left out, merged or changed on the way gets a note."""

from collections.abc import Sequence
from typing import cast, get_args

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Code, Reason
from swapfish.words.listing import Column, Layout, Listing
from swapfish.words.lists.cells import Row, Table, tidy
from swapfish.words.lists.cleaning import COMMENT
from swapfish.words.lists.columns import groups, guess_columns
from swapfish.words.lists.entries import english_first, entries, merged, unnumbered
from swapfish.words.lists.hints import is_mixed
from swapfish.words.lists.rows import classified
from swapfish.words.lists.shaping import shaped, squared
from swapfish.words.lists.vocabulary import heading_of
from swapfish.words.matching import is_ambiguous
from swapfish.words.word import LONGEST_HINT, LONGEST_WORD, check_words, shown

SAMPLE_ROWS = 6
NAMED_WORDS = 20

_CHOSEN_TWICE = {
    "hint": Reason.TWO_HINT_COLUMNS,
    "copies": Reason.TWO_COPIES_COLUMNS,
    "spoken": Reason.TWO_SPOKEN_COLUMNS,
}


def columns_of(text: str) -> tuple[Column, ...]:
    """From their names with commas between, such as "skip,word,hint"."""
    names = tuple(name.strip().lower() for name in text.split(","))
    for name in names:
        if name not in get_args(Column):
            raise BadInput(Code.COLUMNS, f"{shown(name)} is no kind of column: use {', '.join(get_args(Column))}")
    return cast(tuple[Column, ...], names)


def read_table(table: Table, columns: tuple[Column, ...] | None = None, headed: bool | None = None) -> Listing:
    """What is not given is guessed. The columns are those of the sample: the table's own, less any that are empty."""
    notes = table.notes
    rows, underlined = shaped(table.rows, notes)
    if not rows:
        raise BadInput(Reason.EMPTY_LIST)
    titles, header, body = classified(rows, underlined, headed, notes)
    if not body:
        raise BadInput(Reason.ONLY_A_HEADER, text=(header or rows[0]).text)
    rows = squared([header, *body] if header else body)
    header, body = (rows[0], rows[1:]) if header else (None, rows)
    body = english_first(unnumbered(body, notes))
    width = len(body[0].cells)
    columns = guess_columns(header, body, notes, paged=table.paged) if columns is None else _fitted(columns, width)
    for place, column in enumerate(columns):
        if column == "skip" and (filled := [row.cells[place] for row in rows if row.cells[place]]):
            notes.add(Reason.COLUMN_LEFT_OUT, column=place + 1, text=shown(", ".join(filled[:3])))
    words = merged(list(entries(body, columns, notes)), notes)
    if not words:
        raise BadInput(Reason.NO_ROW_HAS_A_WORD, note=notes.problems[-1])
    check_words(words)
    if mixed := [each.word for each in words if is_mixed(each.word)]:
        notes.add(Reason.MIXED_SCRIPTS, words=_named(mixed))
    if unsure := [each.word for each in words if not each.picture and is_ambiguous(each.word)]:
        notes.add(Reason.TWO_MEANINGS, words=_named(unsure))
    if header and heading_of(header.cells[columns.index("word")]) in ("hint", "language"):
        notes.add(Reason.WORDS_FROM_COLUMN, text=shown(header.cells[columns.index("word")]))
    sample = tuple(tuple(cell[:LONGEST_HINT] for cell in row.cells) for row in rows[:SAMPLE_ROWS])
    title = _title([*(row for row in table.rows[:1] if COMMENT.match("".join(row.cells))), *titles])
    layout, problems = Layout(columns, header is not None), notes.all()
    sentences = tuple(note.message for note in problems)
    return Listing(sample, layout, words, sentences, title, table.sheets, table.sheet, problems, tuple(notes.doubts))


def _title(above: Sequence[Row]) -> str | None:
    """Short enough to name a deck. A worksheet's "Name: ____" is no title."""
    texts = (tidy(" ".join(row.filled)).strip("#/ :") for row in above)
    return next((text[:LONGEST_WORD] for text in texts if text and "__" not in text), None)


def _named(words: Sequence[str]) -> str | Problem:
    named, more = ", ".join(map(shown, words[:NAMED_WORDS])), len(words) - NAMED_WORDS
    return Problem.of(Reason.AND_MORE, words=named, more=more) if more > 0 else named


def _fitted(columns: tuple[Column, ...], width: int) -> tuple[Column, ...]:
    fitted = tuple(columns[place] if place < len(columns) else "skip" for place in range(width))
    if "word" not in fitted:
        raise BadInput(Reason.NO_WORD_COLUMN, count=width)
    for group in groups([place for place, column in enumerate(fitted) if column == "word"], width):
        for kind, reason in _CHOSEN_TWICE.items():
            if sum(fitted[place] == kind for place in group) > 1:
                raise BadInput(reason)
    return fitted
