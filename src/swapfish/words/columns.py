"""The guess at a table's shape: where it starts, whether it has a header, and what each column holds."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.words.cells import MARKER, Row, is_foreign, is_latin, narrow, number_in, unmarked
from swapfish.words.headings import Heading, heading_of, sounds_like_title
from swapfish.words.listing import Column
from swapfish.words.matching import match, pack_hints
from swapfish.words.mixed_scripts import split_hint
from swapfish.words.word import LONGEST_WORD, MOST_COPIES

SEARCHED_ROWS = 20
JUDGED_ROWS = 200

_SUBJECTS = {
    "math",
    "maths",
    "science",
    "music",
    "history",
    "social studies",
    "french",
    "spanish",
    "japanese",
    "chinese",
}
_KATAKANA = re.compile(r"[\u30a0-\u30ff\uff65-\uff9f ]+")
_ROLES: dict[Heading | None, Column] = {"copies": "copies", "spoken": "spoken", "other": "skip"}


def find_start(rows: Sequence[Row]) -> tuple[int, bool]:
    """How many rows of titles stand above the table, and whether its first row is a header."""
    titles = _title_block(rows)
    while titles < min(len(rows) - 1, SEARCHED_ROWS) and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    for place, row in enumerate(rows[:SEARCHED_ROWS]):
        # Words such as "front, back" can turn up in a list, so below other words it takes more to be a header.
        named = {heading_of(cell) for cell in row.filled}
        if is_header(row) and (place <= titles or (named & {"word", "english"} and not _pairs(rows[:place], row))):
            return place, True
    return titles, _is_weak_header(rows[titles], rows[titles + 1 :])


def upright(rows: Sequence[Row], notes: list[Problem]) -> Sequence[Row]:
    """Words that run across, with their hints in the row below, turned into a row for each word."""
    start = next((place for place, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    table = rows[start:]
    if not table or len(table) % 2 or is_header(table[0]):
        return rows
    pairs = list(zip(table[::2], table[1::2], strict=True))
    if not all(_is_above_hints(*pair) or _is_above_hints(*pair[::-1]) for pair in pairs):
        return rows
    notes.append(Problem.of(Reason.RUNS_ACROSS))
    turned = (Row(top.number, cells) for top, low in pairs for cells in zip_longest(top.cells, low.cells, fillvalue=""))
    return [*rows[:start], *(row for row in turned if row.filled)]


def _is_above_hints(words: Row, hints: Row) -> bool:
    if not all(map(is_latin, words.filled)):
        return False
    if all(is_foreign(cell) and not split_hint(cell) for cell in hints.filled):
        return True
    translated = [hint.casefold() in pack_hints(word) for word, hint in zip(words.cells, hints.cells, strict=False)]
    return sum(translated) * 2 > len(words.filled)


def _title_block(rows: Sequence[Row]) -> int:
    """A few rows that an empty one sets apart from a table of another shape."""
    gap = next(
        (place for place in range(1, min(len(rows) - 1, 6)) if rows[place].number > rows[place - 1].number + 1), 0
    )
    above, below = rows[:gap], rows[gap : gap + 3]
    if any(is_header(row) or _is_numbered(row) or any(map(is_known, row.filled)) for row in above):
        return 0
    narrower = all(len(row.filled) < len(each.filled) for row in above for each in below)
    return gap if narrower or all(map(_is_numbered, below)) else 0


def _is_numbered(row: Row) -> bool:
    return bool(MARKER.match(row.filled[0])) or _is_number(row.filled[0])


def is_header(row: Row) -> bool:
    """Two different headings: "English, 英語" is a word and its hint."""
    named = [heading for cell in row.filled if (heading := heading_of(cell))]
    return len(set(named)) >= 2 and set(named) != {"number", "other"}


def _pairs(above: Sequence[Row], row: Row) -> bool:
    return any(len(each.filled) >= len(row.filled) and any(map(is_known, each.filled)) for each in above)


def _is_weak_header(row: Row, below: Sequence[Row]) -> bool:
    named = [heading_of(cell) for cell in row.filled]
    if "word" in named or (named.count("hint") == 1 and named[0] != "hint"):
        return True
    if "english" in named:
        listed = {cell.lower() for each in below for cell in each.filled}
        return named.count("english") == 1 and not listed & _SUBJECTS
    if len(row.filled) > 1 and stands_out(row, below):
        return True
    # A heading above a column of numbers.
    for place, cell in enumerate(row.cells):
        numbers = [each.cells[place] for each in below if each.cells[place]]
        if heading_of(cell) in ("copies", "number") and numbers and _share(numbers, _is_number) == 1:
            return True
    return False


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    first, following = row.filled[0], below[:JUDGED_ROWS]
    if is_header(row) or is_known(first) or _is_numbered(row):
        return False
    if mostly_titles([row, *following]):
        return False
    narrower = len(row.filled) < min(len(each.filled) for each in following[-3:])
    if sounds_like_title(first) and (narrower or len(row.filled) == 1 or first.endswith(":")):
        return True
    if len(row.filled) > 1:
        return False
    if len(following) > 1 and all(map(_is_numbered, following)):
        return True
    if heading_of(first) in ("word", "english"):
        return narrower and is_header(below[0])
    apart = below[0].number > row.number + 1 and all(b.number <= a.number + 1 for a, b in pairwise(below[:2]))
    wordy = len(first.split()) > max(2, *(len(each.filled[0].split()) for each in following))
    odd = is_foreign(first) and all(is_latin(each.filled[0]) for each in following)
    capital = stands_out(row, following)
    if narrower:
        return apart or wordy or odd or capital
    if (odd and len(following) > 1) or (apart and _share([each.filled[0] for each in following], is_known) > 0.6):
        return True
    return apart + wordy + (odd or capital) >= 2 or (
        heading_of(below[0].filled[0]) == "word" and (apart or " " in first)
    )


def mostly_titles(rows: Sequence[Row]) -> bool:
    """Then they are the words: "1st grade", "2nd grade" and so on."""
    return _share([row.filled[0] for row in rows[:JUDGED_ROWS]], sounds_like_title) > 0.6


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """It alone starts with capitals, and is no word that we know."""
    others = [cell for each in below[:JUDGED_ROWS] for cell in each.filled]
    capitals = all(cell[0].isupper() and not is_known(cell) for cell in row.filled)
    return capitals and len(below) > 1 and not any(cell[0].isupper() for cell in others)


def is_known(cell: str) -> bool:
    return len(cell) <= LONGEST_WORD and match(narrow(unmarked(cell))).picture is not None


def _is_number(cell: str) -> bool:
    return number_in(cell) is not None


def _share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if test(cell)) / len(cells) if cells else 0


def guess_columns(header: Row | None, body: Sequence[Row], notes: list[Problem]) -> tuple[Column, ...]:
    """Adds a note wherever the table could as well be read another way."""
    width = len(body[0].cells)
    cells = [[row.cells[place] for row in body if row.cells[place]][:JUDGED_ROWS] for place in range(width)]
    named = [heading_of(cell) for cell in header.cells] if header else [None] * width
    roles = {place: _ROLES[heading] for place, heading in enumerate(named) if heading in _ROLES}
    roles |= {place: "skip" for place in range(width) if not cells[place] and place not in roles and not named[place]}
    free = [place for place in range(width) if place not in roles]
    numeric = [
        place
        for place in free
        if named[place] in (None, "number")
        and _share(cells[place], lambda c: _is_number(c) or MARKER.fullmatch(c)) > 0.7
    ]
    text = [place for place in free if place not in numeric and named[place] != "number"] or free[:1] or [0]
    words = _word_columns(text, named, cells, notes, headed=header is not None)
    roles |= dict.fromkeys(words, "word")
    for word, group in zip(words, groups(words, width), strict=True):
        others = [place for place in text if place in group and place not in roles]
        if others:
            roles[max(others, key=lambda place: _hint_rank(named[place], cells[place], len(body)))] = "hint"
        for place in numeric:
            if place in group and place not in roles:
                taken = {roles.get(other) for other in group}
                roles[place] = _number_role(place, word, named[place], cells[place], taken, notes, header)
        for place in [place for place in group if roles.get(place) in ("copies", "spoken")]:
            if any(roles.get(other) == roles[place] for other in group if other < place):
                roles[place] = "skip"
    return tuple(roles.get(place, "skip") for place in range(width))


def groups(words: Sequence[int], width: int) -> list[range]:
    """The columns that belong to each column of words, when tables stand side by side."""
    starts = [0, *(place - words[0] if place - words[0] > before else place for before, place in pairwise(words))]
    return [range(start, end) for start, end in pairwise([*starts, width])]


def _word_columns(
    text: list[int], named: Sequence[Heading | None], cells: list[list[str]], notes: list[Problem], *, headed: bool
) -> list[int]:
    for wanted in "english", "word":
        if found := [place for place in text if named[place] == wanted]:
            return found
    text = [place for place in text if named[place] not in ("hint", "language")] or text
    if paired := [place for place in text if _share(cells[place], split_hint) > 0.7]:
        if len(paired) == len(text) > 1:
            notes.append(Problem.of(Reason.SEVERAL_WORD_COLUMNS, columns=", ".join(str(place + 1) for place in paired)))
            return paired
        if paired[0] == text[0] and not any(_share(cells[place], is_known) for place in text):
            return paired[:1]
    latin = [place for place in text if _share(cells[place], is_latin) > 0.5 and not _repeats(cells[place])]
    # Codes such as "A1" or "q8Zk2" are in Latin letters too.
    latin = [place for place in latin if _share(cells[place], lambda cell: any(map(str.isdigit, cell))) < 0.8] or latin
    if len(latin) < 2:
        return latin or text[:1]
    known = {place: _share(cells[place], is_known) for place in latin}
    if not headed:
        beside = len(text) == 2 * len(latin) and latin in (text[::2], text[1::2])
        two = len(text) == 2 and min(known.values()) > 0.6 and _other_things(*(cells[place] for place in latin))
        if beside or two or (len(latin) == len(text) > 2 and _all_words(latin, known, cells)):
            notes.append(Problem.of(Reason.SEVERAL_WORD_COLUMNS, columns=", ".join(str(place + 1) for place in latin)))
            return latin
    first, best = latin[0], max(latin, key=known.__getitem__)
    if known[best] > 2 * known[first] and known[best] >= 0.4:
        return [best]
    if not headed and (known[latin[1]] >= 0.5 or not known[first]):
        notes.append(Problem.of(Reason.WORD_COLUMN_GUESSED, column=first + 1))
    return [first]


def _all_words(latin: list[int], known: dict[int, float], cells: list[list[str]]) -> bool:
    """Words written across the page, as against a word with its translation and an example."""
    second, most = sorted(known.values())[-2:]
    short = all(len(cell.split()) <= 3 for place in latin for cell in cells[place])
    return len(cells[latin[0]]) == 1 or (short and most <= 2 * second)


def _other_things(left: Sequence[str], right: Sequence[str]) -> bool:
    """As against the same things in other words, or their colors."""
    ours, theirs = ([match(unmarked(cell)).picture or "" for cell in side] for side in (left, right))
    colors = [all(picture.startswith("color-") for picture in side if picture) for side in (ours, theirs)]
    return colors != [False, True] and _share(theirs, lambda picture: picture and picture not in ours) > 0.5


def _repeats(cells: Sequence[str]) -> bool:
    """A category or a part of speech."""
    return len(cells) > 2 and len(set(cells)) * 2 <= len(cells)


def _hint_rank(heading: Heading | None, cells: Sequence[str], rows: int) -> tuple[bool, ...]:
    # A column that is all katakana tells how the words sound, not what they mean.
    meaning = len(cells) * 2 > min(rows, JUDGED_ROWS), _share(cells, _KATAKANA.fullmatch) < 0.9
    return heading == "hint", heading is not None, not _repeats(cells), _share(cells, is_foreign) > 0.5, *meaning


def _number_role(
    place: int,
    word: int,
    heading: Heading | None,
    cells: Sequence[str],
    taken: set[Column | None],
    notes: list[Problem],
    header: Row | None,
) -> Column:
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    steps = [after - before for before, after in pairwise(numbers)]
    counting = len(steps) > 1 and steps.count(1) * 2 > len(steps)
    if not numbers or (place < word and (counting or heading or all(step > 0 for step in steps))):
        return "skip"
    if header and (not heading or counting):
        return "skip"
    if "copies" in taken or counting or len(numbers) < len(cells) or not all(0 < n <= MOST_COPIES for n in numbers):
        if "hint" in taken:
            return "skip"
        notes.append(Problem.of(Reason.NUMBERS_AS_HINTS, column=place + 1))
        return "hint"
    notes.append(Problem.of(Reason.NUMBERS_AS_COPIES, column=place + 1))
    return "copies"
