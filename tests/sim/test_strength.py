"""The levels keep their distance, over 2,000 seeded games of `rook`."""

from swapfish.sim.gofish import Tournament

GAMES = 2_000


def share_of_the_first(*bots):
    return sum(result.wins[0] for result in Tournament(bots, "rook", seed=1).play(GAMES)) / GAMES


def test_sharp_takes_most_of_the_wins_from_three_steady_bots():
    assert share_of_the_first("sharp", "steady", "steady", "steady") >= 0.75


def test_gentle_mostly_loses_to_a_steady_bot():
    assert share_of_the_first("gentle", "steady") <= 0.35
