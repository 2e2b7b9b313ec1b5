"""A teacher's word list, pasted or in a file. What a file is goes by its content, since names are often wrong."""

import re
from dataclasses import replace
from pathlib import PurePath

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.files.encodings import decode
from swapfish.files.workbooks import not_a_list
from swapfish.words.cells import Table
from swapfish.words.listing import Column, Layout, Listing
from swapfish.words.reading import read_table
from swapfish.words.splitting import split

LARGEST_FILE = 5_000_000
LARGEST_TEXT = 1_000_000

_OTHER_FILES = {
    rb"\s*%PDF-": Reason.KIND_PDF,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|"
    rb"II\*\0|MM\0\*|BM....\0\0\0\0|\0...ftyp(?:hei|mif|avif)": Reason.KIND_PICTURE,
    rb"\xd0\xcf\x11\xe0": Reason.KIND_OLD_OFFICE,
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": Reason.KIND_ARCHIVE,
    rb"\{\\rtf": Reason.KIND_RICH_TEXT,
}
_OTHER_TEXTS = {
    r"\s*<(?:!doctype|html|\?xml|svg)\b": Reason.KIND_WEB_PAGE,
    r'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{"\[])': Reason.KIND_JSON,
}


def read_list(
    data: bytes,
    name: str = "",
    layout: Layout | None = None,
    *,
    columns: tuple[Column, ...] | None = None,
    header: bool | None = None,
    sheet: str | None = None,
) -> Listing:
    """A paste is UTF-8 with no name. Raises `BadInput`, naming the file and the cause.

    `columns` and `header` each give half of a layout, and leave the other half to be guessed.
    """
    if layout is not None:
        columns, header = layout.columns, layout.header
    try:
        return read_table(_table(data, name, sheet, across=len(columns or ()) > 1), columns, header)
    except BadInput as error:
        called = "".join(letter for letter in name[-200:] if letter.isprintable())
        raise BadInput(
            Reason.CANNOT_READ_FILE if called else Reason.CANNOT_READ_LIST, file=called, cause=error.problem
        ) from None


def _table(data: bytes, name: str, sheet: str | None, *, across: bool) -> Table:
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data, re.DOTALL):
            raise not_a_list(kind)
    packed = data.startswith((b"PK\3\4", b"PK\5\6"))
    if len(data) > (largest := LARGEST_FILE if packed else LARGEST_TEXT):
        raise BadInput(Reason.LIST_TOO_LARGE, megabytes=largest // 10**6)
    if packed:
        from swapfish.files.sheets import read_sheet

        return read_sheet(data, sheet)
    if sheet is not None:
        raise BadInput(Reason.NO_SHEETS)
    text, notes = decode(data)
    for opening, kind in _OTHER_TEXTS.items():
        if re.match(opening, text, re.IGNORECASE):
            raise not_a_list(kind)
    table = split(text, PurePath(name).suffix.lower(), across=across)
    return replace(table, notes=notes + table.notes)
