"""Weighing asks against chance.

A weight is the logarithm of how much likelier a try is from a child who knows than from one who guesses, so weights
add up. Whatever a guesser does, the odds that they give do not grow on average. Tallies store weights: after a change
to those here, raise `tallies.VERSION`.
"""

from collections.abc import Mapping
from math import exp, log
from typing import TypeVar

Key = TypeVar("Key")

SLIP = 0.1
"""How often a child who knows a fact gets it wrong all the same."""
STRATEGY = 0.3
"""How often, with longer sets, a child who can add asks for a card that completes nothing."""
LONGEST_ODDS = 6
"""No one ask is worth more, so that a lucky one is not knowledge."""

HELPED = -0.4
WRONG_LAY = -0.6
RIGHT_LAY = 0.4
"""It only makes up for wrong ones, since the table has said that a set is there."""

# Sums of weights stay within these, so that a few games outweigh any past.
LIGHTEST, HEAVIEST = -5.0, 7.0

KNOWN_ABOVE, LEARNING_BELOW = log(0.87 / 0.13), log(0.25 / 0.75)
RUN = 3
"""Fewer odd asks than this are held against nobody."""

FEW, MOST = 0.03, 0.98
# The share of a level's facts that a child may know, and how likely that is before any game.
_SHARES = ((FEW, 0.35), (0.5, 0.45), (MOST, 0.2))
_DOUBT = 1.5
"""The weight that asks for longer sets need before they are as likely meant as not."""


def of_a_hit(chance: float, lapse: float = SLIP) -> float:
    """The weight of a right ask that a guess would make with this chance."""
    return log(min((1 - lapse) / chance + lapse, LONGEST_ODDS))


def of_a_miss(facts: int = 1, lapse: float = SLIP) -> float:
    """The weight of a wrong ask for each of the facts that the child might have been thinking of."""
    return log(1 - (1 - lapse) / facts)


def bounded(weight: float) -> float:
    return LIGHTEST if weight < LIGHTEST else HEAVIEST if weight > HEAVIEST else weight


def from_other_pairs(weights: Mapping[Key, float]) -> dict[Key, float]:
    """What each pair of one target starts from, given how the child did on the others."""
    fits = [{key: share * exp(weight) + 1 - share for key, weight in weights.items()} for share, _ in _SHARES]
    logs = [log(prior) + sum(map(log, fit.values())) for (_, prior), fit in zip(_SHARES, fits, strict=True)]
    likely = [exp(each - max(logs)) for each in logs]
    found = {}
    for key in weights:
        others = [each / fit[key] for each, fit in zip(likely, fits, strict=True)]
        found[key] = _odds(sum(each * share for each, (share, _) in zip(others, _SHARES, strict=True)) / sum(others))
    return found


def from_all_asks(weight: float) -> float:
    """What each set of a game with longer sets starts from. There are too many to meet each one often."""
    return _odds(FEW + (MOST - FEW) / (1 + exp(_DOUBT - weight)))


def _odds(chance: float) -> float:
    return log(chance / (1 - chance))
