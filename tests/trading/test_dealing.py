import re
from collections import Counter
from random import Random

import pytest

from swapfish import BadInput
from swapfish.trading import deal, mend_hand
from tests.core.refusals import bad_input
from tests.trading.classes import WORDS


def stacks(*copies):
    return dict(zip(WORDS, copies, strict=False))


def assert_fair(game, deck, students, hand):
    held, spare = Counter(sum(game.hands, ())), Counter(game.leftover)
    assert [len(cards) for cards in game.hands] == [hand] * students
    assert max(max(Counter(cards).values()) for cards in game.hands) <= 2
    assert (held + spare).items() <= deck.items(), "words go in or out as whole stacks"
    assert game.values == {word: 1 + spare[word] for word in held + spare}
    if hand >= 4:
        cheapest = min(game.values[word] for word in held if held[word] >= hand)
        assert cheapest * hand * game.rules.multipliers[hand] > sum(sorted(game.values.values())[-hand:])


@pytest.mark.parametrize("hand", [4, 5, 6])
@pytest.mark.parametrize("students", range(6, 46))
def test_any_class_gets_a_fair_deal_with_about_ten_left_over(students, hand):
    for seed in range(3):
        game = deal(WORDS, students, hand=hand, seed=seed)
        assert_fair(game, dict.fromkeys(WORDS, 8), students, hand)
        assert 6 <= len(game.leftover) <= 14
        assert game.warnings == ()


@pytest.mark.parametrize(
    ("deck", "students", "hand"),
    [
        (stacks(*[4] * 8), 6, 4),
        (stacks(*[4] * 8), 8, 4),
        (stacks(*[4] * 8), 2, 4),
        (stacks(*[2] * 8, *[4] * 8), 10, 4),
        (stacks(*[1] * 30, 4), 7, 4),
        (stacks(*[5] * 9), 7, 5),
        (stacks(8, 8), 4, 4),
        (stacks(20, 20, 20), 10, 6),
        (stacks(50, 3, 3, 3, 3), 5, 4),
        (stacks(*[3, 5, 7, 8] * 10), 45, 4),
        (stacks(*[250] * 25), 1_000, 6),
    ],
)
def test_small_odd_and_mixed_decks(deck, students, hand):
    for seed in range(1 if students > 100 else 10):
        assert_fair(deal(deck, students, hand=hand, seed=seed), deck, students, hand)


def test_two_decks_combine_their_stacks():
    assert_fair(deal(WORDS[:8] * 2, 6, copies=2, seed=1), stacks(*[4] * 8), 6, 4)


def test_the_seed_decides_the_deal():
    assert deal(WORDS, 20, seed=1) == deal(WORDS, 20, seed=1) != deal(WORDS, 20, seed=2)


def test_the_dealer_deals_again_until_a_low_multiplier_is_balanced():
    for seed in range(20):
        assert_fair(deal(WORDS, 30, multipliers={4: 3}, seed=seed), dict.fromkeys(WORDS, 8), 30, 4)


def test_hands_of_three_come_with_a_warning():
    (warning,) = deal(WORDS, 10, hand=3, seed=1).warnings
    assert "hands of three" in warning


def mended(message, deck, students, hand):
    """The arguments of `deal` after following each piece of advice in the message."""
    same = {"words": deck, "students": students, "hand": hand}
    if found := re.search(r"add (\d+) words? with (\d+) copies", message):
        yield same | {"words": deck | {f"new {n}": int(found[2]) for n in range(int(found[1]))}}
    if found := re.search(r"print (\d+) more of each word", message):
        yield same | {"words": {word: copies + int(found[1]) for word, copies in deck.items()}}
    if found := re.search(r"at most (\d+) copies of each word", message):
        yield same | {"words": dict.fromkeys(deck, int(found[1]))}
    if found := re.search(r"hands of (\d+)", message):
        yield same | {"hand": int(found[1])}
    if found := re.search(r"at least (\d+)", message):
        yield same | {"multipliers": {hand: int(found[1])}}
    if "add a player" in message:
        yield same | {"students": students + 1}


@pytest.mark.parametrize(("deck", "ways"), [(stacks(*[8] * 20), 2), (stacks(*[23] * 30), 1)])
def test_forty_pupils_who_leave_too_few_over_get_a_warning_whose_advice_mends_it(deck, ways):
    (warning,) = deal(deck, 40, seed=1).warnings
    assert "worth 1" in warning
    assert [deal(**way, seed=1).warnings for way in mended(warning, deck, 40, 4)] == [()] * ways


@pytest.mark.parametrize(
    ("deck", "students", "hand", "multipliers", "code", "cause", "ways"),
    [
        (stacks(*[8] * 20), 45, 4, None, "too-few-cards", "need 180 cards, but the deck has 160", 2),
        (stacks(*[2] * 8), 30, 4, None, "too-few-cards", "need 120 cards", 2),
        (stacks(8), 6, 4, None, "too-few-cards", "need 24 cards", 1),
        (stacks(40, 40), 6, 5, None, "too-few-words", "three alike", 1),
        (stacks(40, 2, 2), 6, 4, None, "too-few-words", "three alike", 1),
        (stacks(*[2] * 20), 6, 4, None, "too-few-copies", "no bonus can be made", 1),
        (stacks(*[4] * 20), 6, 5, None, "too-few-copies", "nobody can collect a full hand", 2),
        (stacks(*[8] * 20), 2, 5, None, "too-few-students", "nobody can collect 5", 2),
        (stacks(*[8] * 20), 30, 4, {4: 1}, "unbalanced", "do not beat one each of the dearest", 1),
    ],
)
def test_a_refusal_says_why_and_each_way_out_works(deck, students, hand, multipliers, code, cause, ways):
    with bad_input(code, cause) as caught:
        deal(deck, students, hand=hand, multipliers=multipliers, seed=1)
    advice = list(mended(str(caught.value), deck, students, hand))
    assert len(advice) == ways
    for way in advice:
        assert_fair(deal(**way, seed=2), way["words"], way["students"], way["hand"])


def test_any_deck_is_dealt_fairly_or_refused_with_advice_that_works():
    rng = Random(1)
    for _ in range(300):
        copies = rng.choice([1, 2, 4, 5, 8, 20, None])
        deck = stacks(*(copies or rng.randint(1, 9) for _ in range(rng.choice([1, 2, 3, 5, 8, 20]))))
        students, hand = rng.choice([3, 4, 6, 10, 30]), rng.randint(3, 6)
        ways = [{"words": deck, "students": students, "hand": hand}]
        try:
            deal(**ways[0], seed=1)
        except BadInput as refusal:
            ways = list(mended(str(refusal), deck, students, hand))
        assert ways
        for way in ways:
            assert_fair(deal(**way, seed=1), way["words"], way["students"], way["hand"])


@pytest.mark.parametrize(
    ("words", "students", "hand", "code"),
    [
        (WORDS, 1, 4, "students"),
        (WORDS, 1_001, 4, "students"),
        (WORDS, 6, 2, "hand"),
        (WORDS, 6, 7, "hand"),
        ([], 6, 4, "no-words"),
        ([" "], 6, 4, "word"),
        ({"egg": 0}, 6, 4, "copies"),
        ({"egg": 10**9}, 6, 4, "deck-too-large"),
    ],
)
def test_what_cannot_be_dealt(words, students, hand, code):
    with bad_input(code):
        deal(words, students, hand=hand)


def test_with_real_cards_a_third_alike_is_exchanged_with_the_leftovers():
    assert mend_hand(["egg", "egg", "egg", "jam"], ["egg", "pie"]) == (["egg", "egg", "jam", "pie"], ["egg", "egg"])
    with bad_input("cannot-mend", "another pupil"):
        mend_hand(["egg", "egg", "egg", "jam"], ["egg"])
