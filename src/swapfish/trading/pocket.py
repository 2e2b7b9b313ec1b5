"""`pocket`: the planner cut down to a few milliseconds, for classmates and the coach."""

from functools import lru_cache

from swapfish.trading.planning import plan_for
from swapfish.trading.shapes import score_of, shape_of
from swapfish.trading.situation import Hand, Situation
from swapfish.trading.stranger import Market, Stall

# For each size of hand, the most values that keep a plan within 65 shapes.
MOST_STALLS = {3: 5, 4: 3, 5: 2, 6: 2}
MOST_ROUNDS = 20


def pocket(hand: Hand, situation: Situation) -> float:
    """The hand's true score, times the growth that a plan expects when the dearest words all count as one value."""
    market = _coarse(situation.market)
    dearest = market.stalls[-1].value
    merged = situation.market.stalls[len(market.stalls) - 1].value
    values = {word: dearest if (value := situation.values[word]) >= merged else value for word in hand}
    plan, shape = plan_for(market), shape_of(hand, values)
    expected = plan.expected(min(situation.rounds_left, MOST_ROUNDS))[plan.places[shape]]
    return expected * (situation.score(hand) / score_of(shape, market.factors))


@lru_cache(maxsize=256)
def _coarse(market: Market) -> Market:
    cut = min(len(market.stalls), MOST_STALLS.get(market.hand, 1)) - 1
    dear = market.stalls[cut:]
    words = sum(stall.words for stall in dear)
    value = round(sum(stall.value * stall.words for stall in dear) / words)
    copies = round(sum(stall.copies * stall.words for stall in dear) / words)
    return Market((*market.stalls[:cut], Stall(value, words, copies)), market.factors)
