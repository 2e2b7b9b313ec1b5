"""What teachers type around a word that is no part of it: a count, an emoji, a part of speech, a full stop."""

import re
from dataclasses import dataclass, field

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.words.cells import is_foreign, narrow
from swapfish.words.matching import match, unframed
from swapfish.words.mixed_scripts import split_hint
from swapfish.words.word import MOST_COPIES, shown

PART_OF_SPEECH = r"[(\uff08\[](?:n|v|vt|vi|adj|adv|prep|pron|conj|noun|verb|adjective|adverb)\.?[)\uff09\]]"

_COUNT = re.compile(
    r"(?: [xX\uff58]| ?×) ?(\d{1,3})$| ?[(\uff08][x×]?(\d{1,3})枚?[)\uff09]$"
    r"| (\d{1,3}) ?(?:枚|copies)$|^(\d{1,3}) ?[x×] "
)
_EMOJI = r"[\u231a-\u23ff\u2600-\u266c\u2670-\u27bf\u2b50\U0001f000-\U0001faff][\ufe0f\u200d]*"
_AROUND = (
    (Reason.EMOJI_REMOVED, re.compile(rf"^(?:{_EMOJI} ?)+|(?: ?{_EMOJI})+$")),
    (Reason.PART_OF_SPEECH_REMOVED, re.compile(rf" ?{PART_OF_SPEECH}$|^{PART_OF_SPEECH} ")),
)


@dataclass(slots=True)
class Trimmer:
    """Remembers its changes, so that each kind gets one note however long the list is."""

    changes: dict[Reason, list[str]] = field(default_factory=dict)

    def trim(self, typed: str, hint: str, *, ends_list: bool) -> tuple[str, str, int | None]:
        """The word, its hint, and the copies that were typed with it."""
        text, copies = _counted(typed)
        if parts := split_hint(text):
            self._note(Reason.HINT_SPLIT_OFF, typed)
            text = narrow(parts[0])
            hint = ("、" if is_foreign(hint) else "; ").join(dict.fromkeys(filter(None, (parts[1], hint))))
        if copies is None:
            text, copies = _counted(text)
        if copies is None and is_foreign(hint):
            hint, copies = _counted(hint)
        if copies:
            self._note(Reason.COPIES_SPLIT_OFF, typed)
        for change, pattern in _AROUND:
            rest = pattern.sub("", text).strip()
            if rest != text and any(map(str.isalpha, rest)):
                self._note(change, typed)
                text = rest
        if unframed(text) != text:
            self._note(Reason.I_WANT_REMOVED, typed)
            text = unframed(text)
        if _has_full_stop(text, ends_list=ends_list):
            self._note(Reason.FULL_STOP_REMOVED, typed)
            text = text[:-1]
        return text, hint, copies

    def notes(self) -> list[Problem]:
        return [Problem.of(change, count=len(words), text=shown(words[0])) for change, words in self.changes.items()]

    def _note(self, change: Reason, typed: str) -> None:
        self.changes.setdefault(change, []).append(typed)


def _counted(text: str) -> tuple[str, int | None]:
    """A sum such as "3 x 4" has no count."""
    if found := _COUNT.search(text):
        rest, copies = text.replace(found[0], "").strip(), int("".join(found.groups("")))
        if 0 < copies <= MOST_COPIES and (is_foreign(rest) or re.search(r"[^\W\d]{2}", rest)):
            return rest, copies
    return text, None


def _has_full_stop(text: str, *, ends_list: bool) -> bool:
    """As against the dot of "P.E.", "Mrs." or "Thank you."."""
    if not text.endswith((".", "。")):
        return False
    return bool(match(text[:-1]).picture or (ends_list and re.fullmatch(r"[A-Z][a-z]{3,}|[a-z][a-z -]{2,}", text[:-1])))
