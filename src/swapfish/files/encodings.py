"""From bytes to text. Lists are too short for statistics alone, so the likeliest encodings are judged by spelling."""

import codecs
import re

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.words.cells import CONTROL

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NAMES = {
    "cp1252": Reason.ENCODING_WESTERN,
    "cp932": Reason.ENCODING_SHIFT_JIS,
    "mac_roman": Reason.ENCODING_MAC,
    "euc_jp": Reason.ENCODING_EUC,
    "cp949": Reason.ENCODING_KOREAN,
    "gb18030": Reason.ENCODING_SIMPLIFIED,
    "big5": Reason.ENCODING_TRADITIONAL,
    "cp1251": Reason.ENCODING_CYRILLIC,
    "cp1250": Reason.ENCODING_CENTRAL,
}
_ACCENTS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüœ"
_WESTERN = re.compile(
    rf"(?<![^\x00-\x7f]{{2}})(?:[{_ACCENTS}ß]|(?<![a-z])[{_ACCENTS.upper()}](?![a-z]?[A-Z][a-z]))(?![^\x00-\x7f]{{2}})"
    r"|(?<![^\W\d])[¿¡“«•\u2018\u2013\u2014€£](?![^\x00-\x7f]{2})|(?<![^\x00-\x7f])[”»…°º](?!\w)|\xa0"
    r"|(?<=[a-zA-Z])\u2019(?:(?=s\b|t\b|m\b|d\b|re|ll|ve|clock|[aeiouhé])|(?!\w))"
)
_KANA = re.compile(r"[\u3041-\u30ff]")
_JAPANESE = re.compile(
    r"[\u3000-\u30ff\uff01-\uff5e①-⑳]|(?<![A-Za-z])[\u4e00-\u9fff](?![a-z])|[\uff66-\uff9f]{2,}[\uff9e\uff9f]"
)
# Each has its everyday characters in one range of bytes. Korean's is the narrowest, so it comes first and wins a tie.
_EVERYDAY = {
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "gb18030": rb"[\xb0-\xd7][\xa1-\xfe]",
    "big5": rb"[\xa4-\xc6][\x40-\x7e\xa1-\xfe]",
}


def decode(data: bytes) -> tuple[str, tuple[Problem, ...]]:
    """The text, with a note if its encoding was a guess."""
    sure = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return _checked(data.decode(sure or "utf-8")), ()
    except UnicodeDecodeError:
        loose = _checked(data.decode(sure or "utf-8", errors="replace"))
    broken = loose.count("\ufffd")
    if sure or sum(not letter.isascii() for letter in loose) > 4 * broken:
        line = loose.count("\n", 0, loose.find("\ufffd")) + 1
        raise BadInput(Reason.DAMAGED_LINE, line=line)
    name = _by_spelling(data) or _by_statistics(data)
    if name is None:
        raise BadInput(Reason.UNKNOWN_ENCODING)
    note = Problem.of(Reason.GUESSED_ENCODING, encoding=Problem.of(_NAMES[name]))
    return _checked(data.decode(name)), (note,)


def _unmarked(data: bytes) -> str | None:
    if b"\x1b$B" in data and data.isascii():
        return "iso2022_jp"
    # In UTF-16, every English letter and separator has a zero byte on the same side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(len(data) // 20, 4 * min(even, odd), 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _checked(text: str) -> str:
    text = text.removesuffix("\x1a")
    if len(CONTROL.findall(text)) > max(2, len(text) // 100) or "\0\0" in text:
        raise BadInput(Reason.NOT_TEXT)
    return text


def _by_spelling(data: bytes) -> str | None:
    """The encoding in which most of what is not ASCII looks like the language that it is for."""
    scores = {}
    for name in "cp1252", "cp932", "mac_roman", "euc_jp", *_EVERYDAY, "cp1251":
        try:
            text = data.decode(name)[:20_000]
        except UnicodeDecodeError:
            continue
        scores[name] = len(_likely(text, name)) / max(1, sum(not letter.isascii() for letter in text))
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0.7 else None


def _likely(text: str, name: str) -> str:
    if name in _EVERYDAY:
        apart = re.findall(r"(?<![A-Za-z])[^\x00-\x7f](?![A-Za-z])", text)
        return "".join(letter for letter in apart if re.fullmatch(_EVERYDAY[name], letter.encode(name)))
    if name == "cp1251":
        return "".join(re.findall(r"\b[\u0401-\u045f][\u0430-\u045f]+\b", text))
    if name in ("cp1252", "mac_roman"):
        return "".join(_WESTERN.findall(text))
    # Korean and Chinese also decode as EUC, but with no kana.
    return "".join(_JAPANESE.findall(text)) if name == "cp932" or _KANA.search(text) else ""


def _by_statistics(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=list(_NAMES), preemptive_behaviour=False).best()
    return best.encoding if best and best.encoding in _NAMES else None
