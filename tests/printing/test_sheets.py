"""What a page says before the download: the sheets of paper, and the file's name."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from swapfish.gofish.levels import LEVELS
from swapfish.printing.contents import GoFishContents
from swapfish.printing.kits import file_name, kit_job, sheets_of
from swapfish.printing.layout import STACKS, STRIPS
from swapfish.printing.options import PrintOptions
from swapfish.words.packs import pack
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.core.refusals import bad_input
from tests.printing.pages import WORDS, contents_of, kit

SMALL = contents_of(Lesson(WORDS, 11, seed=3))


def seeded(seed):
    rng = Random(seed)
    if seed % 4 == 0:
        level = rng.choice(list(LEVELS.values()))
        return GoFishContents("", level.rules, level.deck, decks=rng.randint(1, 3))
    hand = rng.randint(3, 6)
    words = tuple(Word(f"w{number}", "it") for number in range(60))
    lesson = Lesson(words, rng.randint(6, 30), seed, hand, copies=hand + 1)
    contents = contents_of(lesson, dealt=seed % 4 == 1, rounds=rng.randint(1, 8), teams=rng.randint(0, 12))
    return replace(contents, new_cards={each.word: 3 for each in contents.box[:3]}) if seed % 4 == 2 else contents


@pytest.mark.parametrize("seed", range(12))
def test_the_sheets_counted_are_those_printed(seed):
    contents, cards = seeded(seed), "mini" if seed % 3 else "full"
    counted = sheets_of(contents, PrintOptions((), cards=cards))
    assert counted == {part: len(kit(contents, part, cards=cards, paper="letter")) for part in counted}


@pytest.mark.parametrize("dealt", [False, True])
def test_thirty_five_pupils_need_eight_sheets_with_the_plan(dealt):
    contents = contents_of(Lesson(pack("food", "ja"), 35, seed=1), dealt=dealt)
    assert len(kit(contents, "lesson", "cards", cards="mini")) == 8


@pytest.mark.parametrize("hand", STRIPS["mini"])
def test_a_mini_strip_is_a_hand_and_a_sheet_has_twenty_cards_or_more(hand):
    contents = contents_of(Lesson(WORDS, 11, seed=3, hand=hand), dealt=True)
    *hands, leftovers = (page.cards(STRIPS["mini"][hand]) for page in kit(contents, "cards", cards="mini"))
    assert [word for page in hands for word in page] == [word for held in contents.strips.hands for word in held]
    assert sorted(leftovers) == sorted(contents.strips.leftover)
    assert len(hands[0]) >= 20


@pytest.mark.parametrize("cards", STACKS)
def test_the_whole_box_is_printed_or_only_its_new_cards(cards):
    def on_paper(contents):
        return Counter(word for page in kit(contents, "cards", cards=cards) for word in page.cards(STACKS[cards]))

    first, second, *_ = (each.word for each in SMALL.box)
    assert on_paper(replace(SMALL, taken_out={11: (first,)})) == {each.word: each.copies for each in SMALL.box}
    assert on_paper(replace(SMALL, new_cards={first: 8, second: 2})) == {first: 8, second: 2}


def test_no_new_cards_and_no_other_part_is_nothing_to_print():
    with bad_input("part", "nothing to print"):
        kit_job(replace(SMALL, new_cards={}), PrintOptions(("cards", "flashcards")))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Unit 7: What do you want?", "Unit-7-What-do-you-want"),
        ("４年１組　くだもの・やさい", "４年１組-くだもの・やさい"),
        ('../a\\b/"c"\r\nSet: d', "a-b-c-Set-d"),
        ("pin\u0303a\u202e\ud83d", "piña"),
        (" ... ", "trading"),
        ("𠮷" * 200, "𠮷" * 50),
    ],
)
def test_a_file_is_named_for_the_lesson_paper_and_ink(title, name):
    found = file_name(replace(SMALL, title=title), PrintOptions((), "letter", "line"))
    assert found == f"{name}-Letter-line.pdf"
    assert len(found.encode()) <= 255
