"""What can be chosen about a kit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.messages import languages
from swapfish.words.dialogues import I_WANT, Dialogue
from swapfish.words.planner import Lesson

Paper = Literal["a4", "letter"]
Ink = Literal["color", "line"]
CardSize = Literal["full", "mini"]
TradingPart = Literal["cards", "flashcards", "poster", "phrases", "scores", "lesson"]
GoFishPart = Literal["cards", "rules", "sums"]


@dataclass(frozen=True, slots=True)
class PrintOptions:
    parts: tuple[Literal[TradingPart, GoFishPart], ...]
    paper: Paper = "a4"
    ink: Ink = "color"
    cards: CardSize = "full"
    language: str = "en"
    backs: bool = False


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
    cards: CardSize = "full"
    language: str = "en"
    dialogue: Dialogue = I_WANT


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
    cards: CardSize = "full"
    language: str = "en"


def options_of(kit: TradingKit | GoFishKit) -> PrintOptions:
    return PrintOptions(kit.parts, kit.paper, kit.ink, kit.cards, kit.language, kit.backs)


def check_options(options: PrintOptions, parts: Sequence[str]) -> None:
    if not options.parts:
        raise BadInput(Reason.NOTHING_TO_PRINT, choices=", ".join(parts))
    _check_choice(Code.PAPER, options.paper, get_args(Paper))
    _check_choice(Code.INK, options.ink, get_args(Ink))
    _check_choice(Code.CARD_SIZE, options.cards, get_args(CardSize))
    _check_choice(Code.LANGUAGE, options.language, languages())
    for part in options.parts:
        _check_choice(Code.PART, part, parts)


def _check_choice(what: Code, choice: str, choices: Sequence[str]) -> None:
    if choice not in choices:
        raise BadInput(what, f"there is no {what} {quoted(choice)}: choose from {', '.join(choices)}")
