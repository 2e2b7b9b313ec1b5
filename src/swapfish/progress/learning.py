"""What one child has done, in a form that adds up. Reports and old totals hold these, so keep its keys."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

Terms = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Tries:
    unaided: int = 0
    hinted: int = 0
    missed: int = 0

    def __add__(self, other: "Tries") -> "Tries":
        return Tries(self.unaided + other.unaided, self.hinted + other.hinted, self.missed + other.missed)


@dataclass(frozen=True, slots=True)
class SumFact:
    terms: Terms
    """Greatest first, so that 3 + 7 and 7 + 3 are one fact."""
    asks: Tries
    lays: Tries
    streak: int
    """In how many turns it has been found unaided since it was last hinted or missed."""
    at: int

    @property
    def difficulty(self) -> int:
        tries = self.asks + self.lays
        return 2 * tries.missed + tries.hinted


@dataclass(frozen=True, slots=True)
class Times:
    what: str
    times: int


@dataclass(frozen=True, slots=True)
class Learning:
    animal: str
    facts: tuple[SumFact, ...] = ()
    pairs: tuple[Terms, ...] = ()
    """Those that the child's decks could have made."""
    rounds: int = 0
    """Of trading."""
    class_rounds: int = 0
    words: tuple[Times, ...] = ()
    partners: tuple[Times, ...] = ()
    """Classmates, by animal."""
    talks: int = 0
    """With bots too."""
    approached: int = 0
    """By a classmate."""
    swaps: int = 0
    sentences: tuple[Times, ...] = ()
    """Those in which the words were asked for, each with its blank."""


def together(facts: Iterable[SumFact]) -> tuple[SumFact, ...]:
    """Several children's, in order."""
    by_terms: dict[Terms, list[SumFact]] = {}
    for fact in sorted(facts, key=lambda fact: fact.at):
        by_terms.setdefault(fact.terms, []).append(fact)
    return tuple(_whole(by_terms[terms]) for terms in sorted(by_terms, key=fact_order))


def _whole(parts: list[SumFact]) -> SumFact:
    streak = 0
    for part in reversed(parts):
        streak += part.streak
        if part.difficulty:
            break
    asks, lays = _sum([part.asks for part in parts]), _sum([part.lays for part in parts])
    return SumFact(parts[0].terms, asks, lays, streak, parts[-1].at)


def _sum(parts: list[Tries]) -> Tries:
    return Tries(sum(p.unaided for p in parts), sum(p.hinted for p in parts), sum(p.missed for p in parts))


def most_first(parts: Iterable[Times]) -> tuple[Times, ...]:
    counts = Counter[str]()
    for part in parts:
        counts[part.what] += part.times
    return tuple(Times(what, counts[what]) for what in sorted(counts, key=lambda what: (-counts[what], what)))


def fact_order(terms: Terms) -> tuple[int, int, list[int]]:
    return sum(terms), len(terms), [-term for term in terms]
