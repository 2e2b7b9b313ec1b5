import re
from collections import Counter

import pytest
from PIL import ImageDraw

from swapfish.gofish import PRESETS
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.rules import stacks
from swapfish.printing.contents import GoFishContents
from swapfish.printing.gofish import go_fish_job
from swapfish.printing.layout import STACKS
from swapfish.printing.options import GoFishKit
from swapfish.printing.typeset import pdf_of
from tests.core.refusals import bad_input
from tests.printing.pages import kit, pages_of

GRID = (63, 88, 4, 2)


def printed(part, **options):
    return pages_of(pdf_of(go_fish_job(GoFishKit(parts=(part,), **options))))


def cards(**options):
    """Each card's value, page and box."""
    found = [
        (page.text_in(box).split(), page, box) for page in printed("cards", **options) for box in page.cells(*GRID)
    ]
    assert all(numbers == numbers[:1] * 3 for numbers, _, _ in found), "two corners and the middle"
    return [(int(numbers[0]), page, box) for numbers, page, box in found if numbers]


def blots(image):
    """The size in dots of each separate patch of ink."""
    image = image.convert("L").point(lambda shade: 0 if shade < 160 else 255)
    sizes = []
    while (at := image.tobytes().find(0)) >= 0:
        before = image.histogram()[0]
        ImageDraw.floodfill(image, (at % image.width, at // image.width), 255)
        sizes.append(before - image.histogram()[0])
    return sizes


@pytest.mark.parametrize(
    ("options", "deck"),
    [
        *(({"preset": name}, preset.deck) for name, preset in PRESETS.items()),
        ({"target": 6}, stacks(5, 4)),
        ({"preset": "pairs-to-5"}, stacks(4, 9)),
        ({"target": 6, "sums": "plus-minus", "copies": 1}, stacks(14, 1)),
        ({"sums": "two-digit", "copies": 2}, stacks(9, 2, lowest=0)),
        ({"preset": "uno", "highest": 6}, stacks(6, 8)),
        ({"target": 20, "highest": 30, "copies": 2}, stacks(19, 2)),
    ],
)
def test_the_cards_are_those_that_the_game_deals(options, deck):
    assert Counter(value for value, _, _ in cards(**options)) == Counter(deck)


def test_each_table_has_a_whole_deck_of_mini_cards_under_its_own_letter():
    level = LEVELS["pairs-to-20"]
    rules, *sheets = kit(GoFishContents("", level.rules, level.deck, (4, 3), decks=2), "rules", "cards", cards="mini")
    faces = [text.split() for page in sheets for text in page.cards(STACKS["mini"])]
    assert sorted((letter, int(value)) for value, _, _, letter in map(sorted, faces)) == sorted(
        (letter, value) for letter in "AB" for value in level.deck
    )
    assert "7 pupils at 2 tables (3\N{EN DASH}4)" in rules.text


def test_ten_frames_have_as_many_dots_as_the_number_and_6_and_9_are_underlined():
    for value, page, (left, top, right, _) in cards(target=101, highest=100, copies=1, ink="line"):
        if value in (*range(1, 12), 20, 21, 35, 100):
            frames = -(-value // 10)
            assert len(blots(page.image((left + 8, top + 39.8, right - 8, top + 69.5)))) == value + frames
        if value < 10:
            assert len(blots(page.image((left + 18, top + 12, right - 18, top + 39)))) == 1 + (value in (6, 9))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ["two or more cards that add up to 15", "2 to 5 players", "56 cards, 1 to 14"]),
        ({"preset": "standard", "max_set": 2}, ["is two cards that add up to 10"]),
        ({"target": 4, "max_set": 3}, ["2 to 3 cards", "2 players", "12 cards, 1 to 3"]),
        ({"target": 200, "highest": 5, "copies": 30}, ["add up to 200"]),
    ],
)
def test_the_rules_are_one_page_with_examples_that_add_up(options, words):
    (page,) = printed("rules", **options)
    assert all(each in page.text for each in words)
    examples = re.findall(r"((?:\d+ \+ )+\d+) = (\d+)", page.text)
    assert examples
    for terms, total in examples:
        assert sum(map(int, terms.split("+"))) == int(total)
        assert terms.count("+") < options.get("max_set", 500)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("preset", "words"), [("plus-minus", "add or subtract each card"), ("two-digit", "is two or more numbers")]
)
def test_the_rules_of_a_variation_show_a_set_that_adds_and_one_that_subtracts(preset, words, paper):
    (page,) = printed("rules", preset=preset, paper=paper)
    assert words in page.text
    assert LEVELS[preset].standards[0] in page.text
    examples = [terms.replace(" ", "") for terms in re.findall(r"(\d[\d +−]+)= \d\d", page.text)]
    assert ["−" in terms for terms in examples] == [False, True]
    for terms in examples:
        assert sum(map(int, re.findall(r"-?\d+", terms.replace("−", "-")))) == LEVELS[preset].target


@pytest.mark.parametrize(("preset", "drawn"), [("plus-minus-10", True), ("plus-minus", False), ("two-digit", False)])
def test_a_subtraction_is_drawn_only_where_it_fits_the_frames(preset, drawn):
    assert ("draw it" in printed("sums", preset=preset)[0].text) == drawn


def test_the_sheet_for_sums_follows_the_target_and_the_size_of_a_set():
    (any_size,), (pairs,) = printed("sums"), printed("sums", preset="standard", max_set=2)
    assert (any_size.text.count("= 15"), any_size.text.count("+")) == (10, 0)
    assert (pairs.text.count("= 10"), pairs.text.count("+")) == (10, 10)


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ({"preset": "tarot"}, "preset", "choose from .*rook"),
        ({"target": 1}, "target", "from 2"),
        ({"target": 3}, "deck-too-small", "add 4 cards"),
        ({"target": 50, "max_set": 2}, "no-set", "no two cards"),
        ({"highest": 101}, "highest", "1 to 100"),
        ({"copies": 0}, "copies", "1 to 100"),
        ({"copies": 100}, "deck-too-large", "the limit is 500"),
        ({"parts": ("poster",)}, "part", "choose from cards, rules, sums"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(options, code, message):
    with bad_input(code, message):
        go_fish_job(GoFishKit(**options))
