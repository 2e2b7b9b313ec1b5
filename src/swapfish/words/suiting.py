"""Which dialogues are good English for a lesson's words."""

from collections.abc import Iterator, Sequence
from functools import cache

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.words.dialogues import DIALOGUES, Dialogue, DialogueName
from swapfish.words.matching import match
from swapfish.words.packs import PACKS, pack, pack_info
from swapfish.words.script import script_for
from swapfish.words.word import Word, shown

# Most words are neither a place nor a job, so these need a sign that they fit.
_NARROW = ("place", "role")


def suited_to(words: Sequence[Word]) -> tuple[DialogueName, ...]:
    """For a teacher's own words: the dialogues that most of those in a pack are offered with."""
    known = [_offered()[each.picture] for each in words if each.picture in _offered()]
    return tuple(
        name
        for name, lines in DIALOGUES.items()
        if (2 * sum(name in each for each in known) > len(known) if known else lines.form not in _NARROW)
    )


def unsure_in(words: Sequence[Word], dialogue: Dialogue) -> tuple[str, ...]:
    """The words that are unknown, or do not suit the dialogue, and that the teacher has not corrected."""
    form = dialogue.lines.form

    def is_sure(word: Word) -> bool:
        if form == "word" or getattr(word.forms, form, None):
            return True
        known = match(word.spoken).picture or match(word.word).picture
        if offered := _offered().get(known or word.picture):
            return any(DIALOGUES[name].form == form for name in offered)
        if form == "spoken":
            return known is not None or word.spoken != word.word
        return known is not None and form not in _NARROW and not (form == "thing" and word.spoken.startswith("to "))

    return tuple(each.word for each in words if not is_sure(each))


def unsuited(dialogue: Dialogue, name: str, own_words: Sequence[Word] | None) -> Iterator[Problem]:
    """A warning, if a pack is given a dialogue that it is not offered with."""
    if own_words is None and dialogue.edited is None and dialogue.name not in pack_info(name).dialogues:
        (line,) = script_for(dialogue, pack(name)[:1]).filled.request.values()
        yield Problem.of(Reason.DIALOGUE_DOES_NOT_SUIT, text=shown(line, 80))


@cache
def _offered() -> dict[str | None, set[DialogueName]]:
    """By picture."""
    offered: dict[str | None, set[DialogueName]] = {}
    for name in PACKS:
        for each in pack(name):
            offered.setdefault(each.picture, set()).update(pack_info(name).dialogues)
    return offered
