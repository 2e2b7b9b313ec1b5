"""The classes that the trading studies play with."""

from functools import lru_cache

import numpy as np

from swapfish.lab.trading.engine import Deals
from swapfish.lab.trading.kernel import Array
from swapfish.sim.trading import Experiment
from swapfish.trading.situation import Strategy, collector, scorer

STUDENTS = 30
MIXED: list[Strategy] = [collector, scorer] * (STUDENTS // 2)
"""Half young children and half older ones."""


@lru_cache(maxsize=4)
def deals(games: int, seed: int, hand: int = 4, multipliers: tuple[tuple[int, int], ...] = ()) -> Deals:
    """Those of `swapfish sim trading` with the same flags."""
    experiment = Experiment("scorer", ("scorer",), STUDENTS, seed=seed, hand=hand, multipliers=dict(multipliers))
    return Deals(map(experiment.deal, range(games)))


def one_among(dealt: Deals, me: Strategy, others: list[Strategy], rounds: int, turns: int, cards: int = 1) -> Array:
    """For each deal, the mean score of `me` over several games, each with another of the deal's hands."""
    seats = [me, *others[:-1]]
    scores: Array = np.mean(
        [dealt.play(seats, rounds, cards=cards, shift=n).scores[:, 0] for n in range(turns)], axis=0
    )
    return scores
