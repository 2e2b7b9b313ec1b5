"""A dialogue filled in for every word, so that screens and kits need no grammar."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from swapfish.words.dialogues import BLANK, TYPED_BLANK, Dialogue, DialogueLines, DialogueName
from swapfish.words.forms import form_of
from swapfish.words.word import Word

_SENTENCE_START = re.compile(r"(^|[.!?] )[\"“]?$")
_FIRST_LETTER = re.compile(r"^(“?)(\w)")


@dataclass(frozen=True, slots=True)
class WordLines:
    said: str
    """What fills the request's blank."""
    request: str
    give: str
    keep: str
    lack: str


@dataclass(frozen=True, slots=True)
class Script:
    name: DialogueName
    lines: DialogueLines
    """Each blank is `BLANK`."""
    words: dict[str, WordLines]
    """By the word on the card."""


def script_for(dialogue: Dialogue, words: Iterable[Word]) -> Script:
    typed = dialogue.lines
    texts = {name: getattr(typed, name) for name in ("opener", "request", "give", "keep", "lack")}
    lines = replace(typed, **{name: " ".join(TYPED_BLANK.sub(BLANK, text).split()) for name, text in texts.items()})
    return Script(dialogue.name, lines, {each.word: _lines_for(lines, each) for each in words})


def _lines_for(lines: DialogueLines, word: Word) -> WordLines:
    said = form_of(word, lines.form)
    # A request may be for an action, but a reply is about the card.
    card = form_of(word, "thing") if lines.form == "spoken" else said
    replies = (_filled(line, card) for line in (lines.give, lines.keep, lines.lack))
    return WordLines(said, _filled(lines.request, said), *replies)


def _filled(line: str, form: str) -> str:
    before, blank, after = line.partition(BLANK)
    if not blank:
        return line
    if _SENTENCE_START.search(before):
        form = _FIRST_LETTER.sub(lambda first: first[1] + first[2].upper(), form)
    if form.endswith((".", "!", "?")):
        after = after.removeprefix(".")
    return before + form + after
