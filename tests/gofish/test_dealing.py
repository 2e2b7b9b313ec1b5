from collections import Counter

import pytest

from swapfish.gofish import Rules, deal
from tests.core.refusals import bad_input


def deck_of(game):
    return Counter(game.stock + sum(game.hands, ()))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    ("preset", "highest", "copies", "target"), [("rook", 14, 4, 15), ("standard", 9, 4, 10), ("uno", 9, 8, 10)]
)
def test_a_preset_deals_six_each_and_seat_0_starts(preset, highest, copies, target, players):
    game = deal(preset, players=players, seed=1)
    assert deck_of(game) == dict.fromkeys(range(1, highest + 1), copies)
    assert [len(hand) for hand in game.hands] == [6] * players
    assert (game.rules, game.turn) == (Rules(target), 0)


def test_the_seed_decides_the_deal():
    assert deal(seed=1) == deal(seed=1) != deal(seed=2)


def test_zeros_and_cards_of_the_target_or_above_stay_out():
    assert deck_of(deal(target=5, deck=list(range(9)) * 4, seed=1)) == {1: 4, 2: 4, 3: 4, 4: 4}


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with bad_input("players", "2 to 5"):
        deal(players=players)


def test_a_deck_too_small_is_refused_with_two_ways_out():
    deck = [1, 2, 3, 4] * 5
    with bad_input("deck-too-small", "need 24 cards.* only 20 .*add 4 cards, or play with 3 players"):
        deal(deck=deck, players=4)
    assert deal(deck=deck + [1] * 4, players=4).stock == ()
    assert len(deal(deck=deck, players=3).stock) == 2


@pytest.mark.parametrize(
    ("deck", "max_set", "advice"),
    [([2, 4, 6] * 4, None, "add other cards, or choose"), ([4, 7] * 6, 2, "allow larger sets, or choose")],
)
def test_a_deck_with_no_set_is_refused_with_a_target_that_works(deck, max_set, advice):
    with bad_input("no-set", advice) as caught:
        deal(deck=deck, max_set=max_set)
    assert not deal(deck=deck, max_set=max_set, target=caught.value.details["reachable"]).outcome.over


def test_a_target_beyond_the_limit_is_not_advised():
    with bad_input("no-set", "add other cards$"):
        deal(deck=[600] * 12, target=999)
