from dataclasses import replace
from itertools import permutations

import pytest

from swapfish.words.decks import combine
from swapfish.words.matching import match
from swapfish.words.packs import FIRST_PACKS, PACKS, pack

APPLE = match("apple")


@pytest.mark.parametrize(
    ("copies", "wanted"), [((None, 2), 10), ((2, 4), 6), ((None, None), None), ((None, None, 2), 10)]
)
def test_copies_add_up_in_any_order(copies, wanted):
    for order in permutations(copies):
        assert combine([[replace(APPLE, copies=each)] for each in order]) == (replace(APPLE, copies=wanted),)


def test_every_hint_is_kept_once_and_a_photo_beats_our_picture():
    photo = "photo-" + "0" * 32
    decks = [[replace(APPLE, hint=hint)] for hint in ("りんご", None, "manzana", "りんご")]
    combined = combine([*decks, [replace(APPLE, picture=photo)]])
    assert combined == (replace(APPLE, hint="りんご / manzana", picture=photo),)
    assert combine([combined, *decks]) == combined


@pytest.mark.parametrize(("one", "other"), [("apple", "Apples"), ("cherries", "a cherry"), ("swim", "to swim")])
def test_forms_of_a_word_with_one_picture_are_one_card(one, other):
    assert combine([[match(one)], [match(other)]]) == (match(one),)


def test_other_words_for_a_picture_and_forms_that_a_deck_tells_apart_stay():
    for decks in [["juice"], ["orange juice"]], [["apple", "apples"], ["apples"]]:
        assert len(combine([list(map(match, deck)) for deck in decks])) == 2


def test_packs_lose_no_meaning_of_a_word():
    for names in *permutations(FIRST_PACKS, 2), PACKS, PACKS[::-1], FIRST_PACKS * 2:
        decks = [pack(name) for name in names]
        assert {each.picture for each in combine(decks)} == {each.picture for deck in decks for each in deck}, names
    oranges = {each.word: each.picture for each in combine([pack("food"), pack("colors")]) if "orange" in each.word}
    assert oranges == {"an orange": "tangerine", "orange": "color-orange"}
