"""The kits that the site offers, since it cannot print. The client's `ReadyMadeKit` names them likewise."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import get_args

from swapfish.gofish.levels import LEVELS
from swapfish.printing.options import GoFishKit, Ink, Paper, TradingKit
from swapfish.words.packs import PACKS, pack
from swapfish.words.planner import Lesson, plan
from swapfish.words.word import copies_for

PUPILS, HAND, SEED = 36, 4, 1


def kits() -> Iterator[tuple[str, TradingKit | GoFishKit]]:
    for paper, ink in product(get_args(Paper), get_args(Ink)):
        for name in PACKS:
            yield f"{name}-{paper}-{ink}.pdf", TradingKit(lesson_for(name), name.capitalize(), paper, ink)
        for name in LEVELS:
            yield f"go-fish-{name}-{paper}-{ink}.pdf", GoFishKit(name, paper=paper, ink=ink)


def lesson_for(name: str) -> Lesson:
    """Only the words that are printed, in the pack's order."""
    words = pack(name)
    whole = Lesson(words, PUPILS, SEED, HAND, copies_for(len(words), PUPILS, HAND))
    dealt = {word.word for word in plan(whole).words}
    return replace(whole, words=tuple(word for word in words if word.word in dealt))


def contents() -> dict[str, object]:
    """Lets the site's planner deal from the cards that a teacher has printed."""
    lessons = {name: lesson_for(name) for name in PACKS}
    packs = [
        {"id": name, "words": [word.word for word in lesson.words], "copies": lesson.copies}
        for name, lesson in lessons.items()
    ]
    return {"packs": packs, "students": PUPILS, "hand": HAND, "seed": SEED}


def printed(kit: TradingKit | GoFishKit) -> bytes:
    from swapfish.printing.gofish import go_fish_kit
    from swapfish.printing.trading import trading_kit

    return trading_kit(kit) if isinstance(kit, TradingKit) else go_fish_kit(kit)
