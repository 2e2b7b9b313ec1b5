"""Measuring an XLSX file before it is read.

The reader builds each sheet as one block in memory, and ends the process if it cannot. A file of a few kilobytes
can ask for gigabytes, with one far-off cell or one long text used many times.
"""

import re
import zlib
from collections import Counter
from io import BytesIO
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.words.lists.cells import MOST_ROWS

LARGEST_UNPACKED = 20_000_000
MOST_PARTS = 1_000
MOST_CELLS = 100_000
MOST_ELEMENTS = 500_000
MOST_TEXT = 5_000_000
LAST_COLUMN = 256

_OTHER_KINDS = {
    "word/document.xml": Reason.KIND_WORD,
    "ppt/presentation.xml": Reason.KIND_POWERPOINT,
    "collection.anki2": Reason.KIND_ANKI,
    "content.xml": Reason.KIND_OPENDOCUMENT,
    "xl/workbook.bin": Reason.KIND_BINARY_EXCEL,
    "Index/Document.iwa": Reason.KIND_IWORK,
}
_PLACE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
# The reader sets memory aside for as many texts and cells as these claim.
_CLAIMS = re.compile(rb"""\suniqueCount\s*=\s*(?:"[^"]*"|'[^']*')|<(?:\w+:)?dimension\s[^<>]{0,99}/>""")


def not_a_list(kind: Reason) -> BadInput:
    return BadInput(Reason.NOT_A_LIST, kind=Problem.of(kind))


def damaged() -> BadInput:
    return BadInput(Reason.DAMAGED_WORKBOOK)


def measured(data: bytes) -> tuple[BytesIO, list[str | Problem]]:
    """The workbook packed anew, so that the reader sees only what was measured, and where its errors are."""
    copy, gauge = BytesIO(), _Gauge()
    try:
        with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
            names = source.namelist()
            if "xl/workbook.xml" not in names or "content.xml" in names or "xl/workbook.bin" in names:
                kinds = (kind for name, kind in _OTHER_KINDS.items() if name in names)
                raise not_a_list(next(kinds, Reason.KIND_ZIP))
            parts = {part.filename: part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))}
            if len(parts) > MOST_PARTS or sum(part.file_size for part in parts.values()) > LARGEST_UNPACKED:
                raise BadInput(Reason.WORKBOOK_TOO_LARGE, megabytes=LARGEST_UNPACKED // 10**6, most=MOST_PARTS)
            for name, part in parts.items():
                if part.compress_type not in (0, 8):
                    raise damaged()
                with source.open(part) as stream:
                    content = _CLAIMS.sub(b"", stream.read(part.file_size))
                gauge.measure(content)
                target.writestr(name, content)
    except BadInput:
        raise
    except (BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError, ValueError, LookupError, OSError):
        raise damaged() from None
    if sum(gauge.texts[index] * uses for index, uses in gauge.uses.items() if index < len(gauge.texts)) > MOST_TEXT:
        raise BadInput(Reason.TOO_MUCH_TEXT, most=MOST_TEXT)
    copy.seek(0)
    return copy, gauge.errors


class _Gauge:
    def __init__(self) -> None:
        self.texts: list[int] = []
        """The length of each shared text."""
        self.uses: Counter[int] = Counter()
        self.errors: list[str | Problem] = []
        """The places of cells such as #N/A, which the reader gives as empty."""
        self._cells = self._elements = self._area = 0

    def measure(self, content: bytes) -> None:
        self._row = self._column = self._last_row = self._last_column = 0
        self._in_text = self._shared = self._in_value = False
        self._place = ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.Parse(content, True)
        self._area += self._last_row * self._last_column
        if self._area > MOST_ROWS * LAST_COLUMN:
            raise BadInput(Reason.SCATTERED_CELLS)

    def _doctype(self, *_: object) -> None:
        raise damaged()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MOST_ELEMENTS:
            raise BadInput(Reason.TOO_MANY_CELLS)
        match name.rpartition(":")[2]:
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._column += 1
                self._place, self._shared = attributes.get("r", ""), attributes.get("t") == "s"
                if self._place:
                    self._move_to(self._place)
                if attributes.get("t") == "e":
                    self.errors.append(self._place or Problem.of(Reason.AT_ROW, row=self._row))
            case "v" | "is":
                self._in_value = True
                self._count_cell()
            case "si":
                self._in_text = True
                self.texts.append(0)

    def _move_to(self, place: str) -> None:
        found = _PLACE.fullmatch(place)
        if not found:
            raise damaged()
        self._row, self._column = int(found[2]), 0
        for letter in found[1].upper():
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _count_cell(self) -> None:
        self._cells += 1
        self._last_row, self._last_column = max(self._last_row, self._row), max(self._last_column, self._column)
        if self._cells > MOST_CELLS:
            raise BadInput(Reason.TOO_MANY_FILLED_CELLS, most=MOST_CELLS)
        if self._row > MOST_ROWS or self._column > LAST_COLUMN:
            place = self._place or Problem.of(Reason.AT_ROW_AND_COLUMN, row=self._row, column=self._column)
            raise BadInput(Reason.CELL_TOO_FAR, place=place, rows=MOST_ROWS, columns=LAST_COLUMN)

    def _end(self, name: str) -> None:
        self._in_value = False
        self._in_text &= name.rpartition(":")[2] != "si"

    def _text(self, text: str) -> None:
        if self._in_text:
            self.texts[-1] += len(text)
        elif self._in_value and self._shared:
            self.uses[int(text) if text.strip().isdecimal() else 0] += 1
