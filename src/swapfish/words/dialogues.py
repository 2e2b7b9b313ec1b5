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


def check_dialogue(dialogue: Dialogue) -> None:
    if (lines := dialogue.edited) is None:
        return
    for line, text in lines.named.items():
        check_text(text, LONGEST_LINE, line)
        if line is not Reason.THE_OPENER and not text.strip():
            raise BadInput(Reason.EMPTY_LINE, what=Problem.of(line))
        if len(TYPED_BLANK.findall(text)) > 1:
            raise BadInput(Reason.TWO_BLANKS, what=Problem.of(line))
    if not TYPED_BLANK.search(lines.request):
        raise BadInput(Reason.NO_BLANK)
    if TYPED_BLANK.search(lines.opener):
        raise BadInput(Reason.BLANK_IN_OPENER)
    replies = (lines.give, lines.keep, lines.lack)
    if len({" ".join(TYPED_BLANK.sub(BLANK, text).casefold().split()).rstrip(".!") for text in replies}) < len(replies):
        raise BadInput(Reason.SAME_REPLIES)
