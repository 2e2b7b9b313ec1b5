"""Last stage: from rows to words, less what teachers type around them: a number, a count, an emoji, a full stop."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.words.listing import Column
from swapfish.words.lists.cells import Row, is_foreign, is_latin, narrow, number_in, unmarked
from swapfish.words.lists.columns import groups
from swapfish.words.lists.hints import split_hint
from swapfish.words.lists.notes import Notes, Readings
from swapfish.words.lists.vocabulary import ENDING, heading_of, language_columns, without_optional, without_plural
from swapfish.words.matching import match, unframed
from swapfish.words.merging import added_copies, told_apart
from swapfish.words.word import LONGEST_HINT, LONGEST_WORD, MOST_COPIES, Word, shown

_NUMBERED = re.compile(r"(?:(\d{1,4})|\(?([A-Za-z])(?: ?(?i:\2))?(?:[.)]|(?: is)? for)?) (.+)")
_NOTHING = ("-", "\u2013", "\u2014", "n/a", "na", "none", "null")
_COUNT = re.compile(
    r"(?: [xX\uff58]| ?×) ?(\d{1,3})$| ?[(\uff08][x×]?(\d{1,3})枚?[)\uff09]$"
    r"| (\d{1,3}) ?(?:枚|copies)$|^(\d{1,3}) ?[x×] "
)
_EMOJI = r"[\u231a-\u23ff\u2600-\u266c\u2670-\u27bf\u2b50\U0001f000-\U0001faff][\ufe0f\u200d]*"
_AROUND = {
    Reason.EMOJI_REMOVED: re.compile(rf"^(?:{_EMOJI} ?)+|(?: ?{_EMOJI})+$"),
    Reason.ENDING_REMOVED: re.compile(rf"(?<=\w) ?{ENDING}|(?<=\w\w\w)/e?s\b"),
}
_SHORTENED: dict[Reason, Callable[[str], str]] = {
    Reason.ENDING_REMOVED: without_plural,
    Reason.BRACKETS_REMOVED: without_optional,
    Reason.I_WANT_REMOVED: unframed,
}
# What a wrong encoding leaves: question marks, the replacement character, or UTF-8 shown as Western or Japanese text.
_LOST = re.compile(r"\ufffd|(?<![\w?!])\?\?|[a-z]\?+[a-z]|^\?|[ÃÂ][\xa1-\xbf]|ã[\u201aƒ]|â€|[縺繧繝]")


def unnumbered(body: list[Row], notes: Notes) -> list[Row]:
    """Without numbering and bullets. A bare number or letter goes only if it counts up, or is the word's initial."""
    found = [each for row in body if (each := _NUMBERED.fullmatch(row.cells[0]))]
    counts = [int(each[1]) if each[1] else ord(each[2].lower()) - ord("a") + 1 for each in found]
    counting = all(after in (before + 1, 1) for before, after in pairwise([0, *counts])) and counts.count(1) * 2 < len(
        counts
    )
    initials = len(set(counts)) > 1 and all(each[2] and each[2].lower() == each[3][0].lower() for each in found)
    bare = len(found) == len(body) and (initials or (counting and len({each[3] for each in found}) > 2))
    if bare and found[0][2] and re.match(r"\w+ ", found[0][0]):
        readings: Readings = {"cleaned": Reason.LETTERS_REMOVED, "typed": Reason.LETTERS_KEPT}
        if notes.choose("letters", "cleaned", readings, text=shown(found[0][0])) == "typed":
            return body
        return [replace(row, cells=(each[3], *row.cells[1:])) for row, each in zip(body, found, strict=True)]
    firsts = [each[3] for each in found] if bare else [unmarked(row.cells[0]) for row in body]
    for row, first in zip(body, firsts, strict=True):
        if first != row.cells[0]:
            notes.count(Reason.BULLETS_REMOVED, row.cells[0])
    return [replace(row, cells=(first, *row.cells[1:])) for row, first in zip(body, firsts, strict=True)]


def english_first(body: list[Row]) -> list[Row]:
    """A phrasebook's rows, "English, Spanish, cat, gato" and "Spanish, English, perro, dog", all one way round."""
    if len(body[0].cells) != 4 or language_columns(body) != [0, 1]:
        return body
    return [
        replace(row, cells=tuple(row.cells[at] for at in (1, 0, 3, 2)))
        if heading_of(row.cells[1]) == "english"
        else row
        for row in body
    ]


def entries(body: Sequence[Row], columns: tuple[Column, ...], notes: Notes) -> Iterator[tuple[int, Word]]:
    """Each word with the number of its row."""
    tables = groups([place for place, column in enumerate(columns) if column == "word"], len(columns))
    typed = [row.cells[columns.index("word")] for row in body]
    long = [row for row, cell in zip(body, typed, strict=True) if len(cell) > LONGEST_WORD]
    if len(long) * 2 > len(body):
        raise BadInput(Reason.LONG_ROWS, row=long[0].number, most=LONGEST_WORD)
    english = sum(map(is_latin, typed)) * 2 > len(typed)
    one_stop = sum(cell.endswith(".") for row in body for cell in row.cells) == 1 and len(body) > 1
    for row, group in ((row, group) for row in body for group in tables):
        cells = {columns[place]: row.cells[place] for place in group}
        part, hint = Row(row.number, row.cells[group.start : group.stop]), cells.get("hint", "")
        text = narrow(unmarked(cells["word"]) if group.start or columns[0] != "word" else cells["word"])
        if english and is_foreign(text) and not split_hint(text) and is_latin(hint):
            notes.count(Reason.ROWS_TURNED, f"{text}, {hint}")
            text, hint = hint, text
        if not text:
            if part.filled:
                notes.add(Reason.ROW_HAS_NO_WORD, row=row.number, text=part.text)
        elif len(text) > LONGEST_WORD:
            notes.add(Reason.ROW_TOO_LONG, row=row.number, text=part.text, most=LONGEST_WORD)
        elif (copies := _copies(cells.get("copies", ""), row.number)) == 0:
            notes.add(Reason.ROW_HAS_NO_COPIES, row=row.number, text=part.text)
        else:
            if _LOST.search(text) or _LOST.search(hint) or (re.fullmatch(r"[a-z]+\?", hint) and "?" not in text):
                notes.count(Reason.LETTERS_LOST, ", ".join(part.filled))
                hint = hint if hint.strip("?\ufffd ") else ""
            text, hint, count = _trimmed(text, hint, notes, ends_list=one_stop and row is body[-1])
            spoken, hint = (_cut(each, row.number, notes) for each in (unframed(cells.get("spoken", "")), hint))
            known = match(text, hint)
            # A whole sentence shows how the teacher wants it said.
            said = text if unframed(cells["word"]) != cells["word"] else known.spoken
            yield row.number, Word(text, spoken or said, known.picture, hint or None, copies or count)


def _trimmed(typed: str, hint: str, notes: Notes, *, ends_list: bool) -> tuple[str, str, int | None]:
    """The word, its hint, and the copies that were typed with it."""
    text, copies = _counted(typed)
    if parts := split_hint(text):
        notes.count(Reason.HINT_SPLIT_OFF, typed)
        text = narrow(parts[0])
        hint = ("、" if is_foreign(hint) else "; ").join(dict.fromkeys(filter(None, (parts[1], hint))))
    if copies is None:
        text, copies = _counted(text)
    if copies is None and is_foreign(hint):
        hint, copies = _counted(hint)
    if copies:
        notes.count(Reason.COPIES_SPLIT_OFF, typed)
    for change, pattern in _AROUND.items():
        rest = pattern.sub("", text).strip()
        if rest != text and any(map(str.isalpha, rest)):
            notes.count(change, typed)
            text = rest
    for change, shorten in _SHORTENED.items():
        if (rest := shorten(text)) != text:
            notes.count(change, typed)
            text = rest
    if _has_full_stop(text, ends_list=ends_list):
        notes.count(Reason.FULL_STOP_REMOVED, typed)
        text = text[:-1]
    return text, hint, copies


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


def _cut(text: str, row: int, notes: Notes) -> str:
    if len(text) <= LONGEST_HINT:
        return text
    notes.add(Reason.TEXT_CUT, row=row, text=shown(text), most=LONGEST_HINT)
    return text[: LONGEST_HINT - 1] + "…"


def _copies(cell: str, row: int) -> int | None:
    if not cell or cell.lower() in _NOTHING:
        return None
    copies = number_in(cell)
    if copies is None or copies > MOST_COPIES:
        raise BadInput(Reason.COPIES_IN_ROW, row=row, text=shown(cell), most=MOST_COPIES)
    return copies


def merged(found: Sequence[tuple[int, Word]], notes: Notes) -> tuple[Word, ...]:
    """A word listed again is one word, with the stated copies added up, as when decks are combined."""
    words: dict[str, Word] = {}
    typed = {word.word.casefold() for _, word in found}
    stated: dict[str, list[int | None]] = {}
    for row, word in found:
        key = word.word.casefold()
        # Their hints tell "Turkey" from "turkey".
        if (other := words.get(key)) and other.word != word.word and other.hint and word.hint not in (None, other.hint):
            key = f"\n{word.word}"
        elif other and (both := told_apart(other, word)) and sum(each.word.casefold() in typed for each in both) < 2:
            words[key], word = both
            key = f"\n{word.word}"
            notes.add(Reason.ANOTHER_MEANING, row=row, first=shown(both[0].word), second=shown(word.word))
        stated.setdefault(key, []).append(word.copies)
        first = words.setdefault(key, word)
        if first is word:
            continue
        copies = min(added_copies(stated[key]) or 0, MOST_COPIES) or None
        pictured = word if word.picture and not (first.picture or first.hint) else first
        words[key] = replace(pictured, word=first.word, hint=first.hint or word.hint, copies=copies)
        note = Problem.of(
            Reason.ROW_ADDS_COPIES if copies else Reason.ROW_REPEATS,
            row=row,
            text=shown(first.word),
            copies=copies or 0,
        )
        if first.hint and word.hint and first.hint != word.hint:
            note = Problem.of(Reason.OTHER_HINT_LEFT_OUT, cause=note, hint=shown(word.hint))
        notes.problems.append(note)
    return tuple(words.values())
