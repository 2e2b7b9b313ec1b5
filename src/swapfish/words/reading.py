"""From a table to words. Whatever is left out, merged or changed on the way gets a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Code, Reason
from swapfish.words.cells import CONTROL, MARKER, Row, Table, check_size, narrow, number_in, tidy, unmarked
from swapfish.words.columns import (
    find_start,
    groups,
    guess_columns,
    is_header,
    is_known,
    mostly_titles,
    stands_out,
    upright,
)
from swapfish.words.headings import heading_of, sounds_like_title
from swapfish.words.listing import Column, Layout, Listing
from swapfish.words.matching import is_ambiguous, match, unframed
from swapfish.words.merging import added_copies, told_apart
from swapfish.words.mixed_scripts import is_mixed, split_hint
from swapfish.words.trimming import Trimmer
from swapfish.words.word import LONGEST_HINT, LONGEST_WORD, MOST_COPIES, Word, check_words, shown

SAMPLE_ROWS = 6
NAMED_WORDS = 20

_RULE = re.compile(r"[-=_*~:+\u2013\u2014─━]+")
_COMMENT = re.compile(r"(?:#{1,6}|//) \S")
_COUNTED = re.compile(r"(\d{1,4}|[a-z][.)]|\([a-z]\)) (.+)")
_TOTALS = ("total", "totals", "sum", "合計", "計")
_NOTHING = ("-", "\u2013", "\u2014", "n/a", "na", "none", "null")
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
    notes = list(table.notes)
    rows = _squared(upright(list(_tidied(table.rows, notes)), notes))
    if not rows:
        raise BadInput(Reason.EMPTY_LIST)
    start, guessed = find_start(rows)
    notes += [_left_out(row, Reason.ROW_ABOVE_LIST) for row in rows[:start]]
    title = _title([*(row for row in table.rows[:1] if _COMMENT.match("".join(row.cells))), *rows[:start]])
    rows = _squared(rows[start:])
    headed = guessed if headed is None else headed
    header, body = (rows[0], rows[1:]) if headed else (None, rows)
    if header and not is_header(header):
        notes.append(_left_out(header, Reason.ROW_IS_HEADER))
    if not header and not start and stands_out(rows[0], rows[1:]):
        notes.append(Problem.of(Reason.MAY_BE_A_TITLE, row=rows[0].number, text=shown(rows[0].filled[0])))
    body = _uncounted(list(_entries(body, header, notes)), notes)
    if not body:
        raise BadInput(Reason.ONLY_A_HEADER, text=_shown_row(rows[0]))
    columns = guess_columns(header, body, notes) if columns is None else _fitted(columns, len(body[0].cells))
    for place, column in enumerate(columns):
        filled = [row.cells[place] for row in ([header] if header else []) + body if row.cells[place]]
        if column == "skip" and filled:
            notes.append(Problem.of(Reason.COLUMN_LEFT_OUT, column=place + 1, text=shown(", ".join(filled[:3]))))
    words = _merged(list(_words(body, columns, notes)), notes)
    if not words:
        raise BadInput(Reason.NO_ROW_HAS_A_WORD, note=notes[-1])
    check_words(words)
    notes += _doubts(words)
    if header and heading_of(header.cells[columns.index("word")]) in ("hint", "language"):
        notes.append(Problem.of(Reason.WORDS_FROM_COLUMN, text=shown(header.cells[columns.index("word")])))
    sample = tuple(tuple(cell[:LONGEST_HINT] for cell in row.cells) for row in rows[:SAMPLE_ROWS])
    sentences = tuple(note.message for note in notes)
    return Listing(sample, Layout(columns, headed), words, sentences, title, table.sheets, table.sheet, tuple(notes))


def _title(above: Sequence[Row]) -> str | None:
    """Short enough to name a deck. A worksheet's "Name: ____" is no title."""
    texts = (tidy(" ".join(row.filled)).strip("#/ :") for row in above)
    return next((text[:LONGEST_WORD] for text in texts if text and "__" not in text), None)


def _doubts(words: Sequence[Word]) -> Iterator[Problem]:
    if mixed := [each.word for each in words if is_mixed(each.word)]:
        yield Problem.of(Reason.MIXED_SCRIPTS, words=_named(mixed))
    if unsure := [each.word for each in words if not each.picture and is_ambiguous(each.word)]:
        yield Problem.of(Reason.TWO_MEANINGS, words=_named(unsure))


def _named(words: Sequence[str]) -> str | Problem:
    named, more = ", ".join(map(shown, words[:NAMED_WORDS])), len(words) - NAMED_WORDS
    return Problem.of(Reason.AND_MORE, words=named, more=more) if more > 0 else named


def _shown_row(row: Row) -> str:
    return shown(", ".join(row.filled))


def _left_out(row: Row, why: Reason) -> Problem:
    return Problem.of(why, row=row.number, text=_shown_row(row))


def _tidied(rows: Sequence[Row], notes: list[Problem]) -> Iterator[Row]:
    for raw in rows:
        row = Row(raw.number, tuple(cell and tidy(cell) for cell in raw.cells))
        if not row.filled:
            continue
        if all(_RULE.fullmatch(cell) for cell in row.filled) and len("".join(row.filled)) > 2:
            notes.append(_left_out(row, Reason.ROW_IS_LINE))
        elif _COMMENT.match(row.filled[0]) and not is_header(row):
            notes.append(_left_out(row, Reason.ROW_IS_COMMENT))
        else:
            if any(CONTROL.search(cell) for cell in raw.cells):
                notes.append(Problem.of(Reason.CONTROLS_REMOVED, row=row.number))
            if any("\n" in cell.strip() and not split_hint(cell) for cell in raw.cells):
                notes.append(Problem.of(Reason.LINES_JOINED, row=row.number))
            yield row


def _squared(rows: Sequence[Row]) -> list[Row]:
    """Rows of one length, without the columns that are empty."""
    used = sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})
    check_size(len(rows), len(used))
    return [
        Row(row.number, tuple(row.cells[place] if place < len(row.cells) else "" for place in used)) for row in rows
    ]


def _entries(body: Sequence[Row], header: Row | None, notes: list[Problem]) -> Iterator[Row]:
    """The rows that are not a second header, a section's title or a total."""
    sections = not mostly_titles(body)
    for row in body:
        first, rest = row.filled[0], row.filled[1:]
        second = row is body[0] and is_header(row) and all(map(heading_of, row.filled))
        if header and (second or row.cells == header.cells):
            notes.append(_left_out(row, Reason.ROW_IS_SECOND_HEADER))
        elif not rest and sections and sounds_like_title(first) and not (MARKER.match(first) or is_known(first)):
            notes.append(_left_out(row, Reason.ROW_IS_TITLE))
        elif row is body[-1] and rest and first.lower().rstrip(":") in _TOTALS and _all_numbers(rest):
            notes.append(_left_out(row, Reason.ROW_IS_TOTAL))
        else:
            yield row


def _all_numbers(cells: Sequence[str]) -> bool:
    return all(number_in(cell) is not None for cell in cells)


def _uncounted(body: list[Row], notes: list[Problem]) -> list[Row]:
    """Without numbering and bullets. A bare number or a letter is numbering only where it counts up, row by row."""
    found = [each for row in body if (each := _COUNTED.fullmatch(row.cells[0]))]
    counts = [int(each[1]) if each[1].isdecimal() else ord(each[1].strip("(.)")) - ord("a") + 1 for each in found]
    if len(found) == len(body) > 1 and counts == list(range(1, len(body) + 1)) and len({e[2] for e in found}) > 2:
        firsts = [each[2] for each in found]
    else:
        firsts = [unmarked(row.cells[0]) for row in body]
    if changed := [row for row, first in zip(body, firsts, strict=True) if first != row.cells[0]]:
        notes.append(Problem.of(Reason.BULLETS_REMOVED, count=len(changed), text=shown(changed[0].cells[0])))
    return [Row(row.number, (first, *row.cells[1:])) for row, first in zip(body, firsts, strict=True)]


def _fitted(columns: tuple[Column, ...], width: int) -> tuple[Column, ...]:
    fitted = tuple(columns[place] if place < len(columns) else "skip" for place in range(width))
    if "word" not in fitted:
        raise BadInput(Reason.NO_WORD_COLUMN, count=width)
    for group in groups([place for place, column in enumerate(fitted) if column == "word"], width):
        for kind, reason in _CHOSEN_TWICE.items():
            if sum(fitted[place] == kind for place in group) > 1:
                raise BadInput(reason)
    return fitted


def _words(body: Sequence[Row], columns: tuple[Column, ...], notes: list[Problem]) -> Iterator[tuple[int, Word]]:
    tables = groups([place for place, column in enumerate(columns) if column == "word"], len(columns))
    long = [row for row in body if len(row.cells[columns.index("word")]) > LONGEST_WORD]
    if len(long) * 2 > len(body):
        raise BadInput(Reason.LONG_ROWS, row=long[0].number, most=LONGEST_WORD)
    trimmer = Trimmer()
    one_stop = sum(cell.endswith(".") for row in body for cell in row.cells) == 1 and len(body) > 1
    for row in body:
        for group in tables:
            cells = {columns[place]: row.cells[place] for place in group}
            part = Row(row.number, row.cells[group.start : group.stop])
            text = narrow(unmarked(cells["word"]) if group.start or columns[0] != "word" else cells["word"])
            if not text:
                notes += [_left_out(part, Reason.ROW_HAS_NO_WORD)] if part.filled else []
            elif len(text) > LONGEST_WORD:
                notes.append(Problem.of(Reason.ROW_TOO_LONG, row=row.number, text=_shown_row(part), most=LONGEST_WORD))
            elif (copies := _copies(cells.get("copies", ""), row.number)) == 0:
                notes.append(_left_out(part, Reason.ROW_HAS_NO_COPIES))
            else:
                text, hint, count = trimmer.trim(text, cells.get("hint", ""), ends_list=one_stop and row is body[-1])
                spoken, hint = (_cut(each, row.number, notes) for each in (unframed(cells.get("spoken", "")), hint))
                known = match(text, hint)
                # A whole sentence shows how the teacher wants it said.
                said = text if unframed(cells["word"]) != cells["word"] else known.spoken
                yield row.number, Word(text, spoken or said, known.picture, hint or None, copies or count)
    notes += trimmer.notes()


def _cut(text: str, row: int, notes: list[Problem]) -> str:
    if len(text) <= LONGEST_HINT:
        return text
    notes.append(Problem.of(Reason.TEXT_CUT, row=row, text=shown(text), most=LONGEST_HINT))
    return text[: LONGEST_HINT - 1] + "…"


def _copies(cell: str, row: int) -> int | None:
    if not cell or cell.lower() in _NOTHING:
        return None
    copies = number_in(cell)
    if copies is None or copies > MOST_COPIES:
        raise BadInput(Reason.COPIES_IN_ROW, row=row, text=shown(cell), most=MOST_COPIES)
    return copies


def _merged(found: Sequence[tuple[int, Word]], notes: list[Problem]) -> tuple[Word, ...]:
    """A word listed again is one word, with the stated copies added up, as when decks are combined."""
    words: dict[str, Word] = {}
    typed = {word.word.casefold() for _, word in found}
    stated: dict[str, list[int | None]] = {}
    for row, word in found:
        key = word.word.casefold()
        # Their hints tell "Turkey" from "turkey".
        if (other := words.get(key)) and other.word != word.word and other.hint and word.hint not in (None, other.hint):
            key = f"\n{word.word}"
        elif other and (both := told_apart(other, word)) and sum(each.word.casefold() in typed for each in both) < 2:
            words[key], word = both
            key = f"\n{word.word}"
            notes.append(
                Problem.of(Reason.ANOTHER_MEANING, row=row, first=shown(both[0].word), second=shown(word.word))
            )
        stated.setdefault(key, []).append(word.copies)
        first = words.setdefault(key, word)
        if first is word:
            continue
        copies = min(added_copies(stated[key]) or 0, MOST_COPIES) or None
        pictured = word if word.picture and not (first.picture or first.hint) else first
        words[key] = replace(pictured, word=first.word, hint=first.hint or word.hint, copies=copies)
        note = Problem.of(
            Reason.ROW_ADDS_COPIES if copies else Reason.ROW_REPEATS,
            row=row,
            text=shown(first.word),
            copies=copies or 0,
        )
        if first.hint and word.hint and first.hint != word.hint:
            note = Problem.of(Reason.OTHER_HINT_LEFT_OUT, cause=note, hint=shown(word.hint))
        notes.append(note)
    return tuple(words.values())
