"""A dialogue as a kit prints it: in speech bubbles, and quoted in the plan."""

from swapfish.printing.job import tidy
from swapfish.words.dialogues import BLANK, DialogueLines

HANDING_OVER, THANKS = "Here you are.", "Thank you."


def phrases_of(lines: DialogueLines) -> list[dict[str, str]]:
    """The bubbles, in order. A reply that hands the card over needs no second one for that."""
    handed = HANDING_OVER[:-1].casefold() in lines.give.casefold()
    texts = _texts(lines) | {"hand-over": "" if handed else HANDING_OVER, "thanks": THANKS}
    return [
        {"line": line, "say": (text + "." * text[-1].isalnum()).replace(BLANK, BLANK * 2)}
        for line, text in texts.items()
        if text
    ]


def quoted_lines(lines: DialogueLines) -> dict[str, str]:
    return {line: text.replace(BLANK, "…").replace("….", "…") for line, text in _texts(lines).items()}


def _texts(lines: DialogueLines) -> dict[str, str]:
    return {line: tidy(getattr(lines, line)) for line in ("opener", "request", "give", "keep", "lack")}
