"""What pupils say as they trade: one request and three replies. Lessons and rooms store a `Dialogue`."""

import re
from dataclasses import dataclass
from typing import Literal

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.words.word import Form, check_text

BLANK = "___"
LONGEST_LINE = 80
# As teachers type it, also on a Japanese keyboard.
TYPED_BLANK = re.compile("[_\uff3f]+")
# These are also punctuation, so they are a blank only in a line that has no other.
_WAVE_OR_RING = "[~\uff5e\u301c\u25cb\u25ef\u3007]+"
_IN_REQUEST = (TYPED_BLANK, re.compile(_WAVE_OR_RING), re.compile(r"\u2026+|\.{3}"))
_IN_REPLY = (TYPED_BLANK, re.compile(rf"(?<!\S){_WAVE_OR_RING}"))

DialogueName = Literal["i-want", "please", "do-you-have", "id-like", "i-like", "want-to-go", "want-to-be"]


@dataclass(frozen=True, slots=True)
class DialogueLines:
    form: Form
    """The form of a word that fills the blanks."""
    opener: str
    """The partner's question before the request. It may be empty."""
    request: str
    give: str
    keep: str
    lack: str

    @property
    def named(self) -> dict[Reason, str]:
        """Each line, by what a refusal calls it."""
        return {
            Reason.THE_OPENER: self.opener,
            Reason.THE_REQUEST: self.request,
            Reason.THE_GIVING_REPLY: self.give,
            Reason.THE_KEEPING_REPLY: self.keep,
            Reason.THE_LACKING_REPLY: self.lack,
        }


_HERE, _ME_TOO, _NO_CARD = "Here you are.", "Me, too. Sorry!", "Sorry, I don't have that card."
DIALOGUES: dict[DialogueName, DialogueLines] = {
    "i-want": DialogueLines("spoken", "", "I want ___.", "OK", "No, thanks", "I don't have ___."),
    "please": DialogueLines(
        "thing", "What do you want?", "___, please.", _HERE, "Sorry, no.", "Sorry, I don't have ___."
    ),
    "do-you-have": DialogueLines(
        "thing", "", "Do you have ___?", "Yes, I do. Here you are.", "Yes, I do. But I need it.", "No, I don't."
    ),
    "id-like": DialogueLines(
        "spoken",
        "What would you like?",
        "I'd like ___.",
        "Sure. Here you are.",
        "Sorry, no.",
        "Sorry, I don't have ___.",
    ),
    "i-like": DialogueLines("liked", "What do you like?", "I like ___.", _HERE, _ME_TOO, _NO_CARD),
    "want-to-go": DialogueLines("place", "Where do you want to go?", "I want to go to ___.", _HERE, _ME_TOO, _NO_CARD),
    "want-to-be": DialogueLines("role", "What do you want to be?", "I want to be ___.", _HERE, _ME_TOO, _NO_CARD),
}


@dataclass(frozen=True, slots=True)
class Dialogue:
    name: DialogueName = "i-want"
    edited: DialogueLines | None = None
    """The teacher's own lines, which began as those of `name`."""

    @property
    def lines(self) -> DialogueLines:
        return self.edited or DIALOGUES[self.name]


I_WANT = Dialogue()


def with_blanks(lines: DialogueLines) -> DialogueLines:
    """With `BLANK` for each blank, however it was typed."""

    def plain(text: str, marks: tuple[re.Pattern[str], ...]) -> str:
        mark = next((each for each in marks if each.search(text)), TYPED_BLANK)
        if mark in _IN_REQUEST[1:]:
            text = re.sub(rf"(?<=[A-Za-z])(?={mark.pattern})", " ", text)
        return " ".join(mark.sub(BLANK, text).split())

    replies = (plain(text, _IN_REPLY) for text in (lines.give, lines.keep, lines.lack))
    return DialogueLines(lines.form, plain(lines.opener, ()), plain(lines.request, _IN_REQUEST), *replies)


def check_dialogue(dialogue: Dialogue) -> None:
    if dialogue.edited is None:
        return
    for line, text in dialogue.edited.named.items():
        check_text(text, LONGEST_LINE, line)
    lines = with_blanks(dialogue.edited)
    for line, text in lines.named.items():
        if line is not Reason.THE_OPENER and not text.strip():
            raise BadInput(Reason.EMPTY_LINE, what=Problem.of(line))
        if len(TYPED_BLANK.findall(text)) > 1:
            raise BadInput(Reason.TWO_BLANKS, what=Problem.of(line))
    if not TYPED_BLANK.search(lines.request):
        raise BadInput(Reason.NO_BLANK)
    if TYPED_BLANK.search(lines.opener):
        raise BadInput(Reason.BLANK_IN_OPENER)
    replies = (lines.give, lines.keep, lines.lack)
    if len({text.casefold().rstrip(".!") for text in replies}) < len(replies):
        raise BadInput(Reason.SAME_REPLIES)
