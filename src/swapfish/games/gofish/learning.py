"""What one child's attempts in one game add up to."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from swapfish import gofish
from swapfish.core.shapes import Json, read
from swapfish.games.gofish.attempts import Attempt
from swapfish.progress.evidence import SEATED, Evidence
from swapfish.progress.learning import Learning, SumFact, Terms, Tries

COUNTED = ("unaided", "hinted", "missed")


def about(deal: gofish.Game) -> dict[str, Json]:
    """Stored with the attempts, so a change here is one of format."""
    rules = deal.rules
    return {"target": rules.target, "sums": rules.sums, "max_set": rules.max_set, "deck": list(deal.view(None).deck)}


def sums(evidence: Evidence, animal: str, steps: Sequence[Sequence[Json]]) -> Learning:
    by_fact: dict[Terms, list[Attempt]] = {}
    for attempt in (Attempt._make(step) for step in steps if step[3] != SEATED):
        if attempt.result in COUNTED:
            by_fact.setdefault(tuple(attempt.fact), []).append(attempt)
    facts = tuple(_fact(terms, tries, evidence.at) for terms, tries in by_fact.items())
    return Learning(animal, facts, _pairs(evidence.about["target"], tuple(evidence.about["deck"])))


def _fact(terms: Terms, attempts: list[Attempt], dealt_at: int) -> SumFact:
    counts, streak = {"ask": [0, 0, 0], "lay": [0, 0, 0]}, 0
    for attempt in attempts:
        counts[attempt.kind][COUNTED.index(attempt.result)] += 1
        streak = streak + 1 if attempt.result == "unaided" else 0
    return SumFact(terms, Tries(*counts["ask"]), Tries(*counts["lay"]), streak, dealt_at + attempts[-1].after)


@lru_cache(maxsize=64)
def _pairs(target: int, cards: tuple[int, ...]) -> tuple[Terms, ...]:
    deck = Counter(read(tuple[int, ...], list(cards), "deck"))
    pairs = ((value, target - value) for value in deck if 0 < read(int, target, "target") - value <= value)
    return tuple(pair for pair in pairs if Counter(pair) <= deck)
