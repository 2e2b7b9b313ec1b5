import re

import pytest

from swapfish.words.matching import gallery, match, meanings
from swapfish.words.packs import FIRST_PACKS, pack
from swapfish.words.word import Word

AMBIGUOUS = {"orange", "chicken", "a chicken", "watch", "drink", "cook", "paint", "clean"}
AMBIGUOUS |= {"football", "to play football", "hockey", "to play hockey"}


@pytest.mark.parametrize(
    ("typed", "spoken", "picture"),
    [
        ("apple", "an apple", "red-apple"),
        ("An Apple", "an apple", "red-apple"),
        ("apples", "apples", "red-apple"),
        ("\uff21\uff30\uff30\uff2c\uff25", "an apple", "red-apple"),
        ("ice\u3000 cream", "ice cream", "soft-ice-cream"),
        ("ice-cream", "ice cream", "soft-ice-cream"),
        ("jack-o\u2019-lantern", "a jack-o'-lantern", "jack-o-lantern"),
        ("cake", "cake", "shortcake"),
        ("a cake", "a cake", "shortcake"),
        ("mice", "mice", "mouse"),
        ("cherry", "a cherry", "cherries"),
        ("unicorn", "a unicorn", "unicorn"),
        ("tv", "a TV", "television"),
        ("aeroplane", "an aeroplane", "airplane"),
        ("grey", "grey", "color-gray"),
        ("rice ball", "a rice ball", "rice-ball"),
        ("swim", "to swim", "person-swimming"),
        ("to swim", "to swim", "person-swimming"),
        ("soccer", "to play soccer", "soccer-ball"),
        ("an orange", "an orange", "tangerine"),
        ("a watch", "a watch", "watch"),
        ("to drink", "to drink", "drink"),
        ("fish", "a fish", "fish"),
        ("to fish", "to fish", "go-fishing"),
    ],
)
def test_a_known_word_stays_as_typed_and_gets_its_grammar_and_picture(typed, spoken, picture):
    assert match(typed) == Word(typed, spoken, picture)


@pytest.mark.parametrize(
    "typed",
    [
        *sorted(AMBIGUOUS),
        *("bat", "a bat", "bats", "chips", "fly", "pepper"),
        *("to book", "to water", "a swim", "apple pie", "appel", "pine", "a", "", "?bat", "#panic()"),
    ],
)
def test_an_ambiguous_or_unknown_word_gets_no_picture(typed):
    assert match(typed) == Word(typed, typed)


def test_every_other_word_of_the_first_packs_finds_its_picture():
    for each in (each for name in FIRST_PACKS for each in pack(name)):
        for typed in {each.word, each.spoken} - AMBIGUOUS:
            assert match(typed).picture == each.picture, typed


def test_every_article_in_the_table_fits_its_word():
    for word in (word for each in gallery() for word in each.words):
        if found := re.match("(an?) (.)", match(word).spoken):
            assert (found[1] == "an") == (found[2].lower() in "aeiou" and not re.match("uni|UFO", word)), word


def test_the_gallery_offers_each_picture_once_and_each_meaning_of_a_word():
    pictures = [each.picture for each in gallery()]
    assert len(set(pictures)) == len(pictures) > 300
    assert [each.picture for each in gallery() if "orange" in each.words] == ["tangerine", "color-orange"]
    assert [each.picture for each in gallery() if "bat" in each.words] == ["bat", "baseball-bat"]


def test_a_word_with_two_meanings_offers_each_unless_its_hint_settles_it():
    assert meanings("Orange", "es") == (
        Word("Orange", "an orange", "tangerine", "naranja"),
        Word("Orange", "orange", "color-orange", "anaranjado"),
    )
    assert meanings("orange", hint="naranja") == meanings("an orange") == meanings("appel") == ()


@pytest.mark.parametrize(
    ("word", "hint", "spoken", "picture"),
    [
        ("glasses", "コップ", "glasses", "glass"),
        ("spring", "ばね", "a spring", None),
        ("book", "予約する", "to book", None),
        ("book", "よみもの", "a book", "open-book"),
        ("book", "ほん、予約する", "a book", "open-book"),
        ("mouse", "マウス", "a mouse", "computer-mouse"),
        ("fall", "秋", "fall", "autumn"),
        ("chicken", "とり肉", "chicken", "poultry-leg"),
        ("cook", "コック", "a cook", "cook"),
        ("Turkey", "トルコ", "Turkey", "flag-tr"),
    ],
)
def test_a_known_hint_picks_the_meaning_even_one_with_no_picture(word, hint, spoken, picture):
    assert match(word, hint) == Word(word, spoken, picture)
    assert meanings(word, hint=hint) == ()
