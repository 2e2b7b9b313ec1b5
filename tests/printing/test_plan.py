"""The plan gives one procedure, with all that a teacher needs who has printed only it and the cards."""

import re
from dataclasses import replace

import pytest

from swapfish.printing.plan import class_sizes, timetable
from swapfish.trading.scoring import values_of
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.printing.pages import WORDS, contents_of, kit

LESSON = Lesson(WORDS, students=11, seed=3)
BOX = replace(contents_of(LESSON), box=tuple(replace(each, copies=8) for each in WORDS[:9]))


def plan_text(contents):
    (page,) = kit(contents, "lesson")
    return page.text


def test_the_inventors_plan_shuffles_all_and_reads_the_values_off_the_leftovers():
    out = {9: ("ant", "bee", "cow"), 10: ("bee", "ant"), 11: ("ant", "bee"), 12: ("ant",), 15: ()}
    text = plan_text(replace(BOX, taken_out=out))
    for words in (
        "11 pupils · 7 words · 56 cards",
        "12 will be left over",
        "9 ant, bee, cow 10\N{EN DASH}11 ant, bee 12 ant 15 nothing",
        "Shuffle all 56 cards and deal 4 each",
        "swaps one with the leftovers",
        "plus 1 for each copy left over",
        "“No, thanks”",
        "4 alike ×4",
    ):
        assert words in text
    assert [words for words in ("Use every word", "strip", "Values") if words in text] == []


def test_a_box_that_is_mostly_taken_out_names_what_stays():
    out = tuple(each.word for each in WORDS[2:9])
    assert re.search("all but .*: ant, bee", plan_text(replace(BOX, pupils=2, taken_out={2: out})))


def test_with_no_leftovers_the_plan_does_not_send_pupils_to_them():
    text = plan_text(replace(BOX, pupils=18))
    assert ("every word is worth 1" in text, "leftovers" in text) == (True, False)


def test_the_plan_for_strips_has_their_values_and_keeps_the_leftovers_out():
    contents = contents_of(LESSON, dealt=True)
    text, values = plan_text(contents), values_of((), contents.strips.leftover)
    for value in set(values.values()):
        assert f"{value} {', '.join(word for word in values if values[word] == value)}" in text
    assert "without the leftovers" in text
    assert [words for words in ("Shuffle all", "swaps one with the leftovers", "Take out") if words in text] == []


def test_the_plan_has_the_lessons_rounds_minutes_and_teams():
    usual, other = plan_text(BOX), plan_text(replace(BOX, rounds=2, minutes=7, teams=0))
    assert all(words in usual for words in ("45 minutes", "3 rounds", "4 min ×3 Trade", "6 teams"))
    assert all(words in other for words in ("45 minutes", "2 rounds", "7 min ×2 Trade", "highest score wins"))


@pytest.mark.parametrize(("rounds", "minutes", "total"), [(3, 4, 45), (3, 6, 45), (1, 10, 45), (4, 5, 50), (1, 1, 38)])
def test_the_steps_add_up_to_the_length_that_is_printed(rounds, minutes, total):
    steps = timetable(rounds, minutes)
    played = rounds * (steps["deal"] + steps["trade"] + steps["score"])
    assert steps["words"] + steps["phrases"] + played + steps["reflect"] == steps["total"] == total


def test_the_table_keeps_the_sizes_nearest_to_the_class():
    rows = class_sizes(30, {size: (str(size),) for size in range(20, 32)})
    assert [row.fewest for row in rows] == [28, 29, 30, 31]


def test_a_plan_that_names_many_words_stays_above_its_footer():
    box = tuple(Word(f"a rather long word {number}", "it", copies=4) for number in range(60))
    out = {size: tuple(each.word for each in box[size + 2 :]) for size in range(24, 33)}
    (page,) = kit(replace(BOX, box=box, pupils=28, taken_out=out), "lesson", paper="letter", language="es")
    assert "Los valores no cambian" in page.text_in((0, 0, page.size[0], page.size[1] - 13))
