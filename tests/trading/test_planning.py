"""The planner against searches that know nothing of shapes, tiers or sorting."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import prod

import pytest

from swapfish.sim.rounds import swapped
from swapfish.trading import Rules, deal, tally
from swapfish.trading.model import STILL_TRADING
from swapfish.trading.planning import plan_for, planner
from swapfish.trading.quick_planner import MOST_ROUNDS, _coarse, quick_planner
from swapfish.trading.situation import Situation, collector, scorer
from tests.trading.classes import WORDS


def exhaustive(values, rules, students):
    """Every set of offers that a round can bring, and every answer to it."""
    model = Situation(values, rules, students, 0).model

    @cache
    def best(hand, rounds):
        if rounds == 0:
            return tally(hand, values, rules).score
        swaps = [(card, word) for card in set(hand) for word in values if word != card]
        chances = [model.chance(*((hand.count(each), values[each]) for each in swap)) for swap in swaps]
        after = [best(swapped(hand, (card,), (word,)), rounds - 1) for card, word in swaps]
        return sum(
            prod(chance if made else 1 - chance for chance, made in zip(chances, offers, strict=True))
            * max([best(hand, rounds - 1), *(worth for worth, made in zip(after, offers, strict=True) if made)])
            for offers in product([False, True], repeat=len(swaps))
        )

    return best


@pytest.mark.parametrize(
    ("values", "rules", "students"),
    [
        ({"a": 1, "b": 1, "c": 2, "d": 3}, Rules(3), 7),
        ({"a": 1, "b": 2, "c": 2}, Rules(4), 5),
        ({"a": 1, "b": 1, "c": 1, "d": 4}, Rules(3, {2: 2, 3: 3}), 4),
        ({"a": 1, "b": 1, "c": 3}, Rules(6), 4),
    ],
)
def test_the_planner_expects_what_exhaustive_search_does(values, rules, students):
    best = exhaustive(values, rules, students)
    hands = list(combinations_with_replacement(values, rules.hand))
    for rounds in range(6):
        situation = Situation(values, rules, students, rounds)
        assert [planner(hand, situation) for hand in hands] == pytest.approx([best(hand, rounds) for hand in hands])
    assert sum(best(hand, 5) > best(hand, 0) + 0.1 for hand in hands) > len(hands) / 2


@pytest.mark.parametrize(("card", "word"), [("a", "b"), ("a", "c"), ("c", "a"), ("c", "d"), ("d", "b")])
def test_a_strangers_chance_is_a_count_of_the_hands_that_would_agree(card, word):
    values, mine = {"a": 1, "b": 1, "c": 2, "d": 2}, ("a", "c", "d")
    situation = Situation(values, Rules(3), 6, 0)
    rest = swapped(tuple("aaaaabbbbbccccdddd"), mine, ())
    hands = [hand for hand in combinations(rest, 3) if hand.count(card) < 3 and hand.count(word) < 3]
    agreeing = [
        word in hand and strategy(swapped(hand, (word,), (card,)), situation) > strategy(hand, situation)
        for hand in hands
        for strategy in (collector, scorer)
    ]
    chance = situation.model.chance(*((mine.count(each), values[each]) for each in (card, word)))
    assert chance == pytest.approx(STILL_TRADING * sum(agreeing) / len(agreeing))


@pytest.mark.parametrize("hand", [3, 4, 5, 6])
@pytest.mark.parametrize("students", [3, 30])
def test_in_the_last_round_every_plan_is_the_score(hand, students):
    game = deal(WORDS, students, hand=hand, seed=hand)
    situation = Situation(game.values, game.rules, students, 0)
    for strategy in planner, quick_planner, scorer:
        assert [strategy(each, situation) for each in game.hands] == pytest.approx(game.outcome.scores)


@pytest.mark.parametrize("hand", [3, 4, 5, 6])
def test_a_pocket_plan_stays_small_for_sixty_words_of_many_values(hand):
    values = {f"word {n}": 1 + n % 8 for n in range(60)}
    cards, hour = tuple(sorted(values)[:hand]), Situation(values, Rules(hand), 64, 120)
    assert quick_planner(cards, hour) == quick_planner(cards, Situation(values, Rules(hand), 64, MOST_ROUNDS))
    assert len(plan_for(_coarse(hour.model)).shapes) <= 65


def test_with_few_values_the_pocket_plan_is_the_whole_plan():
    values = {f"word {n}": 1 + n % 3 for n in range(16)}
    situation = Situation(values, Rules(), 28, 12)
    for hand in combinations_with_replacement(sorted(values)[:6], 4):
        assert quick_planner(hand, situation) == planner(hand, situation)
