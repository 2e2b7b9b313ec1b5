"""The search for sets, against brute force."""

from collections import Counter
from random import Random

import pytest

from swapfish.gofish import Rules, best_sets, find_set
from swapfish.gofish.sums import completing, holds_set
from tests.gofish.tables import every_set

pytestmark = pytest.mark.parametrize("max_set", [None, 2, 3, 5, 7])


def hands(max_set):
    rng = Random(max_set or 0)
    for _ in range(400):
        highest = rng.choice([2, 5, 16])
        yield (
            [rng.randint(0, highest) for _ in range(rng.randint(0, 9))],
            Rules(rng.randint(2, 2 * highest + 6), max_set),
        )


def most_sets(hand, rules):
    rests = ((Counter(hand) - Counter(terms)).elements() for terms in every_set(hand, rules))
    return max((1 + most_sets(list(rest), rules) for rest in rests), default=0)


def test_a_set_is_found_exactly_when_there_is_one(max_set):
    for hand, rules in hands(max_set):
        sets = every_set(hand, rules)
        assert holds_set(hand, rules) == bool(sets), (hand, rules)
        assert find_set(hand, rules) in (sets or {None}), (hand, rules)


def test_the_best_sets_are_the_most_that_share_no_card(max_set):
    for hand, rules in hands(max_set):
        best = best_sets(hand, rules)
        assert set(best) <= every_set(hand, rules)
        assert Counter(sum(best, ())) <= Counter(hand)
        assert len(best) == most_sets(hand, rules), (hand, rules)


def test_a_completing_card_is_part_of_a_set_with_the_hand(max_set):
    for hand, rules in hands(max_set):
        wanted = [card for card in range(20) if any(card in terms for terms in every_set([*hand[:6], card], rules))]
        assert completing(hand[:6], range(20), rules) == wanted, (hand, rules)
