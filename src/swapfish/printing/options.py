"""What can be chosen about a kit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.words.planner import Lesson

Paper = Literal["a4", "letter"]
Ink = Literal["color", "line"]
TradingPart = Literal["cards", "flashcards", "poster", "phrases", "scores", "lesson"]
GoFishPart = Literal["cards", "rules", "sums"]


@dataclass(frozen=True, slots=True)
class TradingKit:
    lesson: Lesson
    title: str = ""
    paper: Paper = "a4"
    ink: Ink = "color"
    parts: tuple[TradingPart, ...] = get_args(TradingPart)
    dealt: bool = False
    """Cards in the order of the deal, so that each strip is one pupil's hand."""
    backs: bool = False


@dataclass(frozen=True, slots=True)
class GoFishKit:
    preset: str = "rook"
    target: int | None = None
    highest: int | None = None
    copies: int | None = None
    max_set: int | None = None
    paper: Paper = "a4"
    ink: Ink = "color"
    parts: tuple[GoFishPart, ...] = get_args(GoFishPart)
    backs: bool = False
    sums: str | None = None


def check_options(kit: TradingKit | GoFishKit, parts: Sequence[str]) -> None:
    if not kit.parts:
        raise BadInput(Reason.NOTHING_TO_PRINT, choices=", ".join(parts))
    _check_choice(Code.PAPER, kit.paper, get_args(Paper))
    _check_choice(Code.INK, kit.ink, get_args(Ink))
    for part in kit.parts:
        _check_choice(Code.PART, part, parts)


def _check_choice(what: Code, choice: str, choices: Sequence[str]) -> None:
    if choice not in choices:
        raise BadInput(what, f"there is no {what} {quoted(choice)}: choose from {', '.join(choices)}")
