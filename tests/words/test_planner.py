import re
from collections import Counter
from dataclasses import replace

import pytest

from swapfish.words.packs import pack
from swapfish.words.planner import Lesson, Multiplier, plan
from swapfish.words.word import Word
from tests.core.refusals import bad_input

FOOD = pack("food")


def assert_fair(lesson):
    planned = plan(lesson)
    game, hand = planned.game, lesson.hand
    held, spare = Counter(sum(game.hands, ())), Counter(game.leftover)
    assert [len(cards) for cards in game.hands] == [hand] * lesson.students
    assert max(max(Counter(cards).values()) for cards in game.hands) <= 2
    assert held + spare == {each.word: each.copies for each in planned.words}
    assert sorted(each.word for each in planned.words + planned.left_out) == sorted(each.word for each in lesson.words)
    assert game.values == {each.word: 1 + spare[each.word] for each in planned.words}
    cheapest = min(game.values[word] for word in held if held[word] >= hand)
    assert cheapest * hand * game.rules.multipliers[hand] > sum(sorted(game.values.values())[-hand:])
    return game


@pytest.mark.parametrize("hand", [4, 5, 6])
def test_the_food_pack_suits_every_class(hand):
    for students in range(6, 46):
        for seed in range(5):
            game = assert_fair(Lesson(FOOD, students, seed, hand))
            assert 6 <= len(game.leftover) <= 14
            assert game.warnings == ()


def test_real_decks_of_four_copies_and_mixed_ones():
    mixed = tuple(replace(each, copies=2) for each in FOOD[:8]) + FOOD[8:16]
    for seed in range(10):
        assert_fair(Lesson(FOOD[:8], 6, seed, copies=4))
        assert_fair(Lesson(FOOD, 35, seed, copies=4))
        assert_fair(Lesson(mixed, 10, seed, copies=4))


@pytest.mark.parametrize(
    ("words", "copies", "students", "hand", "cause"),
    [
        (8, 2, 3, 4, "no bonus can be made"),
        (8, 2, 30, 4, "need 120 cards, but the deck has 16"),
        (8, 4, 12, 4, "need 48 cards, but the deck has 32"),
        (20, 4, 10, 5, "nobody can collect a full hand"),
        (20, 8, 45, 4, "need 180 cards"),
    ],
)
def test_a_refusal_says_why_and_its_advice_works(words, copies, students, hand, cause):
    lesson = Lesson(FOOD[:words], students, 1, hand, copies)
    with pytest.raises(ValueError, match=cause) as caught:
        plan(lesson)
    assert_fair(replace(lesson, copies=copies + int(re.search(r"print (\d+) more", str(caught.value))[1])))
    if found := re.search(r"add (\d+) words? with (\d+) copies", str(caught.value)):
        more = tuple(Word(f"new {n}", "new", copies=int(found[2])) for n in range(int(found[1])))
        assert_fair(replace(lesson, words=lesson.words + more))


def test_forty_pupils_get_more_words_or_a_warning():
    assert len(plan(Lesson(FOOD, 40, 1)).words) == 21
    (warning,) = plan(Lesson(FOOD[:20], 40, 1)).game.warnings
    assert "every word is worth 1: add 1 word" in warning


def test_the_longest_list_can_be_dealt():
    game = assert_fair(Lesson(tuple(Word(f"w{n}", "w") for n in range(2_000)), 30, 1))
    assert len(game.values) == 16


def test_the_order_of_the_words_does_not_change_the_deal():
    assert plan(Lesson(FOOD, 30, 1)).game == plan(Lesson(FOOD[::-1], 30, 1)).game != plan(Lesson(FOOD, 30, 2)).game


def test_multipliers():
    lesson = Lesson(FOOD, 30, 1)
    assert assert_fair(replace(lesson, multipliers=(Multiplier(4, 3),))).rules.multipliers == {3: 2, 4: 3}
    with bad_input("unbalanced", "raise the multiplier"):
        plan(replace(lesson, multipliers=(Multiplier(4, 1),)))
    with bad_input("multiplier", "two multipliers"):
        plan(replace(lesson, multipliers=(Multiplier(4, 3), Multiplier(4, 5))))


def test_bad_words_and_copies_are_refused():
    with bad_input("repeated-word"):
        plan(Lesson(FOOD + FOOD[:1], 6, 1))
    with bad_input("copies"):
        plan(Lesson((replace(FOOD[0], copies=0), *FOOD[1:]), 6, 1))
    with bad_input("copies"):
        plan(Lesson(FOOD, 6, 1, copies=101))


def test_no_copies_means_as_many_as_the_class_needs():
    words = pack("animals")[:5]
    planned = plan(Lesson(words, students=30, seed=1, copies=None))
    assert planned.copies == 26
    assert planned == plan(Lesson(words, students=30, seed=1, copies=26))


def test_even_stacks_replace_the_copies_that_words_state():
    words = pack("animals")
    stated = tuple(replace(each, copies=5) for each in words)
    assert plan(Lesson(stated, students=10, seed=1, even=True)).game == plan(Lesson(words, students=10, seed=1)).game
    assert {each.copies for each in plan(Lesson(stated, students=10, seed=1)).words} == {5}


def test_dealing_again_keeps_to_the_words_of_the_first_deal():
    lesson = Lesson(pack("animals"), students=10, seed=5)
    first, again = plan(lesson), plan(replace(lesson, redeals=2))
    by_hand = plan(replace(lesson, words=first.words, seed=7))
    assert first.left_out
    assert again.game == by_hand.game != first.game
    assert (again.left_out, again.seed) == (first.left_out + by_hand.left_out, 7)


def test_warnings_come_as_sentences_and_as_problems():
    game = plan(Lesson(pack("animals"), students=10, seed=1, hand=3)).game
    assert [(each.reason, each.message) for each in game.warning_problems] == [("hands-of-three", *game.warnings)]
