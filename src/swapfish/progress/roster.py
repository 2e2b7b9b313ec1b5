"""Reading the children's names out of a roster, as it is copied from a spreadsheet or typed."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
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


_GIVEN = _words(r"(student |pupil )?(first|given|preferred) ?(name)?|forename|名")
_FAMILY = _words(r"(student |pupil )?(last|family) ?(name)?|surname|姓|名字|苗字|apellidos?")
_NAME = _words(
    r"((student|pupil|child)('?s)? ?|full )?names?|students?|pupils?|child|children"
    r"|(児童|生徒|園児)?(氏 ?名|名 ?前|名)|なまえ|児童|生徒"
    r"|nombres?( completo| y apellidos?| del alumno)?|alumn[oa]s?|estudiantes?"
)
_TABLE = _words(r"group|table|班|グループ|grupo|mesa")
_OTHER_HEADING = _words(
    r"#|no|n\.?[°ºo]|n[uú]m(ber|ero)?|(student )?id|(出席)?番号|ふりがな|フリガナ|性別|gender|e-?mail"
)
_TITLE = re.compile(r"roster|class list|名簿|lista de|^\d+ ?年 ?\w ?組$|^(class|grade|room|clase) ?\d", re.IGNORECASE)
_NO_NAME = _words(r"[\W\d_]*|\S+@\S+|[mf男女]|(fe)?male|boy|girl|男子|女子|[a-z]{0,2}-?\d[\w/.-]*|\d+[年組番班].*")
_NUMBERING = re.compile(
    r"^(?:[(\uff08#]?\d+(?:番|[.\uff0e)\uff09:\uff1a、-])\s*|\d+\s+|\d+(?=[^\x00-\x7f])|[①-⑳•・*\u2013-]\s*)"
)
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
    lines = [line for line in text.splitlines() if _tidy(line)]
    if any(len(line) > LONGEST_LINE for line in lines):
        raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    rows = [[_tidy(cell) for cell in row] for row in _cells(lines)]
    heading = next((place for place, row in enumerate(rows[:5]) if _is_heading(row)), None)
    if heading is None:
        found = _guessed([row for row in rows if not _TITLE.search(next(filter(None, row), ""))])
    else:
        found = [child for row in rows[heading + 1 :] if row != rows[heading] for child in _under(rows[heading], row)]
    listed = [Listed(name, each.table) for each in found if _is_name(name := _NUMBERING.sub("", each.name))]
    if any(len(each.name) > LONGEST_LABEL for each in listed):
        raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    return listed


def _cells(lines: list[str]) -> list[Row]:
    """Commas may part columns, children, or a family name from a given one."""
    parted = [_COMMAS.split(line) for line in lines]
    if len(lines) == 1:
        cells = re.split("[\t,;、\uff0c]", lines[0])
        is_a_row = any(cell.strip().isdigit() for cell in cells[:1])
        return [cells] if is_a_row else [[cell] for cell in cells]
    if any("\t" in line for line in lines):
        return _split(lines, "\t")
    numbered = sum(len(row) > 1 and any(cell.strip().isdigit() for cell in row) for row in parted) > len(lines) / 2
    if numbered or any(len(row) > 1 and _is_heading([_tidy(cell) for cell in row]) for row in parted[:5]):
        return _split([re.sub("[、\uff0c]", ",", line) for line in lines], ";" if ";" in lines[-1] else ",")
    if any(len(row) > 2 for row in parted) or any("、" in line for line in lines):
        return [[cell] for row in parted for cell in row]
    return [[line.rstrip(",; ")] for line in lines]


def _split(lines: list[str], delimiter: str) -> list[Row]:
    """A line at a time, so that a stray quotation mark swallows no other child."""
    return [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]


def _is_heading(row: Row) -> bool:
    return any(word.fullmatch(cell) for cell in row for word in (_NAME, _GIVEN, _FAMILY))


def _under(heading: Row, row: Row) -> list[Listed]:
    def under(word: re.Pattern[str]) -> list[str]:
        return [cell for title, cell in zip_longest(heading, row, fillvalue="") if word.fullmatch(title)]

    tables = [re.sub(r"\D", "", normalize("NFKC", cell))[:3] for cell in under(_TABLE)]
    given, family = under(_GIVEN) or under(_NAME), under(_FAMILY)
    if family and given:
        family_first = any(_is_japanese(cell) for cell in heading)
        pairs = zip(family, given, strict=False) if family_first else zip(given, family, strict=False)
        names = [" ".join(filter(None, pair)) for pair in pairs]
    else:
        # A roster may be laid out in blocks, side by side.
        names = given or family
    table = int(tables[0]) if len(names) == 1 and tables and tables[0] else 0
    return [Listed(name, table if 0 < table <= MOST_PUPILS else None) for name in names]


def _guessed(rows: list[Row]) -> list[Listed]:
    """The first column of names, and the next too if it holds the other half of each."""
    if rows and any(map(_OTHER_HEADING.fullmatch, rows[0])):
        rows = rows[1:]
    width = max(map(len, rows), default=0)
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(width)]
    named = [column for column in columns if any(map(_is_name, column))]
    if len(named) > 1 and len(rows) > 2:
        named = [column for column in named if len(set(column)) > 1] or named
    if not named:
        return []
    whole = sum(" " in _NUMBERING.sub("", cell) for cell in named[0]) > len(rows) / 2
    return [Listed(" ".join(filter(_is_name, cells))) for cells in zip(*named[: 1 if whole else 2], strict=True)]


def _is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell) or bool(_NUMBERING.match(cell) and _is_name(_NUMBERING.sub("", cell)))


def _is_japanese(text: str) -> bool:
    return any(letter >= "\u3040" for letter in text)


def _tidy(cell: str) -> str:
    spaced = " ".join(normalize("NFC", cell).split())
    return "".join(each for each in spaced if each in "\u200c\u200d" or category(each)[0] != "C").strip(' "')
