"""Between splitting and classifying: a table of tidy cells, with each word beside its hint however it was laid out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from statistics import median_low

from swapfish.core.reasons import Reason
from swapfish.words.listing import Reading
from swapfish.words.lists.cells import CONTROL, JUDGED_ROWS, Row, check_size, is_foreign, is_latin, tidy, unmarked
from swapfish.words.lists.cleaning import COMMENT
from swapfish.words.lists.hints import hint_likeness, split_hint
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.vocabulary import is_header, is_topic, sounds_like_title

_RULE = re.compile(r"[-=_*~:+\u2013\u2014─━]+")


def shaped(rows: Sequence[Row], notes: Notes) -> tuple[list[Row], set[int]]:
    """The rows that have text, and the numbers of those that are underlined, as Markdown's headers are."""
    kept: list[Row] = []
    underlined = set()
    for raw in rows:
        row = Row(raw.number, tuple(cell and tidy(cell) for cell in raw.cells))
        if not row.filled:
            continue
        if all(map(_RULE.fullmatch, row.filled)) and len("".join(row.filled)) > 2:
            underlined |= {row.number - 1} if len(row.filled) > 1 or "=" in row.filled[0] else set()
            notes.add(Reason.ROW_IS_LINE, row=row.number, text=row.text)
        elif COMMENT.match(row.filled[0]) and not is_header(row):
            notes.add(Reason.ROW_IS_COMMENT, row=row.number, text=row.text)
        else:
            if any(map(CONTROL.search, raw.cells)):
                notes.add(Reason.CONTROLS_REMOVED, row=row.number)
            if any("\n" in cell.strip() and not split_hint(cell) for cell in raw.cells):
                notes.add(Reason.LINES_JOINED, row=row.number)
            kept.append(row)
    return squared(_spaced(_paired(_upright(_spaced(kept), notes), notes))), underlined


def _spaced(rows: list[Row]) -> list[Row]:
    steps = [0, *(row.number - above.number for above, row in pairwise(rows))]
    usual = max(1, median_low(steps[1:] or [1]))
    return [replace(row, apart=step > usual) for row, step in zip(rows, steps, strict=False)]


def squared(rows: Sequence[Row]) -> list[Row]:
    """Rows of one length, without the columns that are empty."""
    used = sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})
    check_size(len(rows), len(used))
    return [replace(row, cells=tuple(row.cells[at] if at < len(row.cells) else "" for at in used)) for row in rows]


def _upright(rows: list[Row], notes: Notes) -> list[Row]:
    """Words that run across, with their hints in the row below, turned into a row for each word."""

    def above_hints(words: Row, hints: Row) -> bool:
        sure = [hint_likeness(*pair) == 1 for pair in zip(words.cells[:50], hints.cells, strict=False) if pair[0]]
        return all(map(is_latin, words.filled)) and sum(sure) * 2 > len(sure)

    start = next((place for place, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    pairs = list(zip(rows[start::2], rows[start + 1 :: 2], strict=False))
    if not pairs or len(rows[start:]) % 2 or is_header(rows[start]):
        return rows
    if not all(above_hints(*pair) or above_hints(*pair[::-1]) for pair in pairs):
        return rows
    notes.add(Reason.RUNS_ACROSS)
    turned = (Row(top.number, cells) for top, low in pairs for cells in zip_longest(top.cells, low.cells, fillvalue=""))
    return [*rows[:start], *(row for row in turned if row.filled)]


def _paired(rows: list[Row], notes: Notes) -> list[Row]:
    """Cards copied from a web page come with each hint under its word, or over it."""
    lines = [
        row
        for row in rows
        if not sounds_like_title(first := row.filled[0]) and not (first[0].isupper() and is_topic(first))
    ]
    if len(lines) < 4 or any(len(row.filled) > 1 for row in lines) or len({row.number for row in lines}) < len(lines):
        return rows
    following = list(pairwise(lines))
    by_script = [(word, hint) for word, hint in following if is_latin(word.filled[0]) and is_foreign(hint.filled[0])]
    ways = [by_script, following[::2], following[1::2]]
    ways += [[(word, hint) for hint, word in way] for way in ways[1:]]

    def likeness(pairs: list[tuple[Row, Row]]) -> float:
        judged = pairs[:JUDGED_ROWS]
        total = sum(
            hint_likeness(word.filled[0], hint.filled[0]) + 0.3 * (word.apart - hint.apart) for word, hint in judged
        )
        return total / max(1, len(judged)) * len(pairs) / (len(lines) // 2)

    pairs = max(ways, key=likeness)
    if (score := likeness(pairs)) < (0.3 if len(pairs) > 2 else 0.5):
        return rows
    guess: Reading = "paired" if score >= (0.5 if len(pairs) > 3 else 0.65) else "single"
    if (
        notes.choose("lines", guess, {"paired": Reason.ALTERNATE_HINTS, "single": Reason.LINES_MAY_ALTERNATE})
        == "single"
    ):
        return rows
    hints, taken = (
        {word.number: (unmarked(hint.filled[0]),) for word, hint in pairs},
        {hint.number for _, hint in pairs},
    )
    return [Row(row.number, row.filled + hints.get(row.number, ())) for row in rows if row.number not in taken]
