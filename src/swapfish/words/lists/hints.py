"""Telling a hint from a word: by its script, its spelling and what the packs know."""

import re

from swapfish.words.lists.cells import MARKER, is_foreign, is_latin, narrow, number_in, unmarked
from swapfish.words.lists.vocabulary import is_known, sounds_like_title, value_of
from swapfish.words.matching import match, pack_hints

FAR_EAST = r"[\u3041-\u30fa\u3400-\u9fff\uac00-\ud7a3\uff66-\uff9d]"

_LETTER = r"[A-Za-z\uff21-\uff3a\uff41-\uff5a]"
_BETWEEN = " \t\n\u3000,;:=>/|-\u2013\u2014\u2212→⇒…‥・、\uff0c\uff0d\uff0f\uff1a\uff1b\uff1d"
_BRACKETS = {"(": ")", "\uff08": "\uff09", "[": "]", "「": "」", "【": "】"}
# "1月", "Tシャツ" and "〜したい" begin before their first Japanese letter.
_HINT_START = re.compile(r"[(\uff08\[「【]?(?:\d{0,9}|(?<=[\s(\uff08,:=/-])[A-Z]{1,4}|[~〜\uff5e])$")
_HINT_END = re.compile(rf".*{FAR_EAST}[ー々。\uff01\uff1f\uff9e\uff9f)\uff09」】]*", re.DOTALL)
_NOT_ENGLISH = re.compile(
    r"[à-ÿ¿¡]|^(?:el|la|los|las|una?|le|les|der|die|das) |[^aeo][ao]s?$|[aeo][ao]s$|(?:dor|ar|ir)$"
)
_LONGEST = 300


def hint_likeness(word: str, hint: str) -> float:
    """1 if the second is surely the hint of the first, down to -1 if it is rather another word."""
    if not is_latin(word) or not hint:
        return 0
    if (is_foreign(hint) and not split_hint(hint)) or hint.casefold() in pack_hints(unmarked(word)):
        return 1
    if is_known(hint):
        return 0.5 if hint == word else -1
    if number_in(hint) is not None:
        return number_in(hint) == value_of(word)
    translates = _NOT_ENGLISH.search(hint[:_LONGEST].lower()) and (
        is_known(word) or not _NOT_ENGLISH.search(word[:_LONGEST])
    )
    defines = len(hint.split()) > len(unmarked(word).split()) + 1
    if translates and hint[0].isupper() and not is_known(word):
        return 0.3  # as likely a name, such as Kenya
    return 0.8 if translates or defines or bool(MARKER.match(word)) != bool(MARKER.match(hint)) else is_known(word) / 2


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
    if touching and not (re.search("[a-z]{2}", narrow(text)) or is_known(text)):
        return False
    return bool(re.search(_LETTER, text))


def _unbracketed(text: str) -> str:
    closer = _BRACKETS.get(text[0])
    return text[1:-1].strip() if closer and text.find(closer) == len(text) - 1 else text
