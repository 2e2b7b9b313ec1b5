"""What one child's attempts in one game come to. After a change here, raise `tallies.VERSION`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from swapfish import gofish
from swapfish.core.shapes import Json, need, read
from swapfish.games.gofish.attempts import Attempt, in_order
from swapfish.progress import chance
from swapfish.progress.evidence import SEATED, Evidence
from swapfish.progress.learning import Terms
from swapfish.progress.tallies import Asks, FactTally, SumsTally, only_pairs

COLUMNS = {"unaided": 0, "hinted": 1, "guided": 1, "corrected": 1, "missed": 2}


def about(deal: gofish.Game) -> dict[str, Json]:
    """Stored with the attempts, so a change here is one of format."""
    rules = deal.rules
    return {"target": rules.target, "sums": rules.sums, "max_set": rules.max_set, "deck": list(deal.view(None).deck)}


def sums(evidence: Evidence, steps: Sequence[Sequence[Json]]) -> SumsTally:
    told = evidence.about
    target, kind, max_set = need(int, told, "target"), need(str, told, "sums"), need(int | None, told, "max_set")
    game = _Game(target, only_pairs(kind, max_set), *_deck(target, tuple(told["deck"])))
    for step in steps:
        if step[3] != SEATED:
            game.add(Attempt._make(step))
    facts = [fact.tally(terms) for terms, fact in game.facts.items()]
    asks = Asks(round(game.weight, 2), game.asks["useful"], game.asks["held"], game.asks["stray"])
    return SumsTally(target, kind, max_set, game.pairs, facts, asks, game.sets, game.wrong)


@dataclass(slots=True)
class _Fact:
    counts: list[int] = field(default_factory=lambda: [0] * 6)
    times: list[int] = field(default_factory=list)
    streak: int = 0
    stumbled: bool = False
    found: bool = False
    asking: float = 0
    laying: float = 0
    odd: int = 0

    def tally(self, terms: Terms) -> FactTally:
        course = self.times[0], self.times[-1], self.streak, self.stumbled, self.found
        return FactTally(terms, self.counts, *course, round(self.asking, 2), round(self.laying, 2), self.odd)


@dataclass
class _Game:
    target: int
    only_pairs: bool
    values: frozenset[int]
    pairs: tuple[int, ...]
    facts: defaultdict[Terms, _Fact] = field(default_factory=lambda: defaultdict(_Fact))
    sets: list[Terms] = field(default_factory=list)
    wrong: list[Terms] = field(default_factory=list)
    weight: float = 0
    asks: Counter[str] = field(default_factory=Counter)
    last_ask: Attempt | None = None

    def add(self, attempt: Attempt) -> None:
        terms, asking = tuple(attempt.fact), attempt.kind == "ask"
        if not asking and not attempt.refusal:
            self.sets.append(tuple(attempt.tried))
        if attempt.result == "missed":
            self.wrong.append((*attempt.aim, *attempt.tried))
        if terms and attempt.result in COLUMNS:
            self._count(self._met(terms, attempt), attempt)
        elif terms and attempt.result == "automatic":
            self._laid_for_the_child(self._met(terms, attempt), terms)
        if asking and attempt.result in ("unaided", "missed", "odd"):
            self._weigh(attempt)
        self.last_ask = attempt if asking else None

    def _laid_for_the_child(self, fact: _Fact, terms: Terms) -> None:
        """Only now is it known which set an ask with no aim was for."""
        ask = self.last_ask
        if ask and ask.result == "odd" and ask.tried[0] in ask.useful and ask.tried[0] in map(abs, terms):
            self._count(fact, ask._replace(fact=terms, result="unaided"))

    def _met(self, terms: Terms, attempt: Attempt) -> _Fact:
        fact = self.facts[terms]
        fact.times.append(attempt.after)
        return fact

    def _count(self, fact: _Fact, attempt: Attempt) -> None:
        result, laying = attempt.result, attempt.kind == "lay"
        fact.counts[3 * laying + COLUMNS[result]] += 1
        fact.found |= result in ("unaided", "corrected")
        if result == "guided":
            return  # every newcomer is guided, and so is whoever plays with one
        if laying and self.last_ask and attempt.fact == self.last_ask.fact and result != "missed":
            return  # an ask and the lay of its catch are one try
        if result == "unaided":
            fact.streak += 1
        else:
            fact.streak, fact.stumbled = 0, True
        if result == "hinted":
            fact.asking += chance.HELPED
        elif laying:
            fact.laying += chance.RIGHT_LAY if result == "unaided" else chance.WRONG_LAY

    def _weigh(self, ask: Attempt) -> None:
        (value,) = map(abs, ask.tried)
        useful = set(ask.useful) if not ask.aim else {abs(self.target - sum(ask.aim))}
        right = ask.result != "missed" and value in useful
        # Where no card that is left completes anything, the best of players asks for something else.
        if not (right or ask.aim or useful.intersection(ask.unseen)):
            return
        lapse = chance.SLIP if self.only_pairs or ask.aim else chance.STRATEGY
        # A guess may be at any number, or at those still in play, or at one that the child holds.
        guesses = [self.values, set(ask.unseen)]
        if not (self.only_pairs or ask.aim):
            guesses.append(set(ask.hand))
        luck = max((len(useful & each) / len(each) for each in guesses if value in each), default=1)
        weight = chance.of_a_hit(luck, lapse) if right else chance.of_a_miss(1, lapse)
        self.weight += weight
        if not right:
            self.asks["held" if value in ask.hand else "stray"] += 1
        elif 2 * value != self.target:
            self.asks["useful"] += 1
        if ask.fact and (ask.aim or self.only_pairs):
            self.facts[tuple(ask.fact)].asking += weight
        elif not right:
            self._pass_over(ask)

    def _pass_over(self, ask: Attempt) -> None:
        """An odd ask counts against the pairs that the child could have asked for, each taking its share."""
        partners = [value for value in ask.useful if value > 0 and self.target - value in ask.hand]
        for value in partners:
            fact = self._met(in_order((value, self.target - value)), ask)
            if self.only_pairs:
                fact.odd += 1
                fact.asking += chance.of_a_miss(len(partners))


@lru_cache(maxsize=64)
def _deck(target: int, cards: tuple[int, ...]) -> tuple[frozenset[int], tuple[int, ...]]:
    """Its values, and the greater card of each pair that it can make."""
    deck = Counter(read(tuple[int, ...], list(cards), "deck"))
    pairs = ((value, target - value) for value in deck if 0 < target - value <= value)
    return frozenset(deck), tuple(pair[0] for pair in pairs if Counter(pair) <= deck)
