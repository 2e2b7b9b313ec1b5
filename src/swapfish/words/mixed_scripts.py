"""A word and its hint that were typed together, told apart by their scripts."""

import re

from swapfish.words.cells import narrow
from swapfish.words.headings import sounds_like_title
from swapfish.words.matching import match

FAR_EAST = r"[\u3041-\u30fa\u3400-\u9fff\uac00-\ud7a3\uff66-\uff9d]"

_LETTER = r"[A-Za-z\uff21-\uff3a\uff41-\uff5a]"
_BETWEEN = " \t\n\u3000,;:=>/|-\u2013\u2014\u2212→⇒…‥・、\uff0c\uff0d\uff0f\uff1a\uff1b\uff1d"
_BRACKETS = {"(": ")", "\uff08": "\uff09", "[": "]", "「": "」", "【": "】"}
# "1月", "Tシャツ" and "〜したい" begin before their first Japanese letter.
_HINT_START = re.compile(r"[(\uff08\[「【]?(?:\d{0,9}|(?<=[\s(\uff08,:=/-])[A-Z]{1,4}|[~〜\uff5e])$")
_HINT_END = re.compile(rf".*{FAR_EAST}[ー々。\uff01\uff1f\uff9e\uff9f)\uff09」】]*", re.DOTALL)
_LONGEST = 300


def is_mixed(text: str) -> bool:
    return bool(re.search(FAR_EAST, text) and re.search(_LETTER, text))


def split_hint(text: str) -> tuple[str, str] | None:
    """The English and the hint, whichever came first. `None` for one word in two scripts, such as "Tシャツ"."""
    if len(text) > _LONGEST or not is_mixed(text) or sounds_like_title(text):
        return None
    head = re.split(FAR_EAST, text, maxsplit=1)[0]
    start = None if match(head).picture else _HINT_START.search(head)
    cut = start.start() if start else len(head)
    english = re.sub(r"\.{2,}$", "", text[:cut].strip(_BETWEEN)).strip()
    if _is_english(english, touching=english == text[:cut] and text[cut] not in _BRACKETS):
        return english, _unbracketed(text[cut:].strip())
    if end := _HINT_END.match(text):
        english = text[end.end() :].strip(_BETWEEN)
        if _is_english(english, touching=english == text[end.end() :]):
            return _unbracketed(english), _unbracketed(end[0].strip())
    return None


def _is_english(text: str, *, touching: bool) -> bool:
    """Capitals that touch Japanese are part of it, as in "CDプレーヤー"."""
    if touching and not (re.search("[a-z]{2}", narrow(text)) or match(text).picture):
        return False
    return bool(re.search(_LETTER, text))


def _unbracketed(text: str) -> str:
    closer = _BRACKETS.get(text[0])
    return text[1:-1].strip() if closer and text.find(closer) == len(text) - 1 else text
