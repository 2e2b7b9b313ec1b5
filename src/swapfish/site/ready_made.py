"""The kits that the site offers, since it cannot print. The client's `ReadyMadeKit` names them likewise."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from swapfish.gofish.levels import LEVELS
from swapfish.printing.options import GoFishKit, Ink, Paper, TradingKit
from swapfish.words.packs import PACKS, pack
from swapfish.words.planner import Lesson
from swapfish.words.word import USUAL_COPIES

PUPILS, HAND, SEED = 36, 4, 1


def kits() -> Iterator[tuple[str, TradingKit | GoFishKit]]:
    for paper, ink in product(get_args(Paper), get_args(Ink)):
        for name in PACKS:
            yield f"{name}-{paper}-{ink}.pdf", TradingKit(lesson_for(name), name.capitalize(), paper, ink)
        for name in LEVELS:
            yield f"go-fish-{name}-{paper}-{ink}.pdf", GoFishKit(name, paper=paper, ink=ink)


def lesson_for(name: str) -> Lesson:
    """A short pack gets enough copies to leave a stack over, as on the planner's page."""
    words = pack(name)
    return Lesson(words, PUPILS, SEED, HAND, max(USUAL_COPIES, -(-(PUPILS * HAND + USUAL_COPIES) // len(words))))


def printed(kit: TradingKit | GoFishKit) -> bytes:
    from swapfish.printing.gofish import go_fish_kit
    from swapfish.printing.trading import trading_kit

    return trading_kit(kit) if isinstance(kit, TradingKit) else go_fish_kit(kit)
