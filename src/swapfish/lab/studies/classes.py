"""The classes that the trading studies play with."""

from functools import lru_cache

import numpy as np

from swapfish.lab.trading.engine import Deals, Played
from swapfish.lab.trading.kernel import NOT_STOPPED, Array
from swapfish.sim.trading import Experiment
from swapfish.trading.situation import Strategy, collector, scorer

STUDENTS = 30
MIXED: list[Strategy] = [collector, scorer] * (STUDENTS // 2)
"""Half young children and half older ones."""
HABITS: dict[str, list[Strategy]] = {
    "collectors": [collector] * STUDENTS,
    "mixed": MIXED,
    "scorers": [scorer] * STUDENTS,
}
PATIENCE = 100_000


@lru_cache(maxsize=4)
def deals(games: int, seed: int, hand: int = 4, multipliers: tuple[tuple[int, int], ...] = ()) -> Deals:
    """Those of `swapfish sim trading` with the same flags."""
    experiment = Experiment("scorer", ("scorer",), STUDENTS, seed=seed, hand=hand, multipliers=dict(multipliers))
    return Deals(map(experiment.deal, range(games)))


def one_among(dealt: Deals, me: Strategy, others: list[Strategy], rounds: int, turns: int, cards: int = 1) -> Array:
    """For each deal, the mean score of `me` over several games, each with another of the deal's hands."""
    seats = [me, *others[:-1]]
    scores: Array = np.mean(
        [dealt.play(seats, rounds, cards=cards, shift=n, redraw=n).scores[:, 0] for n in range(turns)], axis=0
    )
    return scores


def to_the_end(dealt: Deals, seats: list[Strategy], *, cards: int = 1, teams: int = 0, redraw: int = 0) -> Played:
    """Trade until no two pupils would swap."""
    played = dealt.play(seats, PATIENCE, cards=cards, teams=teams, redraw=redraw, until_stopped=True)
    if NOT_STOPPED in played.stopped:
        raise RuntimeError(f"a class was still trading after {PATIENCE:,} rounds")
    return played
