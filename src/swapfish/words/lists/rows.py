"""Third stage: which rows hold words, and which are titles, headers, totals or the rest of a hint."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low, mode

from swapfish.core.reasons import Reason
from swapfish.words.listing import Reading
from swapfish.words.lists import vocabulary
from swapfish.words.lists.cells import JUDGED_ROWS, MARKER, Row, is_foreign, is_latin, is_number, share, tidy, unmarked
from swapfish.words.lists.hints import split_hint
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.vocabulary import heading_of, is_header, is_known, is_topic, sounds_like_title
from swapfish.words.matching import match

SEARCHED_ROWS = 20

_FIELD_NAME = re.compile(r"[A-Za-z]+_\w+|[a-z]{2,}[A-Z][a-z]+|(?i:col|column|columna|field|列) ?[\dA-D]")
_SUBJECT = re.compile(r"maths?|science|music|history|social studies|french|spanish|japanese|chinese", re.IGNORECASE)
_TOTAL = re.compile(r"(?:totals?|sum|合計|計):?", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:[,;、]| (?:an?|the|of|at|in|with|and|or|that|is|de|que|y|con))$")


def _shape(row: Row) -> tuple[str, ...]:
    return tuple(
        "number" if is_number(cell) else "foreign" if is_foreign(cell) else cell and "latin" for cell in row.cells
    )


def _is_numbered(row: Row) -> bool:
    return bool(MARKER.match(row.filled[0])) or is_number(row.filled[0])


def _is_word(cell: str) -> bool:
    return is_known(cell) and not is_topic(cell)


class _Usual:
    """What most rows are like. A row that holds no word shows by differing."""

    def __init__(self, rows: Sequence[Row]) -> None:
        rows = rows[:JUDGED_ROWS]
        wide = [len(row.filled) for row in reversed(rows) if len(row.filled) > 1]
        self.width = mode(wide) if len(wide) > 0.35 * len(rows) else 1
        plain = [row for row in rows[1:] if len(row.filled) == self.width] or rows
        english = [next(filter(is_latin, map(unmarked, row.filled)), "") for row in plain]
        self.shape = mode(map(_shape, plain))
        self.length = median_low(len(row.filled[0].split()) for row in plain)
        self.hinted = len(wide) >= 0.6 * len(rows)
        self.numbered = sum(map(_is_numbered, rows)) >= max(2, 0.6 * len(rows))
        self.lower = len(rows) > 2 and share(english, lambda cell: cell[:1].islower()) > 0.6
        self.known = share(english, is_known) > 0.6
        # Then they are the words: "1st grade", "2nd grade" and so on.
        self.titles = (
            share([row.filled[0] for row in rows], lambda cell: sounds_like_title(cell) or is_topic(cell)) > 0.6
        )
        opening = [row.filled for row in rows[2:] if row.apart]
        self.sections = any(len(cells) < self.width or cells[0][0].isupper() for cells in opening)
        self.foreign_title = len(rows[0].filled) == 1 and is_foreign(rows[0].filled[0])

    def has_capital(self, cell: str) -> bool:
        """Where the others have none, and unless it is a name such as "Japan"."""
        return self.lower and cell[0].isupper() and not (is_known(cell) and not match(cell).spoken.islower())

    def title_signs(self, row: Row, below: Row | None, *, first: bool, set_off: bool = False) -> int:
        """Two make it a title, and one a doubt."""
        text, lone = row.filled[0], len(row.filled) == 1
        if self.titles or (_is_numbered(row) and (self.numbered or not lone)) or any(map(_is_word, row.filled[1:])):
            return 0
        narrow, known = lone and self.width > 1, _is_word(text)
        if not known and sounds_like_title(text) and (lone or text.endswith(":") or re.search(r"\d|__", row.text)):
            return 2
        if self.numbered and lone and not (known and text.islower()) and (set_off or (below and _is_numbered(below))):
            return 2
        topic = is_topic(text) and (narrow or text[0].isupper())
        capital = self.has_capital(text) or (set_off and self.known and not known and text[0].isupper())
        foreign = lone and is_foreign(text) and not split_hint(text) and "latin" in self.shape
        wordy = text[0].isupper() and len(text.split()) > self.length + 2 - narrow
        opens = bool(below) and (row.apart or set_off or (first and (self.sections or foreign)))
        named = (capital or topic) if first else capital + topic
        signs = (
            narrow
            + named
            + foreign
            + wordy
            + opens
            - (known and not (capital and narrow and self.hinted))
            - (not lone and not topic)
        )
        return signs if signs > 1 or topic or foreign or (narrow and self.hinted) or (first and capital) else 0

    def is_first_header(self, row: Row, below: Sequence[Row]) -> bool:
        named = [heading_of(cell) for cell in row.filled]
        if len(named) == 1 < self.width:
            return False
        if is_header(row) or "word" in named or (named.count("hint") == 1 and named[0] != "hint"):
            return True
        if "english" in named:
            return named.count("english") == 1 and not any(_SUBJECT.fullmatch(c) for each in below for c in each.filled)
        if len(named) == 1 or not below or any(map(_is_word, row.filled)):
            return False
        capitals = all(self.has_capital(cell) or (is_foreign(cell) and is_topic(row.filled[0])) for cell in row.filled)
        return capitals or self._is_odd(row) or (self.known and any(map(vocabulary.mentions_heading, row.filled)))

    def is_later_header(self, row: Row) -> bool:
        named = {heading_of(cell) for cell in row.filled[:10]}
        if is_header(row) and (named & {"word", "english"} or None not in named):
            return True
        return (row.apart or named != {None} or "latin" not in _shape(row) or "_" in row.filled[0]) and self._is_odd(
            row
        )

    def _is_odd(self, row: Row) -> bool:
        """As a header in any wording is: it has the names of fields, or the wrong script for its columns."""
        if len(set(row.filled)) < max(2, self.width) or any(map(split_hint, row.filled)) or is_known(row.filled[0]):
            return False
        wrong = {ours for ours, usual in zip(_shape(row), self.shape, strict=True) if ours and usual and ours != usual}
        return (wrong in ({"latin"}, {"foreign"}) and "number" not in _shape(row)) or all(
            map(_FIELD_NAME.fullmatch, row.filled)
        )

    def continues(self, text: str, hint: str) -> bool:
        """Quizlet writes a hint of several lines with no quotes."""
        if (text[0] == "(" and not is_known(text)) or _UNFINISHED.search(hint):
            return True
        if is_foreign(text):
            return is_foreign(hint) and not (self.foreign_title or sounds_like_title(text) or split_hint(text))
        wordy = len(text.split()) > self.length + (len(hint.split()) < 3)
        return wordy and not is_known(text) and (text[0].islower() or (text[-1] in ".!?" and hint[-1] in ".!?"))


def classified(
    rows: list[Row], underlined: set[int], headed: bool | None, notes: Notes
) -> tuple[list[Row], Row | None, list[Row]]:
    """The titles above the table, its header, and the rows of words. `headed` overrules the guess at a header."""
    languages = vocabulary.language_columns(rows)
    seen = [replace(row, cells=tuple(c for at, c in enumerate(row.cells) if at not in languages)) for row in rows]
    seen = seen if languages and all(row.filled for row in seen) else rows
    usual = _Usual(seen)
    marked = {row.number for row in seen if row.number in underlined and not any(map(_is_word, row.filled))}
    start, guess = _start(seen, marked, usual, notes)
    first, header = seen[start], None
    if headed is None and guess and not is_header(first) and heading_of(first.filled[0]) != "word":
        guess = _read_as(rows[start], "skip", Reason.ROW_IS_HEADER, notes) == "skip"
    elif headed and not is_header(first):
        notes.add(Reason.ROW_IS_HEADER, row=first.number, text=rows[start].text)
    elif not (headed or guess) and len(seen) > start + 1 and usual.title_signs(first, seen[start + 1], first=True) == 1:
        start += _read_as(rows[start], "word", Reason.ROW_ABOVE_LIST, notes) == "skip"
    header, body = (rows[start], []) if (guess if headed is None else headed) else (None, [rows[start]])
    for row, view, below in zip(rows[start + 1 :], seen[start + 1 :], [*seen[start + 2 :], None], strict=False):
        why, signs = Reason.ROW_IS_TITLE, usual.title_signs(view, below, first=False)
        if row.number in marked or (header and row.cells == header.cells) or usual.is_later_header(view):
            why, signs = Reason.ROW_IS_SECOND_HEADER, 2
        elif not below and row.filled[1:] and _TOTAL.fullmatch(row.filled[0]) and all(map(is_number, row.filled[1:])):
            why, signs = Reason.ROW_IS_TOTAL, 2
        elif usual.shape[0] and not view.cells[0] and len(view.filled) == 1:
            why = Reason.ROW_HAS_NO_WORD
        joins = bool(body) and len(row.filled) == 1 < len(body[-1].filled) and not row.apart
        reading: Reading = "skip" if signs > 1 else "word"
        if joins and row.cells[0] and usual.continues(row.filled[0], body[-1].filled[-1]):
            reading, signs = "joined", 2
        reading = _read_as(row, reading, why, notes, joins=joins) if signs > 0 else reading
        if reading == "joined":
            last = max(at for at, cell in enumerate(body[-1].cells) if cell)
            cells = (tidy(f"{cell} {row.filled[0]}") if at == last else cell for at, cell in enumerate(body[-1].cells))
            body[-1] = replace(body[-1], cells=tuple(cells))
        elif reading == "word":
            body.append(row)
    kept = [row for row in rows[:start] if notes.choices.get(str(row.number)) == "word"]
    return [row for row in rows[:start] if row not in kept], header, kept + body


def _start(rows: list[Row], marked: set[int], usual: _Usual, notes: Notes) -> tuple[int, bool]:
    """How many rows of titles stand above the table, and whether its first row is a header."""
    stated = _stated_header(rows)
    gap = next((place for place, row in enumerate(rows[:6]) if row.apart), 0)
    set_off = gap == 1 or all(len(row.filled) < usual.width or usual.numbered > _is_numbered(row) for row in rows[:gap])
    for place, row in enumerate(rows[: min(len(rows) - 1, SEARCHED_ROWS)]):
        if place >= stated:
            if (row.number in marked and row.filled[1:]) or usual.is_first_header(row, rows[place + 1 : JUDGED_ROWS]):
                return place, True
            signs = usual.title_signs(row, rows[place + 1], first=True, set_off=set_off and place < gap)
            if signs < 2 and row.number not in marked:
                return place, False
        _read_as(row, "skip", Reason.ROW_ABOVE_LIST, notes)
    place = min(len(rows) - 1, SEARCHED_ROWS)
    return place, usual.is_first_header(rows[place], rows[place + 1 : JUDGED_ROWS])


def _stated_header(rows: Sequence[Row]) -> int:
    """The place of a plain header near the top, unless the rows above it are like those below, or else 0."""
    for place, row in enumerate(rows[:SEARCHED_ROWS]):
        named = {heading_of(cell) for cell in row.filled}
        alone = place < 3 and named == {"word"} and row.filled[0][0].isupper() and len(row.cells) == 1
        if alone or (named & {"word", "english"} and is_header(row)):
            usual = _Usual(rows[place:])
            plain = [each for each in rows[:place] if not usual.has_capital(each.filled[0])]
            alike = [each for each in plain if _shape(each) == usual.shape and not sounds_like_title(each.filled[0])]
            words = (len(alike) * 2 > place and not alone) or any(
                _is_word(each.filled[0]) for each in plain if len(each.filled) >= len(row.filled)
            )
            return 0 if words else place
    return 0


def _read_as(row: Row, guess: Reading, why: Reason, notes: Notes, *, joins: bool = False) -> Reading:
    readings: dict[Reading, Reason] = {"word": Reason.MAY_BE_A_TITLE, "skip": why, "joined": Reason.ROW_JOINED}
    offered = {reading: reason for reading, reason in readings.items() if joins or reading != "joined"}
    return notes.choose(str(row.number), guess, offered, row=row.number, text=row.text)
