"""What the picture table covers. Whether a picture is right for its word is judged by eye."""

from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest

from swapfish.words.matching import gallery, is_ambiguous, match

PICTURES = files("swapfish") / "pictures"
LINES = Path(__file__).with_name("syllabus.txt").read_text(encoding="utf-8").splitlines()
SYLLABUS = {unit: words.split(", ") for unit, words in (line.split(": ") for line in LINES)}


def test_nine_in_ten_words_of_the_syllabus_get_a_picture_and_the_rest_ask_for_their_meaning():
    words = {word for unit in SYLLABUS.values() for word in unit}
    without = {word for word in words if not match(word).picture}
    assert len(without) <= len(words) / 10
    assert {word for word in without if not is_ambiguous(word)} == set()


def test_words_of_one_unit_have_their_own_pictures():
    shared = {
        picture
        for words in SYLLABUS.values()
        for picture, count in Counter(match(word).picture for word in words).items()
        if picture and count > 1
    }
    # The sports pack has always shown skateboarding as a skateboard.
    assert shared == {"skateboard"}


@pytest.mark.parametrize(
    ("typed", "spoken", "picture"),
    [
        ("UK", "the UK", "flag-gb"),
        ("Mondays", "Mondays", "day-monday"),
        ("orange star", "an orange star", "shape-orange-star"),
        ("vet", "a vet", "vet"),
        ("P.E.", "P.E.", "subject-pe"),
        ("music room", "the music room", "music-room"),
        ("hungry", "to be hungry", "hungry"),
        ("get up", "to get up", "get-up"),
        ("uniform", "a uniform", "uniform"),
    ],
)
def test_a_word_of_the_later_grades_gets_its_grammar_and_picture(typed, spoken, picture):
    assert (match(typed).spoken, match(typed).picture) == (spoken, picture)


def test_no_two_flags_have_the_same_line_art():
    flags = [(PICTURES / f"line/{each.picture}.svg").read_bytes() for each in gallery() if each.picture[:5] == "flag-"]
    assert len(set(flags)) == len(flags) > 40


@pytest.mark.parametrize("folder", ["", "line/"])
def test_a_picture_is_small_and_needs_no_font(folder):
    for each in gallery():
        svg = (PICTURES / f"{folder}{each.picture}.svg").read_bytes()
        assert len(svg) < 40_000, each.picture
        assert b"<text" not in svg, each.picture


def test_the_flags_come_with_their_licence():
    assert "Panayiotis Lipiridis" in (PICTURES / "LICENSE.txt").read_text(encoding="utf-8")
