"""One child's games added up, in the order in which they were played."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import add
from typing import Literal

from swapfish.progress import chance
from swapfish.progress.learning import Learning, SumFact, Terms, Times, Tries, fact_order, most_first
from swapfish.progress.standing import FactStanding, GamePlayed, Standing, Status
from swapfish.progress.tallies import Asks, SumsTally, TalkTally, only_pairs

SECURE_AFTER = 2
"""After a miss or a hint, a fact is being learned until it has been found unaided in so many turns running."""
FADING = 0.7
"""What is left of a level's counts of asks after each further game."""
FIRST_DAY = 12 * 3_600_000
RECENT_GAMES = 5

Habit = Literal["guessing", "asks-for-held"]


@dataclass(frozen=True, slots=True)
class Snapshot:
    at: int
    statuses: dict[Terms, Status]


@dataclass(slots=True)
class _Fact:
    first: int
    last: int = 0
    counts: tuple[int, ...] = (0,) * 6
    streak: int = 0
    stumbled: bool = False
    found: bool = False
    asking: float = 0
    laying: float = 0
    odd: int = 0


@dataclass(slots=True)
class _Level:
    """All games to one target with one kind of sets."""

    pairs: bool
    offered: set[int] = field(default_factory=set)
    """The greater card of each pair that its decks could make."""
    facts: dict[Terms, _Fact] = field(default_factory=dict)
    weight: float = 0
    odd: int = 0
    useful: float = 0
    held: float = 0
    stray: float = 0

    def add(self, asks: Asks) -> None:
        weight, useful, held, stray = asks
        self.weight, self.odd = chance.bounded(self.weight + weight), self.odd + held + stray
        self.useful = self.useful * FADING + useful
        self.held = self.held * FADING + held
        self.stray = self.stray * FADING + stray

    def weights(self) -> dict[Terms, tuple[float, float]]:
        """For each fact: what the rest of the level says of it, and what its own asks say."""
        # Whoever plays as in ordinary Go Fish is right about a double every time.
        copies = 4 * self.held >= self.useful
        own = {
            terms: min(fact.asking, 0) if copies and terms[0] == terms[-1] else fact.asking
            for terms, fact in self.facts.items()
        }
        rest = chance.from_other_pairs(own) if self.pairs else dict.fromkeys(own, chance.from_all_asks(self.weight))
        return {terms: (rest[terms], own[terms]) for terms in own}


class History:
    def __init__(self, animal: str) -> None:
        self.animal = animal
        self.games: list[GamePlayed] = []
        self.traded: list[int] = []
        """When each round was played."""
        self.then: Snapshot | None = None
        """After the first day of sums, once there has been a later one."""
        self._facts: dict[Terms, _Fact] = {}
        self._levels: dict[tuple[int, str, bool], _Level] = {}
        self._wrong = deque[tuple[int, Sequence[Terms]]](maxlen=RECENT_GAMES)
        self._talk = [0] * 5
        self._said = Counter[str](), Counter[str](), Counter[str]()

    def add_talk(self, at: int, tally: TalkTally) -> None:
        self.traded.append(at)
        self._talk = [before + more for before, more in zip(self._talk, tally[:5], strict=True)]
        for counts, more in zip(self._said, tally[5:], strict=True):
            counts.update(more)

    def add_sums(self, dealt_at: int, at: int, tally: SumsTally) -> None:
        """This is where a long report spends its time."""
        target, sums, max_set, pairs, facts, asks, sets, wrong = tally
        level = self._level(target, sums, max_set)
        level.offered.update(pairs)
        if not (facts or sets or wrong or any(asks)):
            return
        if self.games and not self.then and at > self.games[0].at + FIRST_DAY:
            self.then = Snapshot(self.games[-1].at, self.statuses())
        self.games.append(GamePlayed(at, target, sums, max_set, tuple(map(tuple, sets))))
        self._wrong.append((target, wrong))
        level.add(asks)
        for listed, counts, first, last, streak, stumbled, found, asking, laying, odd in facts:
            terms = tuple(listed)
            if (fact := level.facts.get(terms)) is None:
                fact = level.facts[terms] = self._facts.setdefault(terms, _Fact(dealt_at + first))
            fact.last = dealt_at + last
            fact.counts = tuple(map(add, fact.counts, counts))
            fact.streak = streak if stumbled else fact.streak + streak
            fact.stumbled |= stumbled
            fact.found |= found
            fact.odd += odd
            if asking:
                fact.asking = chance.bounded(fact.asking + asking)
            if laying < 0 or fact.laying:
                fact.laying = min(0, chance.bounded(fact.laying + laying))

    def statuses(self) -> dict[Terms, Status]:
        """Of the facts that have been met, in order. One that was never tried is met only if it needs practice."""
        weights: dict[Terms, float] = {}
        runs: set[Terms] = set()
        for level in self._levels.values():
            for terms, (rest, own) in level.weights().items():
                weights[terms] = max(weights.get(terms, rest + own), rest + own)
                if (level.facts[terms].odd if level.pairs else level.odd) >= chance.RUN:
                    runs.add(terms)
        found = {terms: _status(self._facts[terms], weights[terms], terms in runs) for terms in weights}
        return {terms: found[terms] for terms in sorted(found, key=fact_order) if found[terms] != "not-met"}

    def slipped(self, terms: Terms) -> bool:
        """Whether the fact was missed or helped when it last came up."""
        fact = self._facts[terms]
        return fact.stumbled and not fact.streak

    def trouble(self, terms: Terms) -> tuple[int, float]:
        """Greater for a fact that needs practice more."""
        fact = self._facts[terms]
        _, helped_asks, missed_asks, _, helped_lays, missed_lays = fact.counts
        return 2 * (missed_asks + missed_lays) + helped_asks + helped_lays, -fact.asking

    def passed_over(self, terms: Terms) -> int:
        """In how many odd asks the child could have asked for this pair."""
        return self._facts[terms].odd

    def met(self, terms: Terms) -> tuple[int, int]:
        """First and last."""
        return self._facts[terms].first, self._facts[terms].last

    def habit(self) -> Habit | None:
        """In the kind of game that was played last."""
        if not self.games:
            return None
        last = self.games[-1]
        level = self._level(last.target, last.sums, last.max_set)
        if level.odd < 2 * chance.RUN or level.weight > chance.LIGHTEST / 2:
            return None
        if level.held >= 5 * (level.useful + level.stray):
            return "asks-for-held"
        return None if any(sum(each) > 0 for each in level.weights().values()) else "guessing"

    def wrong_sums(self) -> list[tuple[Terms, int]]:
        """Those of the last few games, the latest first: the terms and the target, each once."""
        recent = ((tuple(terms), target) for target, wrong in reversed(self._wrong) for terms in reversed(wrong))
        return list(dict.fromkeys(recent))

    def standing(self) -> Standing:
        facts = {terms: FactStanding(status, self._facts[terms].last) for terms, status in self.statuses().items()}
        return Standing(facts, tuple(self.games))

    def learning(self) -> Learning:
        tried = sorted((terms for terms, fact in self._facts.items() if any(fact.counts)), key=fact_order)
        pairs = {(card, key[0] - card) for key, level in self._levels.items() for card in level.offered}
        rounds, class_rounds, talks, approached, swaps = self._talk
        words, partners, sentences = (most_first(Times(*each) for each in counts.items()) for counts in self._said)
        return Learning(
            self.animal,
            facts=tuple(_counted(terms, self._facts[terms]) for terms in tried),
            pairs=tuple(sorted(pairs, key=fact_order)),
            rounds=rounds,
            class_rounds=class_rounds,
            words=words,
            partners=partners,
            talks=talks,
            approached=approached,
            swaps=swaps,
            sentences=sentences,
        )

    def _level(self, target: int, sums: str, max_set: int | None) -> _Level:
        key = target, sums, only_pairs(sums, max_set)
        if key not in self._levels:
            self._levels[key] = _Level(key[2])
        return self._levels[key]


def _status(fact: _Fact, weight: float, after_a_run: bool) -> Status:
    weight += fact.laying
    if fact.found and weight > chance.KNOWN_ABOVE:
        return "known"
    if (fact.stumbled and fact.streak < SECURE_AFTER) or (after_a_run and weight < chance.LEARNING_BELOW):
        return "learning"
    return "too-little" if any(fact.counts) else "not-met"


def _counted(terms: Terms, fact: _Fact) -> SumFact:
    return SumFact(terms, Tries(*fact.counts[:3]), Tries(*fact.counts[3:]), fact.streak, fact.last)
