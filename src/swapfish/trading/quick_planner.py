"""The planner cut down to a few milliseconds, for classmates and the coach. The command calls it `pocket`."""

from functools import lru_cache

from swapfish.trading.model import ClassModel, Tier
from swapfish.trading.planning import plan_for
from swapfish.trading.shapes import score_of, shape_of
from swapfish.trading.situation import Hand, Situation

# For each size of hand, the most values that keep a plan within 65 shapes.
MOST_TIERS = {3: 5, 4: 3, 5: 2, 6: 2}
MOST_ROUNDS = 20


def quick_planner(hand: Hand, situation: Situation) -> float:
    """The hand's true score, times the growth that a plan expects when the dearest words all count as one value."""
    model = _coarse(situation.model)
    dearest = model.tiers[-1].value
    merged = situation.model.tiers[len(model.tiers) - 1].value
    values = {word: dearest if (value := situation.values[word]) >= merged else value for word in hand}
    plan, shape = plan_for(model), shape_of(hand, values)
    expected = plan.expected(min(situation.rounds_left, MOST_ROUNDS))[plan.places[shape]]
    return expected * (situation.score(hand) / score_of(shape, model.factors))


@lru_cache(maxsize=256)
def _coarse(model: ClassModel) -> ClassModel:
    cut = min(len(model.tiers), MOST_TIERS.get(model.hand, 1)) - 1
    dear = model.tiers[cut:]
    words = sum(tier.words for tier in dear)
    value = round(sum(tier.value * tier.words for tier in dear) / words)
    copies = round(sum(tier.copies * tier.words for tier in dear) / words)
    return ClassModel((*model.tiers[:cut], Tier(value, words, copies)), model.factors)
