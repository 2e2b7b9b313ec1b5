from collections import Counter

import pytest

from swapfish.gofish import deal, play_out
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.rules import stacks
from swapfish.gofish.sums import cards_in

PAIRS = {name: level for name, level in LEVELS.items() if level.pairs}


def test_every_one_digit_fact_with_a_sum_from_5_to_18_is_laid_in_a_game_of_pairs():
    facts = {(low, high) for high in range(1, 10) for low in range(1, high + 1) if low + high >= 5}
    laid = set()
    for target in range(5, 19):
        end, _ = play_out(deal(f"pairs-to-{target}", seed=target), ["steady", "steady"], seed=0)
        here = {tuple(sorted(terms)) for sets in end.sets for terms in sets}
        assert here == set(LEVELS[f"pairs-to-{target}"].pairs)
        laid |= here
    assert len(facts) == 41
    assert facts <= laid


@pytest.mark.parametrize("name", PAIRS)
def test_every_card_of_a_game_of_pairs_has_a_partner(name):
    level, cards = LEVELS[name], Counter(LEVELS[name].deck)
    assert all(cards[level.target - value] == copies for value, copies in cards.items())
    assert cards[level.target / 2] % 2 == 0


def test_the_released_levels_keep_their_decks_and_targets():
    released = {
        "pairs-to-5": (5, stacks(4, 9)),
        "pairs-to-10": (10, stacks(9, 4)),
        "standard": (10, stacks(9, 4)),
        "uno": (10, stacks(9, 8)),
        "rook": (15, stacks(14, 4)),
        "pairs-to-20": (20, stacks(19, 2)),
        "plus-minus-10": (10, stacks(9, 4)),
        "plus-minus": (15, stacks(14, 4)),
        "two-digit": (50, stacks(9, 4, 0)),
    }
    assert {name: (LEVELS[name].target, LEVELS[name].deck) for name in released} == released


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_levels_example_can_be_laid_with_its_cards(level):
    cards = cards_in(level.example, level.rules)
    assert Counter(cards) <= Counter(level.deck)
    assert len(cards) <= (level.max_set or len(cards))
