"""Our strategies as tables for the kernel. Each is tabulated by calling it, so that it is written only once."""

from functools import lru_cache

import numpy as np

from swapfish.lab.trading.kernel import Array
from swapfish.trading.model import ClassModel
from swapfish.trading.rules import Rules
from swapfish.trading.shapes import Shape, all_shapes, changed, joinable_groups, score_of
from swapfish.trading.situation import Hand, Situation, Strategy, collector, scorer

TIMELESS = (collector, scorer)


class Tables:
    """For every deal with the same model."""

    def __init__(self, model: ClassModel, students: int) -> None:
        sizes = all_shapes(model.tiers, model.hand)
        shapes = [shape for size in sizes for shape in size]
        places = {shape: place for place, shape in enumerate(shapes)}
        ranks = {tier.value: rank for rank, tier in enumerate(model.tiers)}
        self.less, self.more = np.zeros((2, len(shapes), len(ranks), model.hand + 1), np.int32)
        self._partial = len(shapes) - len(sizes[-1])
        for place, shape in enumerate(shapes[: self._partial]):
            for (count, value), _ in joinable_groups(shape, model.tiers):
                larger = places[changed(shape, (count, value), 1)]
                self.more[place, ranks[value], count] = larger
                self.less[larger, ranks[value], count + 1] = place
        self.scores = self._row([score_of(shape, model.factors) for shape in sizes[-1]])
        self.alike = self._row([shape[-1][0] for shape in sizes[-1]])

        self._values = {f"{tier.value}/{n}": tier.value for tier in model.tiers for n in range(tier.words)}
        self._rules = Rules(model.hand, dict(enumerate(model.factors[1:], start=1)))
        self._students, self._hands = students, [_hand_like(shape) for shape in sizes[-1]]
        self._rows: dict[tuple[Strategy, int], Array] = {}

    def worth(self, strategies: list[Strategy], rounds: int) -> Array:
        """By rounds left, strategy and shape."""
        rows = 1 if all(each in TIMELESS for each in strategies) else max(1, rounds)
        return np.array(
            [[self._worth(each, 0 if each in TIMELESS else left) for each in strategies] for left in range(rows)]
        )

    def _worth(self, strategy: Strategy, left: int) -> Array:
        if (strategy, left) not in self._rows:
            situation = Situation(self._values, self._rules, self._students, left)
            self._rows[strategy, left] = self._row([float(strategy(hand, situation)) for hand in self._hands])
        return self._rows[strategy, left]

    def _row(self, figures: list[float]) -> Array:
        return np.pad(figures, (self._partial, 0))


def _hand_like(shape: Shape) -> Hand:
    cards = []
    for place, (count, value) in enumerate(shape):
        cards += [f"{value}/{sum(other == value for _, other in shape[:place])}"] * count
    return tuple(sorted(cards))


@lru_cache(maxsize=256)
def tables_for(model: ClassModel, students: int) -> Tables:
    return Tables(model, students)
