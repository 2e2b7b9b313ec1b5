"""Which packs a teacher is looking for, and which dialogues suit her own words."""

from collections.abc import Sequence
from dataclasses import dataclass

from swapfish.words.dialogues import DIALOGUES, Dialogue, DialogueName
from swapfish.words.packs import PACKS, Hints, PackInfo, pack, pack_info
from swapfish.words.script import script_for
from swapfish.words.word import Form, Word

SAMPLE_WORDS = 4


@dataclass(frozen=True, slots=True)
class FoundPack:
    pack: PackInfo
    size: int
    sample: tuple[Word, ...]
    sentence: str
    """Its dialogue's request, for its first word."""


def find_packs(text: str, hints: Hints | None = None) -> tuple[FoundPack, ...]:
    return tuple(_found(name, hints) for name in PACKS if text.casefold() in name)


def _found(name: str, hints: Hints | None) -> FoundPack:
    info, words = pack_info(name), pack(name, hints)
    script = script_for(Dialogue(info.dialogues[0]), words[:1])
    return FoundPack(info, len(words), words[:SAMPLE_WORDS], script.filled.request[words[0].word])


def suited_to(words: Sequence[Word]) -> tuple[DialogueName, ...]:
    return tuple(name for name, lines in DIALOGUES.items() if lines.form not in ("place", "role"))


def unsure_in(words: Sequence[Word], form: Form) -> tuple[str, ...]:
    return tuple(each.word for each in words if not each.picture and form != "word")
