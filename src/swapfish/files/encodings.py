"""From bytes to text."""

import re

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.words.lists.cells import CONTROL
from swapfish.words.lists.notes import Notes
from swapfish.words.word import shown

_SURE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "iso2022_jp_2",
)
# Mac Roman and Central European are not among them, since Spanish would often be taken for those.
_GUESSED = {
    "cp1252": Reason.ENCODING_WESTERN,
    "cp932": Reason.ENCODING_SHIFT_JIS,
    "euc_jis_2004": Reason.ENCODING_EUC,
    "cp949": Reason.ENCODING_KOREAN,
    "gb18030": Reason.ENCODING_SIMPLIFIED,
    "big5hkscs": Reason.ENCODING_TRADITIONAL,
    "cp1251": Reason.ENCODING_CYRILLIC,
}
# From 16 bytes outside ASCII on, chardet rules out Japanese that is all kana, as hints for children are.
_EVIDENCE = re.compile(rb"(?:[\0-\x7f]*+[\x80-\xff]){0,15}[\0-\x7f]*+")


def decode(data: bytes, named: str | None, notes: Notes) -> str:
    """The encoding is guessed, with a note, unless it is named."""
    # DOS ended a text with this, and some programs still do.
    data = data[:-1] if data.endswith(b"\n\x1a") else data
    encoding = named or _detected(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise BadInput(Reason.DAMAGED_LINE, line=data.count(b"\n", 0, error.start) + 1, encoding=encoding) from None
    except (LookupError, ValueError):
        raise BadInput(Reason.UNKNOWN_ENCODING, name=shown(encoding)) from None
    # One stray zero byte can make a short list pass for UTF-16, in which it has no lines.
    lost_lines = not named and data.count(b"\n") > 1 and "\n" not in text
    if lost_lines or len(CONTROL.findall(text)) > max(2, len(text) // 100) or re.search("\0\0|[\ud800-\udfff]", text):
        raise BadInput(Reason.NOT_TEXT)
    if not named and encoding in _GUESSED and not data.isascii():
        notes.add(Reason.GUESSED_ENCODING, encoding=Problem.of(_GUESSED[encoding]))
    return text


def _detected(data: bytes) -> str:
    import chardet  # the site fetches it when it is first needed

    seen = evidence.end() if (evidence := _EVIDENCE.match(data)) else 0
    found = chardet.detect(
        data, max_bytes=seen or 1, prefer_superset=True, compat_names=False, include_encodings=(*_SURE, *_GUESSED)
    )
    if found["encoding"] is None:
        raise BadInput(Reason.NOT_TEXT)
    return found["encoding"]
