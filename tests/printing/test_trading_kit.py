import re
from collections import Counter
from dataclasses import replace

import pytest

from swapfish.printing.options import TradingKit
from swapfish.printing.trading import trading_job
from swapfish.printing.typeset import pdf_of
from swapfish.words.planner import Lesson, Multiplier, plan
from swapfish.words.word import Word
from tests.core.refusals import bad_input
from tests.printing.pages import POINTS_PER_MM, WORDS, lesson_with, printed

LESSON = Lesson(WORDS, students=11, seed=3)
GRIDS = {3: (60, 82, 3, 3), 4: (63, 88, 4, 2), 5: (50.4, 72, 5, 2), 6: (42, 176 / 3, 6, 3)}


def cards_on(pages, hand=4):
    return [word for page in pages for cell in page.cells(*GRIDS[hand]) if (word := page.text_in(cell))]


def many_words(count):
    return tuple(Word(f"word{number}", "it") for number in range(count))


def test_a_plain_deck_has_every_copy_of_the_planned_words():
    lesson = replace(LESSON, words=tuple(replace(each, copies=4 + at % 5) for at, each in enumerate(WORDS)))
    assert Counter(cards_on(printed(lesson, "cards"))) == {each.word: each.copies for each in plan(lesson).words}


@pytest.mark.parametrize("hand", GRIDS)
def test_each_strip_of_a_dealt_kit_is_a_pupils_hand(hand):
    lesson = replace(LESSON, hand=hand)
    game, pages = plan(lesson).game, printed(lesson, "cards", dealt=True)
    leftovers = [page for page in pages if "LEFTOVERS" in page.text]
    hands = [page for page in pages if page not in leftovers]
    assert cards_on(hands, hand) == [word for held in game.hands for word in held]
    assert sorted(cards_on(leftovers, hand)) == list(game.leftover)
    assert "Pupil 11" in hands[-1].text


def test_the_plan_uses_every_word_and_says_which_to_take_out_for_a_smaller_class():
    (page,) = printed(LESSON, "lesson", title="Unit 7")
    assert "Use every word: 56 cards are in play, and 12 will be left over" in page.text
    assert re.search(r"\b9\N{EN DASH}10 [a-z]{3} 11\S* nothing", page.text)
    assert ("Unit 7" in page.text, "指導案" in page.text) == (True, True)


def test_the_longest_lesson_plan_keeps_its_warnings_on_the_page():
    lesson = Lesson(WORDS[:3], students=8, seed=1, hand=3)
    (page,) = printed(lesson, "lesson", paper="letter")
    above_the_footer = page.text_in((0, 0, page.size[0], page.size[1] - 13))
    assert len(plan(lesson).game.warnings) == 2
    assert all(warning in above_the_footer for warning in plan(lesson).game.warnings)


def test_the_poster_has_values_only_for_ready_dealt_strips():
    lesson = replace(LESSON, multipliers=(Multiplier(4, 7),))
    (filled,), (blank,) = printed(lesson, "poster", dealt=True), printed(lesson, "poster")
    for word, value in plan(lesson).game.values.items():
        assert f"{word} {value}" in filled.text
        assert word in blank.text
        assert f"{word} {value}" not in blank.text
    assert "×7" in filled.text
    assert "×7" in blank.text


def test_the_posters_example_is_counted_out():
    values = sorted(plan(LESSON).game.values.values())
    total = 3 * values[0] + values[-1]
    assert f"= {total} {total} × 2 = {total * 2}" in printed(LESSON, "poster", dealt=True)[0].text


def test_a_poster_of_many_words_takes_more_sheets():
    lesson = Lesson(many_words(50), students=45, seed=1, copies=4)
    pages = printed(lesson, "poster")
    assert len(pages) == 2
    assert set(plan(lesson).game.values) <= {word for page in pages for word in page.text.split()}


def test_a_flashcard_has_the_word_its_hint_and_its_sentence():
    pages = printed(lesson_with(Word("egg", "an egg", "egg", "huevo")), "flashcards")
    assert len(pages) == 2
    assert any("egg huevo I want an egg." in page.text for page in pages)


def test_phrases_and_score_sheets_say_how_many_to_print():
    board, pocket, slips, teams = printed(replace(LESSON, hand=5), "phrases", "scores")
    for phrase in ("I want", "OK.", "No, thanks.", "t have", "Here you are.", "Thank you."):
        assert board.text.count(phrase) == 1
        assert pocket.text.count(phrase) == 8
    assert "2 sheets like this" in pocket.text
    assert "2 sheets like this" in slips.text
    assert slips.text.count("5 of a kind ×8") == 8
    assert teams.text.count("Total") == 6


def test_one_seed_gives_one_file():
    kit = TradingKit(LESSON, parts=("cards",), dealt=True)
    assert pdf_of(trading_job(kit)) == pdf_of(trading_job(kit))
    assert pdf_of(trading_job(kit)) != pdf_of(trading_job(replace(kit, lesson=replace(LESSON, seed=2**70))))


@pytest.mark.parametrize(
    ("kit", "code", "message"),
    [
        (TradingKit(LESSON, parts=()), "part", "nothing to print"),
        (TradingKit(LESSON, parts=("rules",)), "part", 'no part "rules"'),
        (TradingKit(LESSON, paper="b5"), "paper", "choose from a4, letter"),
        (TradingKit(LESSON, ink="gold"), "ink", "choose from color, line"),
        (TradingKit(LESSON, cards="tiny"), "card-size", "choose from full, mini"),
        (TradingKit(LESSON, language="xx"), "language", "choose from en, es, ja"),
        (TradingKit(LESSON, title="x" * 201), "too-long", "the title has 201 characters"),
        (TradingKit(replace(LESSON, students=45)), "too-few-cards", "add"),
        (TradingKit(Lesson(many_words(260), 500, seed=1)), "kit-too-large", "cards, and the limit is 2,000"),
        (TradingKit(Lesson(many_words(320), 300, seed=1, copies=4)), "kit-too-large", "words, and the limit is 300"),
    ],
)
def test_a_kit_that_cannot_be_made_is_refused(kit, code, message):
    with bad_input(code, message):
        trading_job(kit)


def test_a_title_of_two_lines_keeps_clear_of_the_japanese():
    (page,) = printed(lesson_with(), "lesson", title="Unit 7 What do you want? Grade 4 Class 2, Mr. Kipping")
    text = page.page.get_textpage()

    def box(letters):
        text.count_rects(*text.search(letters).get_next())
        return [side / POINTS_PER_MM for side in text.get_rect(0)]

    assert box("Kipping")[1] - box("児童")[3] > 2
    assert box("Unit")[0] - box("指導案")[2] > 4


def test_a_flashcard_has_one_full_stop():
    pages = printed(lesson_with(Word("P.E.", "P.E.")), "flashcards")
    text = " ".join(page.text for page in pages)
    assert ("I want P.E." in text, "P.E.." in text, "I want my ant." in text) == (True, False, True)
