"""A teacher's word list, pasted or in a file. What a file is goes by its content, since names are often wrong."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.files.encodings import decode
from swapfish.files.workbooks import not_a_list
from swapfish.words.listing import Column, Layout, Listing, Reading
from swapfish.words.lists.cells import Table
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.reading import read_table
from swapfish.words.lists.splitting import split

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
    encoding: str | None = None,
    choices: Mapping[str, Reading] | None = None,
) -> Listing:
    """A paste has no name. Raises `BadInput`, naming the file and the cause.

    `columns` and `header` each give half of a layout, and leave the other half to be guessed.
    `choices` answer the doubts of an earlier listing, by their keys.
    """
    if layout is not None:
        columns, header = layout.columns, layout.header
    try:
        table = _table(data, name, sheet, encoding, Notes(choices or {}), across=len(columns or ()) > 1)
        return read_table(table, columns, header)
    except BadInput as error:
        called = "".join(letter for letter in name[-200:] if letter.isprintable())
        raise BadInput(
            Reason.CANNOT_READ_FILE if called else Reason.CANNOT_READ_LIST, file=called, cause=error.problem
        ) from None


def _table(data: bytes, name: str, sheet: str | None, encoding: str | None, notes: Notes, *, across: bool) -> Table:
    if re.search(rb'"kind":\s*"swapfish-saved"', data[:400].replace(b"\0", b"")):
        raise BadInput(Reason.SAVED_THINGS_FILE)
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data, re.DOTALL):
            raise not_a_list(kind)
    packed = data.startswith((b"PK\3\4", b"PK\5\6"))
    if len(data) > (largest := LARGEST_FILE if packed else LARGEST_TEXT):
        raise BadInput(Reason.LIST_TOO_LARGE, megabytes=largest // 10**6)
    if packed:
        from swapfish.files.sheets import read_sheet

        return read_sheet(data, sheet, notes)
    if sheet is not None:
        raise BadInput(Reason.NO_SHEETS)
    text = decode(data, encoding, notes)
    for opening, kind in _OTHER_TEXTS.items():
        if re.match(opening, text, re.IGNORECASE):
            raise not_a_list(kind)
    return split(text, PurePath(name).suffix.lower(), notes, across=across)
