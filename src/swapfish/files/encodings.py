"""From bytes to text. Lists are too short for statistics alone, so the likeliest encodings are judged by spelling."""

import codecs
import re

from swapfish.core.errors import BadInput
from swapfish.words.cells import CONTROL

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NAMES = {
    "cp1252": "Western European (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "mac_roman": "Western European (Mac)",
    "euc_jp": "Japanese (EUC)",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp1251": "Cyrillic",
    "cp1250": "Central European",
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
_ADVICE = 'save it as "CSV UTF-8" or XLSX, or paste the words'


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, with a note if its encoding was a guess."""
    sure = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return _checked(data.decode(sure or "utf-8")), ()
    except UnicodeDecodeError:
        loose = _checked(data.decode(sure or "utf-8", errors="replace"))
    broken = loose.count("\ufffd")
    if sure or sum(not letter.isascii() for letter in loose) > 4 * broken:
        line = loose.count("\n", 0, loose.find("\ufffd")) + 1
        raise BadInput("encoding", f"line {line} is damaged, or in another encoding than the rest: retype it")
    name = _by_spelling(data) or _by_statistics(data)
    if name is None:
        raise BadInput("encoding", f"its encoding cannot be told: {_ADVICE}")
    note = f"The file does not name its encoding, and was read as {_NAMES[name]}. If letters look wrong, {_ADVICE}."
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
        raise BadInput("not-a-list", "it is not text, so it cannot be a word list: use text, CSV, TSV or XLSX")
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
