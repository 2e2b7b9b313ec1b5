"""Where one child stands: the status of each fact, and the games played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from swapfish.progress.learning import Terms

Status = Literal["not-met", "too-little", "learning", "known"]


@dataclass(frozen=True, slots=True)
class FactStanding:
    status: Status
    last_met: int
    """Milliseconds since 1970."""


class GamePlayed(NamedTuple):
    """A game of sums in which the child made a move. The totals of progress format 1 give one a room and target."""

    at: int
    target: int
    sums: str
    max_set: int | None
    sets: tuple[Terms, ...]
    """With or without help, and also those laid for the child."""


@dataclass(frozen=True, slots=True)
class Standing:
    facts: Mapping[Terms, FactStanding] = field(default_factory=dict)
    """Those that have been met, each with its greatest term first."""
    games: tuple[GamePlayed, ...] = ()
    """The oldest first."""

    def status(self, terms: Terms) -> Status:
        fact = self.facts.get(tuple(sorted(terms, reverse=True)))
        return fact.status if fact else "not-met"
