"""The levels keep their distance, over 2,000 seeded games of `rook`."""

from functools import reduce
from operator import add

from swapfish.sim.gofish import Tournament

GAMES = 2_000


def share_of_the_first(*bots):
    return reduce(add, Tournament(bots, "rook", seed=1).play(GAMES)).win_share[0]


def test_sharp_takes_most_of_the_wins_from_three_steady_bots():
    assert share_of_the_first("sharp", "steady", "steady", "steady") >= 0.75


def test_gentle_mostly_loses_to_a_steady_bot():
    assert share_of_the_first("gentle", "steady") <= 0.35
