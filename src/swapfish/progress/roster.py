"""Reading the children's names out of a roster, as it is copied from a spreadsheet or typed."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from unicodedata import category, normalize

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.progress.groups import LONGEST_LABEL, Member
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom.setup import MOST_PUPILS

LONGEST_LINE = 2_000

Row = list[str]


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern})[.:]?", re.IGNORECASE)


_GIVEN = _words(r"(student |pupil )?(first|given|preferred)[ _]?(name)?|forename|名")
_FAMILY = _words(r"(student |pupil )?(last|family)[ _]?(name)?|surname|姓|名字|苗字|apellidos?")
_NAME = _words(
    r"((student|pupil|child)(['\u2019]?s)?[ _]?|full[ _])?names?|boys|girls|niñ[oa]s|students?|pupils?|child|children"
    r"|(児童|生徒|園児)?(氏 ?名|名 ?前|名)|なまえ|児童|生徒"
    r"|nombres?( completo| y apellidos?| del alumno)?|alumn[oa]s?|estudiantes?"
)
_TABLE_WORDS = "group|table|team|班|グループ|grupo|mesa|equipo"
_TABLE = _words(rf"(\w+ )?({_TABLE_WORDS})( ?(#|no|number))?")
_TABLE_TITLE = re.compile(
    rf"\s*(?:(?:{_TABLE_WORDS}) ?(\d+|(?<= )[a-z])|(\d+) ?班)(?:\s*[:\uff1a]|\s*$)", re.IGNORECASE
)
_NO_TABLE = _words(r"\W*|#.*|n/?a|nan|none|tbd|なし")
_OTHER_HEADING = _words(
    r"#|no|n\.?[°ºo]|n[uú]m(ber|ero)?|(student )?id|(出席)?番号|ふりがな|フリガナ|性別|gender|e-?mail"
)
# Lines above or below the children.
_TITLE = re.compile(
    r"roster|class list|名簿|lista de|^\d+ ?年 ?\w ?組$|^(class|grade|room|clase) ?\d|['\u2019]s? class\b"
    r"|^(first|second|third|\d\w\w) grade\b|^kindergarten|^(mrs?|ms|miss|sra?)\b\.? |^担任|^合?計 ?\d*[名人]?$"
    r"|^(teacher|maestr[oa]|date|school|total)(( \w+)? ?[:\d]|$)",
    re.IGNORECASE,
)
_NO_NAME = _words(r"[\W\d_]*|\S+@\S+|[mf男女]|(fe)?male|boy|girl|男子|女子|[a-z]{0,2}-?\d[\w/.-]*|\d+[年組番班].*")
_NUMBERING = re.compile(
    r"^(?:[(\uff08#]?\d+(?:番|[.\uff0e)\uff09:\uff1a、-])\s*|\d+\s+|\d+(?=[^\x00-\x7f])|[①-⑳•・☐□*\u2013-]\s*)"
)
_ADDRESS = re.compile(r"<[^<>@\s]+@[^<>\s]+>")
# A spreadsheet quotes a cell that has a line break in it.
_WRAPPED = re.compile(r'(?<![^\t\n,;])"([^"\t\r\n]*)\r?\n([^"\t\r\n]*)"(?![^\t\r\n,;])')
_COMMAS = re.compile("[,;、\uff0c]")


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    table: int | None = None


def newcomers(text: str, members: tuple[Member, ...]) -> tuple[tuple[Member, ...], int]:
    """Those whom the class lacks, each with a free animal, and how many it has already. Two may share a name."""
    listed, known = read_roster(text), Counter(member.label for member in members)
    new = []
    for child in listed:
        known[child.name] -= 1
        if known[child.name] < 0:
            new.append(child)
    free = [animal for animal in ANIMALS if all(member.animal != animal for member in members)]
    if len(new) > min(len(free), max(0, MOST_PUPILS - sum(not member.hidden for member in members))):
        raise BadInput(Reason.CLASS_FULL, most=MOST_PUPILS)
    added = tuple(Member(animal, each.name, table=each.table) for animal, each in zip(free, new, strict=False))
    return added, len(listed) - len(new)


def read_roster(text: str) -> list[Listed]:
    lines = [line for line in _WRAPPED.sub(_unwrapped, text).splitlines() if _tidy(line)]
    if any(len(line) > LONGEST_LINE for line in lines):
        raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    found = [(name, own or table) for table, part in _parts(lines) for name, own in _children(part)]
    named = [(name, table) for cell, table in found if _is_name(name := _NUMBERING.sub("", cell))]
    if any(len(name) > LONGEST_LABEL for name, _ in named):
        raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    numbers = _table_numbers([table for _, table in named])
    return [Listed(name, numbers.get(table)) for name, table in named]


def _unwrapped(cell: re.Match[str]) -> str:
    return f'"{cell[1]}{"" if _is_japanese(cell[1]) else " "}{cell[2]}"'


def _parts(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The lines under each title such as "Table 2", with its number or letter."""
    parts: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if title := _TABLE_TITLE.match(line):
            parts.append((title[1] or title[2], []))
        if _tidy(rest := _ADDRESS.sub("", line[title.end() if title else 0 :])):
            parts[-1][1].append(rest)
    return [(table, part) for table, part in parts if part]


def _children(lines: list[str]) -> list[tuple[str, str]]:
    """Each name, with the group that is written beside it."""
    rows = [[_tidy(cell) for cell in row] for row in _cells(lines)]
    heading = next((place for place, row in enumerate(rows[:5]) if _is_heading(row)), None)
    if heading is None:
        return [(name, "") for name in _guessed([row for row in rows if not _is_title(row)])]
    below = [row for row in rows[heading + 1 :] if row != rows[heading]]
    if all(map(_TABLE_TITLE.fullmatch, filter(None, rows[heading]))):
        return [(name, title) for row in below for title, name in zip(rows[heading], row, strict=False)]
    return [child for row in below for child in _under(rows[heading], row) if not _TITLE.search(child[0])]


def _table_numbers(written: list[str]) -> dict[str, int]:
    """Groups such as Red and Blue get the numbers that are free, in the order of their names."""
    tables = {each for each in written if not _NO_TABLE.fullmatch(each)}
    numbers = {each: int(found[0]) for each in tables if (found := re.search(r"\d{1,3}", each))}
    free = (number for number in range(1, MOST_PUPILS + 1) if number not in numbers.values())
    names = dict(zip(sorted({each.casefold() for each in tables - numbers.keys()}), free, strict=False))
    numbers |= {each: names[each.casefold()] for each in tables if each.casefold() in names}
    return {each: number for each, number in numbers.items() if 0 < number <= MOST_PUPILS}


def _cells(lines: list[str]) -> list[Row]:
    """Commas may part columns, children, or a family name from a given one."""
    parted = [_COMMAS.split(line) for line in lines]
    if len(lines) == 1:
        cells = re.split("[\t,;、\uff0c]| and | & ", lines[0])
        is_a_row = cells[0].strip().isdigit() or all(map(_is_title_of_column, map(_tidy, cells)))
        return [cells] if is_a_row else [[cell] for cell in cells]
    if any("\t" in line for line in lines):
        return _split(lines, "\t")
    numbered = sum(len(row) > 1 and any(cell.strip().isdigit() for cell in row) for row in parted) > len(lines) / 2
    if numbered or any(len(row) > 1 and _is_heading([_tidy(cell) for cell in row]) for row in parted[:5]):
        return _split([re.sub("[、\uff0c]", ",", line) for line in lines], ";" if ";" in lines[-1] else ",")
    family_first = sum(len(row) == 2 for row in parted) > len(lines) / 2
    if (any(len(row) > 2 for row in parted) and not family_first) or any("、" in line for line in lines):
        return [[cell] for row in parted for cell in row]
    return [[line.rstrip(",; ")] for line in lines]


def _split(lines: list[str], delimiter: str) -> list[Row]:
    """A line at a time, so that a stray quotation mark swallows no other child."""
    return [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]


def _is_heading(row: Row) -> bool:
    names = any(word.fullmatch(cell) for cell in row for word in (_NAME, _GIVEN, _FAMILY))
    return names or (any(row) and all(map(_TABLE_TITLE.fullmatch, filter(None, row))))


def _is_title_of_column(cell: str) -> bool:
    return any(word.fullmatch(cell) for word in (_NAME, _GIVEN, _FAMILY, _TABLE, _OTHER_HEADING))


def _is_title(row: Row) -> bool:
    """A teacher's name may also begin every child's row."""
    first, *others = [cell for cell in row if cell] or [""]
    return bool(_TITLE.search(first)) and not any(_is_name(cell) and not _TITLE.search(cell) for cell in others)


def _under(heading: Row, row: Row) -> list[tuple[str, str]]:
    def under(word: re.Pattern[str]) -> list[str]:
        return [cell for title, cell in zip_longest(heading, row, fillvalue="") if word.fullmatch(title)]

    given, family = under(_GIVEN) or under(_NAME), under(_FAMILY)
    if family and given:
        family_first = any(_is_japanese(cell) for cell in heading)
        pairs = zip(family, given, strict=False) if family_first else zip(given, family, strict=False)
        names = [" ".join(filter(None, pair)) for pair in pairs]
    else:
        # A roster may be laid out in blocks, side by side.
        names = given or family
    tables = under(_TABLE)
    return list(zip(names, tables if len(tables) >= len(names) else [""] * len(names), strict=False))


def _guessed(rows: list[Row]) -> list[str]:
    """The first column of names, and the next too if it holds the other half of each."""
    if rows and any(map(_OTHER_HEADING.fullmatch, rows[0])):
        rows = rows[1:]
    width = max(map(len, rows), default=0)
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(width)]
    named = [column for column in columns if any(_is_name(cell) and not _TITLE.search(cell) for cell in column)]
    # Blocks side by side number their children on from each other.
    blocks = [after for before, after in pairwise(columns) if after in named and before[0].isdigit()]
    if len(blocks) > 1 and _count_up([column for column, after in pairwise(columns) if after in blocks]):
        return [cell for block in blocks for cell in block]
    if len(named) > 1 and len(rows) > 2:
        named = [column for column in named if len(set(column)) > 1] or named
    if not named:
        return []
    whole = sum(" " in _NUMBERING.sub("", cell) for cell in named[0]) > len(rows) / 2
    return [" ".join(filter(_is_name, cells)) for cells in zip(*named[: 1 if whole else 2], strict=True)]


def _count_up(columns: list[Row]) -> bool:
    numbers = [cell for column in columns for cell in column if cell]
    return sorted(numbers) == sorted(str(number + 1) for number in range(len(numbers)))


def _is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell) or bool(_NUMBERING.match(cell) and _is_name(_NUMBERING.sub("", cell)))


def _is_japanese(text: str) -> bool:
    return any(letter >= "\u3040" for letter in text)


def _tidy(cell: str) -> str:
    spaced = " ".join(normalize("NFC", cell).split())
    return "".join(each for each in spaced if each in "\u200c\u200d" or category(each)[0] != "C").strip(' "')
