"""What one child's words and meetings in one round add up to."""

from collections.abc import Sequence

from swapfish.core.shapes import Json
from swapfish.games.trading.attempts import SHAPES, Asked, Together
from swapfish.progress.evidence import Evidence
from swapfish.progress.learning import Learning, Times
from swapfish.words.dialogues import I_WANT


def speaking(evidence: Evidence, animal: str, steps: Sequence[Sequence[Json]]) -> Learning:
    words = [Asked._make(step).word for step in steps if step[3] == "asked"]
    together = [Together._make(step) for step in steps if SHAPES.get(step[3]) is Together]
    talks = [each for each in together if each.kind != "swapped"]
    return Learning(
        animal,
        rounds=1,
        class_rounds=int(evidence.in_class),
        words=tuple(Times(word, 1) for word in words),
        sentences=(Times(str(evidence.about.get("sentence", I_WANT.lines.request)), len(words)),) if words else (),
        partners=tuple(Times(talk.partner, 1) for talk in talks if talk.partner),
        talks=len(talks),
        approached=sum(talk.kind == "was-greeted" for talk in talks if talk.partner),
        swaps=len(together) - len(talks),
    )
