"""Fourth stage: what each column holds."""

import re
from collections.abc import Sequence
from itertools import pairwise

from swapfish.core.reasons import Reason
from swapfish.words.listing import Column, Reading
from swapfish.words.lists.cells import JUDGED_ROWS, MARKER, Row, is_foreign, is_latin, number_in, share, unmarked
from swapfish.words.lists.cleaning import IPA
from swapfish.words.lists.hints import hint_likeness, split_hint
from swapfish.words.lists.notes import Notes, Readings
from swapfish.words.lists.vocabulary import (
    heading_of,
    is_known,
    is_part_of_speech,
    is_topic,
    language_columns,
    value_of,
)
from swapfish.words.matching import match
from swapfish.words.word import MOST_COPIES

_KATAKANA = re.compile(r"[\u30a0-\u30ff\uff65-\uff9f ]+")
_LETTER = re.compile(r"\(?([A-Za-z])(?: ?\1)?[.)]?", re.IGNORECASE)
# Pronunciations, addresses, file names, levels, dates and ticks.
_DATA = re.compile(
    r"/.+/|\[[^\u3000-\uffff]+\]|https?://.+|.+\.(?:png|jpe?g|gif|mp3|wav)|[ABC][12]|\d{4}[-/]\d\d?[-/]\d.*|TRUE|FALSE"
)
_ROLES: dict[str | None, Column] = {"copies": "copies", "spoken": "spoken", "other": "skip"}


def guess_columns(header: Row | None, body: Sequence[Row], notes: Notes, *, paged: bool) -> tuple[Column, ...]:
    width = len(body[0].cells)
    cells = [
        [row.cells[place] for row in body[: 5 * JUDGED_ROWS] if row.cells[place]][:JUDGED_ROWS]
        for place in range(width)
    ]
    named = [heading_of(cell) for cell in header.cells] if header else [None] * width
    roles = {place: _ROLES[heading] for place, heading in enumerate(named) if heading in _ROLES}
    latin = [place for place in range(width) if share(cells[place], is_latin) > 0.5]
    if len(latin) == 1 and not {"word", "english"} & set(named):
        # Whatever it is called, the only column in the Latin alphabet holds the words.
        roles.pop(latin[0], None)
    roles |= dict.fromkeys(language_columns(body), "skip")
    unnamed = [place for place in range(width) if named[place] in (None, "number") and place not in roles]
    numeric = [
        place
        for place in unnamed
        if share(cells[place], lambda c: number_in(c) is not None or MARKER.fullmatch(c)) > 0.7
    ]
    text = [place for place in range(width) if place not in (*roles, *numeric) and named[place] != "number"]
    text = (
        [place for place in text if named[place] or not _is_aside(cells[place], [cells[at] for at in text])]
        or text
        or numeric[:1]
        or [0]
    )
    if header and _under_topics([header.cells[place] for place in text], [cells[place] for place in text]):
        words = _several(text, notes)
    else:
        words = _word_columns(text, named, cells, notes, headed=header is not None)
    roles |= dict.fromkeys(words, "word")
    for word, group in zip(words, groups(words, width), strict=True):
        if others := [place for place in text if place in group and place not in roles]:
            roles[max(others, key=lambda place: _hint_rank(named[place], cells[place], len(body)))] = "hint"
        for place in [place for place in numeric if place in group and place not in roles]:
            taken = {roles.get(other) for other in group}
            roles[place] = _number_role(
                place, word, body, taken, notes, headed=header is not None, named=bool(named[place]), paged=paged
            )
        for place in [place for place in group if roles.get(place) in ("copies", "spoken")]:
            if any(roles.get(other) == roles[place] for other in group if other < place):
                roles[place] = "skip"
    return tuple(roles.get(place, "skip") for place in range(width))


def groups(words: Sequence[int], width: int) -> list[range]:
    """The columns that belong to each column of words, when tables stand side by side."""
    starts = [0, *(place - words[0] if place - words[0] > before else place for before, place in pairwise(words))]
    return [range(start, end) for start, end in pairwise([*starts, width])]


def _is_aside(cells: list[str], columns: list[list[str]]) -> bool:
    """Neither words nor hints. Letters and parts of speech can be the words, where no other column has any."""
    if not cells or share(cells, _DATA.fullmatch) > 0.5 or share(cells, IPA.search) > 0.3:
        return True
    if share(cells, _LETTER.fullmatch) > 0.8 or share(cells, is_part_of_speech) > 0.7:
        others = [cell for column in columns if column is not cells for cell in column]
        return share(
            others, lambda cell: is_latin(cell) and len(cell) > 2 and not is_part_of_speech(cell)
        ) >= 0.6 / max(1, len(columns) - 1)
    return False


def _under_topics(headings: list[str], columns: list[list[str]]) -> bool:
    """As with "Fruits, Animals". Under "Animals, Animales" the second column translates the first."""
    if len(columns) < 2 or not any(map(is_topic, headings)) or any(map(heading_of, headings)):
        return False
    if any(share(cells, is_latin) <= 0.5 or _repeats(cells) for cells in columns):
        return False
    least = 0 if all(map(is_topic, headings)) else 0.6
    return all(share(cells, is_known) > least for cells in columns) and all(
        _other_things(columns[0], cells) or (not least and sum(map(hint_likeness, columns[0], cells)) < 0)
        for cells in columns[1:]
    )


def _word_columns(
    text: list[int], named: Sequence[str | None], cells: list[list[str]], notes: Notes, *, headed: bool
) -> list[int]:
    for wanted in "english", "word":
        if found := [place for place in text if named[place] == wanted]:
            return found
    text = [place for place in text if named[place] not in ("hint", "language")] or text
    if paired := [place for place in text if share(cells[place], split_hint) > 0.7]:
        if len(paired) == len(text) > 1:
            return _several(paired, notes)
        if paired[0] == text[0] and not any(share(cells[place], is_known) for place in text):
            return paired[:1]
    latin = [place for place in text if share(cells[place], is_latin) > 0.5 and not _repeats(cells[place])]
    # Codes such as "q8Zk2" are in Latin letters too.
    latin = [place for place in latin if share(cells[place], lambda cell: any(map(str.isdigit, cell))) < 0.8] or latin
    if len(latin) < 2:
        return latin or [max(text, key=lambda place: share(cells[place], is_latin))]
    known = {place: share(cells[place], is_known) for place in latin}
    if not headed:
        beside = len(text) == 2 * len(latin) and latin in (text[::2], text[1::2])
        two = len(text) == 2 and min(known.values()) > 0.6 and _other_things(*(cells[place] for place in latin))
        if beside or two or (len(latin) == len(text) > 2 and _all_words(known, cells)):
            return _several(latin, notes)
    first, second, best = *latin[:2], max(latin, key=known.__getitem__)
    if known[best] > 2 * known[first] and known[best] >= 0.4:
        return [best]
    if headed or (known[second] < 0.5 and known[first]):
        return [first]
    if sum(
        hint_likeness(b, a) - hint_likeness(a, b) for a, b in zip(cells[first], cells[second], strict=False)
    ) > 0.4 * len(cells[first]):
        first, second = second, first
    swapped = notes.choices.get("order") == "swapped"
    readings: Readings = {"typed": Reason.WORD_COLUMN_GUESSED, "swapped": Reason.WORD_COLUMN_GUESSED}
    notes.choose("order", "typed", readings, column=(second if swapped else first) + 1)
    return [second if swapped else first]


def _several(places: list[int], notes: Notes) -> list[int]:
    names = ", ".join(str(place + 1) for place in places)
    reading = notes.choose(
        "columns",
        "words",
        {"words": Reason.SEVERAL_WORD_COLUMNS, "hints": Reason.WORD_COLUMN_GUESSED},
        columns=names,
        column=places[0] + 1,
    )
    return places if reading == "words" else places[:1]


def _all_words(known: dict[int, float], cells: list[list[str]]) -> bool:
    """Words written across the page, as against a word with its translation and an example."""
    second, most = sorted(known.values())[-2:]
    short = all(len(cell.split()) <= 3 for place in known for cell in cells[place])
    rows = len(cells[min(known)])
    return rows == 1 or (short and most <= max(2 * second, 1 / rows))


def _other_things(left: Sequence[str], right: Sequence[str]) -> bool:
    """As against the same things in other words, or their colors."""
    ours, theirs = ([match(unmarked(cell)).picture or "" for cell in side] for side in (left, right))
    colors = [all(picture.startswith("color-") for picture in side if picture) for side in (ours, theirs)]
    return colors != [False, True] and share(theirs, lambda picture: picture and picture not in ours) > 0.5


def _repeats(cells: Sequence[str]) -> bool:
    """As a category does."""
    return len(cells) > 2 and len(set(cells)) * 2 <= len(cells)


def _hint_rank(heading: str | None, cells: Sequence[str], rows: int) -> tuple[bool, ...]:
    # A column that is all katakana tells how the words sound, not what they mean.
    meaning = len(cells) * 2 > min(rows, JUDGED_ROWS), share(cells, _KATAKANA.fullmatch) < 0.9
    return heading == "hint", heading is not None, not _repeats(cells), share(cells, is_foreign) > 0.5, *meaning


def _number_role(
    place: int,
    word: int,
    body: Sequence[Row],
    taken: set[Column | None],
    notes: Notes,
    *,
    headed: bool,
    named: bool,
    paged: bool,
) -> Column:
    rows = [row for row in body if row.cells[place]][:JUDGED_ROWS]
    numbers = [number for row in rows if (number := number_in(row.cells[place])) is not None]
    if sum(value_of(row.cells[word]) in {number_in(row.cells[place])} - {None} for row in rows) * 2 > len(rows):
        return "skip" if "hint" in taken else "hint"
    steps = [after - before for before, after in pairwise(numbers)]
    counting = len(steps) > 1 and steps.count(1) * 2 > len(steps)
    numbering = place < word and (counting or named or all(step > 0 for step in steps))
    if not numbers or numbering or (headed and (counting or not named)):
        return "skip"
    possible = "copies" not in taken and len(numbers) == len(rows) and all(0 < n <= MOST_COPIES for n in numbers)
    if "hint" in taken:
        if counting or not possible:
            return "skip"
        readings: Readings = {"copies": Reason.NUMBERS_AS_COPIES, "skip": Reason.NUMBERS_LEFT_OUT}
    else:
        readings = {"hints": Reason.NUMBERS_AS_HINTS, **({"copies": Reason.NUMBERS_AS_COPIES} if possible else {})}
    guess: Reading = "copies" if possible and not counting else "hints"
    if paged:
        guess, readings = "skip", {**readings, "skip": Reason.NUMBERS_LEFT_OUT}
    reading = notes.choose(f"column-{place + 1}", guess, readings, column=place + 1)
    return "hint" if reading == "hints" else "copies" if reading == "copies" else "skip"
