"""What the routes answer. The client's types are generated from these."""

from dataclasses import dataclass

from swapfish.core.errors import Problem
from swapfish.saved.importing import Imported
from swapfish.words.decks import Deck
from swapfish.words.listing import Listing
from swapfish.words.planner import Multiplier
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class Shelf:
    packs: tuple[Deck, ...]
    decks: tuple[Deck, ...]
    """This device's own, the last changed first."""


@dataclass(frozen=True, slots=True)
class PlannedWord:
    word: Word
    value: int
    leftover: int


@dataclass(frozen=True, slots=True)
class PlanView:
    words: tuple[PlannedWord, ...]
    left_out: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    multipliers: tuple[Multiplier, ...]
    warnings: tuple[str, ...]
    warning_problems: tuple[Problem, ...]
    """The same warnings, as data."""
    copies: int
    """Of each word that does not state its own."""


@dataclass(frozen=True, slots=True)
class OpenClass:
    code: str
    played_at: int
    expires_at: int


@dataclass(frozen=True, slots=True)
class Answer:
    """A refusal, or else whichever of the rest the request asked for."""

    refusal: Problem | None = None
    listing: Listing | None = None
    picture: str | None = None
    deck: Deck | None = None
    plan: PlanView | None = None
    imported: Imported | None = None
    enough_copies: int | None = None
    """Of each word, for the class of a plan. Also given with the planner's refusal."""
