"""Any JSON as the text of a shared link, and back.

The text is a version, the length of the body, the body and a checksum, all in letters and digits, which no chat app
cuts or restyles. The body is the JSON, deflated, as one number. Every version keeps this frame.
"""

import json
import zlib
from string import ascii_lowercase, ascii_uppercase, digits

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, parse

FORMAT = 1
LONGEST_LINK = 8_000
LARGEST_JSON = 200_000

_DIGITS = digits + ascii_uppercase + ascii_lowercase
_BASE = len(_DIGITS)
_LENGTH_DIGITS, _CHECK_DIGITS = 3, 5
_HEAD = 1 + _LENGTH_DIGITS
# What a sentence or a mail program leaves stuck to a link's end.
_TRAILING = ".,;:!?)]>/'\" \n。、"


def to_text(value: Json) -> str:
    """Raises `BadInput` if that is too long for a link."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    packed = zlib.compress(data, 9) if len(data) <= LARGEST_JSON else data
    if len(packed) > LONGEST_LINK or len(text := framed(packed)) > LONGEST_LINK:
        raise BadInput(Reason.TOO_MUCH_TO_SHARE, most=LONGEST_LINK)
    return text


def framed(packed: bytes, version: int = FORMAT) -> str:
    body = _written(int.from_bytes(b"\x01" + packed))
    start = _DIGITS[version] + _written(len(body), _LENGTH_DIGITS) + body
    return start + _checksum(start)


def from_text(text: str) -> Json:
    """Raises `BadInput`, saying whether the link was cut, mistyped or made by a later version."""
    text = text.rstrip(_TRAILING)
    if len(text) > LONGEST_LINK:
        raise BadInput(Reason.LINK_TOO_LONG, most=LONGEST_LINK)
    if not all(letter in _DIGITS for letter in text):
        raise BadInput(Reason.LINK_CUT if text.endswith(("…", "%E2%80%A6")) else Reason.LINK_MISTYPED)
    if len(text) < _HEAD or len(text) < _HEAD + _number(text[1:_HEAD]) + _CHECK_DIGITS:
        raise BadInput(Reason.LINK_CUT)
    start, check = text[:-_CHECK_DIGITS], text[-_CHECK_DIGITS:]
    if check != _checksum(start):
        raise BadInput(Reason.LINK_MISTYPED)
    if _number(text[0]) > FORMAT:
        raise BadInput(Reason.LATER_LINK)
    number, unpacker = _number(start[_HEAD:]), zlib.decompressobj()
    try:
        data = unpacker.decompress(number.to_bytes((number.bit_length() + 7) // 8)[1:], LARGEST_JSON)
        if unpacker.eof:
            return parse(data.decode())
    except (zlib.error, UnicodeDecodeError, BadInput):
        pass
    raise BadInput(Reason.LINK_MISTYPED)


def _checksum(text: str) -> str:
    return _written(zlib.crc32(text.encode()) % _BASE**_CHECK_DIGITS, _CHECK_DIGITS)


def _written(number: int, width: int = 1) -> str:
    letters: list[str] = []
    while number or len(letters) < width:
        number, digit = divmod(number, _BASE)
        letters.append(_DIGITS[digit])
    return "".join(reversed(letters))


def _number(text: str) -> int:
    number = 0
    for letter in text:
        number = number * _BASE + _DIGITS.index(letter)
    return number
