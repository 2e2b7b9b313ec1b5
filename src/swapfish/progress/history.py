"""One child's games added up, in the order in which they were played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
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
    counts: list[int] = field(default_factory=lambda: [0] * 6)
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
        self.traded: list[int] = []
        """When each round was played."""
        self.then: Snapshot | None = None
        """After the first day of sums, once there has been a later one."""
        self._facts: dict[Terms, _Fact] = {}
        self._levels: dict[tuple[int, str, bool], _Level] = {}
        self._games: list[tuple[int, SumsTally]] = []
        self._pairs: set[Terms] = set()
        self._talk = [0] * 5
        self._said = Counter[str](), Counter[str](), Counter[str]()

    def add_talk(self, at: int, tally: TalkTally) -> None:
        self.traded.append(at)
        self._talk = [before + more for before, more in zip(self._talk, tally[:5], strict=True)]
        for counts, more in zip(self._said, tally[5:], strict=True):
            counts.update(more)

    def add_sums(self, dealt_at: int, at: int, tally: SumsTally) -> None:
        self._pairs.update(map(tuple, tally.pairs))
        if not (tally.facts or tally.sets or tally.wrong or any(tally.asks)):
            return
        if self._games and not self.then and at > self._games[0][0] + FIRST_DAY:
            self.then = Snapshot(self._games[-1][0], self.statuses())
        self._games.append((at, tally))
        level = self._level_of(tally)
        level.add(tally.asks)
        for listed, counts, first, last, streak, stumbled, found, asking, laying, odd in tally.facts:
            terms = tuple(listed)
            if (fact := level.facts.get(terms)) is None:
                fact = level.facts[terms] = self._facts.setdefault(terms, _Fact(dealt_at + first))
            fact.last = dealt_at + last
            fact.counts = list(map(int.__add__, fact.counts, counts))
            fact.streak = streak if stumbled else fact.streak + streak
            fact.stumbled |= stumbled
            fact.found |= found
            fact.asking = chance.bounded(fact.asking + asking)
            if laying < 0 or fact.laying:
                fact.laying = min(0, chance.bounded(fact.laying + laying))
            fact.odd += odd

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

    def met(self, terms: Terms) -> tuple[int, int]:
        """First and last."""
        return self._facts[terms].first, self._facts[terms].last

    def habit(self) -> Habit | None:
        """In the kind of game that was played last."""
        level = self._level_of(self._games[-1][1]) if self._games else None
        if not level or level.odd < 2 * chance.RUN or level.weight > chance.LIGHTEST / 2:
            return None
        if level.held >= 5 * (level.useful + level.stray):
            return "asks-for-held"
        return None if any(sum(each) > 0 for each in level.weights().values()) else "guessing"

    def wrong_sums(self) -> list[tuple[Terms, int]]:
        """Those of the last few games, the latest first: the terms and the target, each once."""
        recent = reversed(self._games[-RECENT_GAMES:])
        return list(dict.fromkeys((tuple(terms), game.target) for _, game in recent for terms in reversed(game.wrong)))

    @property
    def played(self) -> Sequence[tuple[int, SumsTally]]:
        return self._games

    def standing(self) -> Standing:
        facts = {terms: FactStanding(status, self._facts[terms].last) for terms, status in self.statuses().items()}
        games = (
            GamePlayed(at, tally.target, tally.sums, tally.max_set, tuple(map(tuple, tally.sets)))
            for at, tally in self._games
        )
        return Standing(facts, tuple(games))

    def learning(self) -> Learning:
        tried = sorted((terms for terms, fact in self._facts.items() if any(fact.counts)), key=fact_order)
        rounds, class_rounds, talks, approached, swaps = self._talk
        words, partners, sentences = (most_first(Times(*each) for each in counts.items()) for counts in self._said)
        return Learning(
            self.animal,
            facts=tuple(_counted(terms, self._facts[terms]) for terms in tried),
            pairs=tuple(sorted(self._pairs, key=fact_order)),
            rounds=rounds,
            class_rounds=class_rounds,
            words=words,
            partners=partners,
            talks=talks,
            approached=approached,
            swaps=swaps,
            sentences=sentences,
        )

    def _level_of(self, tally: SumsTally) -> _Level:
        key = tally.target, tally.sums, only_pairs(tally.sums, tally.max_set)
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
