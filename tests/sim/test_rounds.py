"""The stated model of trading."""

from collections import Counter

import pytest

from swapfish.sim.estimates import estimate, ratio
from swapfish.sim.rounds import Dice, Floor, pair_off
from swapfish.sim.trading import Experiment, play
from swapfish.trading.situation import collector, scorer
from tests.trading.classes import class_with


def outcomes(game, strategies, cards=1):
    floors = (Floor(game, strategies, Dice(0), cards) for _ in range(12))
    swaps = (floor.meet(0, 1, luck, floor.situation(0)) for luck, floor in enumerate(floors))
    return Counter(swap and (" ".join(swap.gives), " ".join(swap.gets)) for swap in swaps)


def test_a_swap_needs_both_to_gain_strictly():
    game = class_with("egg egg ham jam | egg fig nut pie", leftover="jam")
    assert outcomes(game, [collector, collector]) == {None: 12}
    assert outcomes(game, [collector, scorer]) == {("jam", "egg"): 12}


def test_a_coin_decides_who_picks():
    game = class_with("egg egg ham jam | egg fig nut pie", leftover="ham jam jam")
    # The collector would give either card for the egg, and the scorer would rather have the jam.
    assert outcomes(game, [collector, scorer]) == {("ham", "egg"): 3, ("jam", "egg"): 3 + 6}


def test_two_cards_can_be_swapped_at_once():
    game = class_with("egg egg ham ham | egg egg ham ham", leftover="")
    assert set(outcomes(game, [scorer, scorer], cards=2)) == {("egg egg", "ham ham"), ("ham ham", "egg egg")}


def test_a_teammate_gives_up_a_point_for_the_other_to_gain_more():
    hands, spare = "egg egg egg ham | egg fig nut pie", "egg"
    assert outcomes(class_with(hands, spare), [scorer, scorer]) == {None: 12}
    assert outcomes(class_with(hands, spare, teams=[[0, 1]]), [scorer, scorer]) == {("ham", "egg"): 12}


def test_every_pairing_is_as_likely_and_one_sits_out_of_an_odd_class():
    dice = Dice(1)
    rounds = [pair_off(5, dice) for _ in range(4000)]
    assert all(len({seat for pair in pairs for seat in pair[:2]}) == 4 for pairs in rounds)
    met = Counter(frozenset(pair[:2]) for pairs in rounds for pair in pairs)
    assert list(met.values()) == pytest.approx([800] * 10, rel=0.1)
    assert sum(luck % 2 for pairs in rounds for *_, luck in pairs) == pytest.approx(4000, rel=0.04)


def test_the_others_take_the_seats_in_turn_from_seat_one():
    seats = Experiment("planner", ("collector", "scorer"), students=4).seats
    assert seats == ("planner", "collector", "scorer", "collector")


def test_a_record_replays_to_the_same_scores():
    for result in play(Experiment("planner", ("collector", "scorer"), teams=3, cards=2), True, range(3)):
        end = result.record.replay().game
        assert (end.over, end.outcome.scores) == (True, result.scores)
        assert len(result.record.moves) == result.swaps + 1 > 1


def test_intervals_match_the_textbook():
    found = estimate([2, 4, 4, 4, 5, 5, 7, 9])
    assert (found.mean, found.ci95) == pytest.approx((5, 1.96 * (32 / 7 / 8) ** 0.5))
    assert f"{found:+.1f}" == "+5.0 ± 1.5"
    found = ratio([3, 5], [2, 2])
    assert (found.mean, found.ci95) == pytest.approx((2, 0.98))
    assert ratio([2, 6], [1, 3]).ci95 == 0
