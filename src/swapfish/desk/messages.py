"""What the teacher's pages and Python say to each other. The client's types are generated from these."""

from dataclasses import dataclass

from swapfish.rooms.views import Problem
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


@dataclass(frozen=True, slots=True)
class Imported:
    games: int
    decks: int
    keepsakes: int
    known: int
    """Things that were here already."""
    differing: int
    """Keepsakes that were left out, since another of the same name is here."""
    unreadable: int


@dataclass(frozen=True, slots=True)
class Answer:
    """A refusal, or else whichever of the rest the request asked for."""

    refusal: Problem | None = None
    listing: Listing | None = None
    picture: str | None = None
    deck: Deck | None = None
    plan: PlanView | None = None
    imported: Imported | None = None
