"""What one child has done, in a form that adds up. Saved progress holds these, so a change here is one of format."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby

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
    """How many times it has been found unaided since it was last hinted or missed."""
    at: int

    @property
    def difficulty(self) -> int:
        tries = self.asks + self.lays
        return 2 * tries.missed + tries.hinted

    def then(self, later: "SumFact") -> "SumFact":
        streak = later.streak + (0 if later.difficulty else self.streak)
        return SumFact(self.terms, self.asks + later.asks, self.lays + later.lays, streak, later.at)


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


def added_up(parts: Iterable[Learning]) -> tuple[Learning, ...]:
    """One for each animal, in the order in which they first appear."""
    by_animal: dict[str, list[Learning]] = {}
    for part in parts:
        by_animal.setdefault(part.animal, []).append(part)
    return tuple(total(animal, own) for animal, own in by_animal.items())


def total(animal: str, parts: list[Learning]) -> Learning:
    return Learning(
        animal,
        facts=merged(fact for part in parts for fact in part.facts),
        pairs=tuple(sorted({pair for part in parts for pair in part.pairs}, key=fact_order)),
        rounds=sum(part.rounds for part in parts),
        class_rounds=sum(part.class_rounds for part in parts),
        words=counted(chain.from_iterable(part.words for part in parts)),
        partners=counted(chain.from_iterable(part.partners for part in parts)),
        talks=sum(part.talks for part in parts),
        approached=sum(part.approached for part in parts),
        swaps=sum(part.swaps for part in parts),
    )


def merged(facts: Iterable[SumFact]) -> tuple[SumFact, ...]:
    found = []
    in_order = sorted(facts, key=lambda fact: (fact_order(fact.terms), fact.at))
    for _, (whole, *later) in groupby(in_order, key=lambda fact: fact.terms):
        for each in later:
            whole = whole.then(each)
        found.append(whole)
    return tuple(found)


def counted(parts: Iterable[Times]) -> tuple[Times, ...]:
    counts = Counter[str]()
    for part in parts:
        counts[part.what] += part.times
    return tuple(Times(what, counts[what]) for what in sorted(counts, key=lambda what: (-counts[what], what)))


def fact_order(terms: Terms) -> tuple[int, int, list[int]]:
    return sum(terms), len(terms), [-term for term in terms]
