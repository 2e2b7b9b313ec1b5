"""`planner`: backward induction over hands and rounds left.

It is exactly optimal for this game of one player. Each round, every swap of one card for one is on offer with the
chance that `ClassModel.chance` gives, independently of the rest, and the player takes one or none. No way of playing
that game has a higher expected score at the bell.
"""

from collections import Counter
from functools import cache, lru_cache

from swapfish.trading.model import ClassModel
from swapfish.trading.shapes import Shape, all_shapes, changed, joinable_groups, score_of, shape_of
from swapfish.trading.situation import Hand, Situation


class Plan:
    def __init__(self, model: ClassModel) -> None:
        self.shapes = all_shapes(model.tiers, model.hand)[-1]
        self.places = {shape: place for place, shape in enumerate(self.shapes)}
        self._model, self._chance = model, cache(model.chance)
        self._offers = [self._offers_to(shape) for shape in self.shapes]
        self._expected = [[float(score_of(shape, model.factors)) for shape in self.shapes]]

    def expected(self, rounds_left: int) -> list[float]:
        """Each shape's expected score at the bell, under the best play."""
        while len(self._expected) <= rounds_left:
            later = self._expected[-1]
            self._expected.append(
                [_round(kept, offers, later) for kept, offers in zip(later, self._offers, strict=True)]
            )
        return self._expected[rounds_left]

    def _offers_to(self, shape: Shape) -> list[tuple[int, float]]:
        """The shapes that one swap leads to, each with the chance that no such swap is on offer."""
        missed: dict[int, float] = {}
        for gives, ways in Counter(shape).items():
            rest = changed(shape, gives, -1)
            for gets, words in joinable_groups(shape, self._model.tiers):
                if swaps := ways * (words - (gets == gives)):
                    place = self.places[changed(rest, gets, 1)]
                    missed[place] = missed.get(place, 1.0) * (1 - self._chance(gives, gets)) ** swaps
        return list(missed.items())


def _round(kept: float, offers: list[tuple[int, float]], later: list[float]) -> float:
    """What a hand is worth with one round more. Going from the worst gain to the best, each overrules those before."""
    worth = kept
    for better, missed in sorted([(later[place], missed) for place, missed in offers if later[place] > kept]):
        worth = better + missed * (worth - better)
    return worth


@lru_cache(maxsize=256)
def plan_for(model: ClassModel) -> Plan:
    return Plan(model)


def planner(hand: Hand, situation: Situation) -> float:
    """The score to expect at the bell, holding this hand and playing on as well as can be."""
    plan = plan_for(situation.model)
    return plan.expected(situation.rounds_left)[plan.places[shape_of(hand, situation.values)]]
