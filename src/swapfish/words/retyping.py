"""What becomes of a word's picture, spoken form and hint when the teacher types another word in its place."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from swapfish.words.matching import match, search_key
from swapfish.words.packs import PACKS, Hints, hinted, pack
from swapfish.words.word import Word

_KANA = re.compile(r"[\u3041-\u30ff\uff66-\uff9f]")
# Among shorter words, one letter makes another word more often than a slip.
_SHORTEST_MISSPELLING = 5


def retyped(old: Word, text: str, other_hints: Iterable[str] = ()) -> Word:
    """Another word keeps nothing of the old one's but its copies. The same word, respelled, keeps what was chosen."""
    before, after = old.word.strip(), text.strip()
    was, new = match(before), match(after)
    if not before or _respelled(was, new):
        new = match(after, old.hint or "")
        new = replace(
            new,
            spoken=new.spoken if old.spoken.strip() in ("", before, was.spoken) else old.spoken,
            picture=new.picture if old.picture == was.picture else old.picture,
            hint=old.hint or None,
            forms=old.forms,
        )
    if language := hint_language([old.hint or "", *other_hints]):
        (new,) = hinted([new], language)
    return replace(new, word=text, copies=old.copies)


def hint_language(hints: Iterable[str]) -> Hints | None:
    """The language whose hints in the packs are most among these. Kana are Japanese wherever they come from."""
    given = {search_key(each) for each in hints}
    counts: dict[Hints, int] = {
        language: len(given & {search_key(each.hint or "") for name in PACKS for each in pack(name, language)} - {""})
        for language in get_args(Hints)
    }
    counts["ja"] = max(counts["ja"], sum(bool(_KANA.search(each)) for each in given))
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] else None


def _respelled(old: Word, new: Word) -> bool:
    before, after = search_key(old.word), search_key(new.word)
    if before == after:
        return True
    if old.picture:
        return old.picture == new.picture
    if not new.picture and after and (f" {before} " in f" {after} " or f" {after} " in f" {before} "):
        return True
    return max(len(before), len(after)) >= _SHORTEST_MISSPELLING and _one_slip_apart(before, after)


def _one_slip_apart(one: str, other: str) -> bool:
    """One letter added, dropped or changed, or two swapped."""
    same = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
