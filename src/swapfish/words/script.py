"""A dialogue filled in for every word, so that screens and kits need no grammar."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from swapfish.words.dialogues import BLANK, Dialogue, DialogueLines, DialogueName, with_blanks
from swapfish.words.forms import form_of
from swapfish.words.matching import match
from swapfish.words.word import Form, Word

_SENTENCE_START = re.compile(r"(^|[.!?] )[\"“]?$")
_FIRST_LETTER = re.compile(r"^(“?)(\w)")
_TYPED_ARTICLE = re.compile(r"(?<![^ \"“])([Aa]n?|[Tt]he) $")
_OWN_ARTICLE = re.compile(r"(an?|the|some) ")


@dataclass(frozen=True, slots=True)
class FilledLines:
    """Each by the word on the card. That of a line with no blank is empty, which keeps a view small."""

    request: dict[str, str]
    give: dict[str, str]
    keep: dict[str, str]
    lack: dict[str, str]


@dataclass(frozen=True, slots=True)
class Script:
    name: DialogueName
    lines: DialogueLines
    """Each blank is `BLANK`."""
    filled: FilledLines


def script_for(dialogue: Dialogue, words: Sequence[Word]) -> Script:
    lines = with_blanks(dialogue.lines)

    def for_each(line: str, form: Form) -> dict[str, str]:
        return {each.word: _filled(line, form_of(each, form), bare=form == "word") for each in words if BLANK in line}

    # A request may be for an action, but a reply is about the card.
    card: Form = "thing" if lines.form == "spoken" else lines.form
    replies = (for_each(line, card) for line in (lines.give, lines.keep, lines.lack))
    return Script(dialogue.name, lines, FilledLines(for_each(lines.request, lines.form), *replies))


def _filled(line: str, form: str, *, bare: bool) -> str:
    before, _, after = line.partition(BLANK)
    if typed := _TYPED_ARTICLE.search(before):
        own = _OWN_ARTICLE.match(form)
        if typed[1].lower() == "the":
            form = form[own.end() :] if own else form
        # A known word with no article, such as "scissors", takes none, unless a noun follows: "a red card".
        elif own or (not bare and not after[:2].strip().isalpha() and match(form).picture):
            before = before[: typed.start()]
    if _SENTENCE_START.search(before):
        form = _FIRST_LETTER.sub(lambda first: first[1] + first[2].upper(), form)
    if form.endswith((".", "!", "?")):
        after = after.removeprefix(".")
    return before + form + after
