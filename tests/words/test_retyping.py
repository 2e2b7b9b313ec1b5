from dataclasses import replace

import pytest

from swapfish.words.matching import gallery
from swapfish.words.retyping import hint_language, retyped
from swapfish.words.word import Word

APPLE = Word("apple", "an apple", "red-apple", "りんご")
BLANK = Word("", "")


@pytest.mark.parametrize(
    ("old", "text", "hints", "expected"),
    [
        (APPLE, "banana", [], Word("banana", "a banana", "banana", "バナナ")),
        (replace(APPLE, hint="manzana", copies=6), "milk", [], Word("milk", "milk", "glass-of-milk", "leche", 6)),
        (Word("apple", "a red apple", "photo-1", "my hint"), "Pochi", [], Word("Pochi", "Pochi")),
        (
            Word("Monday", "Monday", "photo-1", "げつ"),
            "Tuesday",
            [],
            Word("Tuesday", "Tuesday", "day-tuesday", "かようび"),
        ),
        (Word("red", "red", None, "あか"), "rid", [], Word("rid", "rid")),
        (BLANK, "apple", ["ねこ"], APPLE),
        (BLANK, "apple", ["gato", "a pet"], replace(APPLE, hint="manzana")),
        (BLANK, "apple", ["pomme de terre"], replace(APPLE, hint=None)),
        (BLANK, "apple", [], replace(APPLE, hint=None)),
        (APPLE, "", [], BLANK),
    ],
)
def test_another_word_has_its_own_picture_and_hint(old, text, hints, expected):
    assert retyped(old, text, hints) == expected


@pytest.mark.parametrize(
    ("before", "after"), [("", "Pochi"), ("Pohci", "Pochi"), ("pochi", "Pochi "), ("Pochi", "Pochi Tanaka")]
)
def test_what_was_chosen_for_a_word_outlasts_its_spelling(before, after):
    chosen = Word(before, "our Pochi", "photo-1", "ポチ")
    assert retyped(chosen, after) == replace(chosen, word=after)


def test_a_mended_slip_finds_its_picture_and_keeps_the_teachers_hint():
    assert retyped(Word("aple", "aple", None, "林檎"), "apple") == replace(APPLE, hint="林檎")


def test_kana_that_no_pack_has_are_japanese():
    assert hint_language(["げつようび"]) == "ja"


def test_a_picture_is_found_by_its_hints():
    assert {"りんご", "manzana"} <= set(next(each.hints for each in gallery() if each.picture == "red-apple"))
