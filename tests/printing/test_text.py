import pytest
import typst
from PIL import ImageOps

from swapfish.printing import fonts
from swapfish.printing.layout import STACKS
from swapfish.words.word import Word
from tests.core.refusals import bad_input
from tests.printing.pages import lesson_with, printed

# Not characters at all, so no font on any machine has them.
NO_GLYPH, NOR_THIS = "\U0003fffe", "\U0004fffe"


@pytest.mark.parametrize(
    "text",
    [
        "#panic()",
        "$5 bill",
        "<b>",
        "*a* _b_ `c`",
        '"] \\ // @x',
        "= 1 -- 2...",
        "crème brûlée",
        "¿piña?",
        "りんご・林檎",
    ],
)
def test_a_teachers_text_is_printed_as_typed(text):
    lesson = lesson_with(Word(text, text, hint=text))
    plan, *flashcards = printed(lesson, "lesson", "flashcards", title=text)
    assert text in plan.text
    stop = "" if text.endswith((".", "?")) else "."
    assert any(f"{text} {text} I want {text}{stop}" in page.text for page in flashcards)


def test_accents_are_joined_and_line_breaks_become_spaces():
    (page,) = printed(lesson_with(), "lesson", title="te\u0301\n\tverde")
    assert "té verde" in page.text


@pytest.mark.parametrize("cards", STACKS)
@pytest.mark.parametrize("picture", [None, "egg"])
@pytest.mark.parametrize("text", ["hippopotamuses", "to brush my teeth after every meal", "W" * 60, "長い" * 30])
def test_long_text_stays_whole_and_inside_its_card(text, picture, cards):
    pages = printed(lesson_with(Word(text, text, picture, text)), "cards", ink="line", cards=cards)
    page = next(page for page in pages if page.text.startswith(text[0]))
    grid = STACKS[cards]
    left, top, right, bottom = page.cells(grid.width, grid.height, grid.columns, grid.rows)[0]
    mm = grid.width / 63
    inside = page.text_in((left + 5 * mm, top + 5 * mm, right - 5 * mm, bottom - 3.5 * mm))
    assert inside.replace(" ", "").replace("\u200b", "") == text.replace(" ", "") * 2
    # Just inside the frame, at each side, the paper is bare.
    for x in (left + 4 * mm, right - 5 * mm):
        assert ImageOps.invert(page.image((x, top + 14 * mm, x + mm, bottom - 7 * mm))).getbbox() is None


@pytest.mark.parametrize(
    ("word", "title", "message"),
    [
        (Word(f"a{NO_GLYPH}", "a"), "", r"U\+3FFFE in the word "),
        (Word("cat", "a cat", hint=f"ねこ{NO_GLYPH}"), "", r'U\+3FFFE in the hint for "cat"'),
        (Word("cat", f"a {NO_GLYPH}"), "", 'in the spoken form of "cat"'),
        (Word("cat", "a cat"), "half of a pair \ud83d", r"U\+D83D in the title"),
        (Word("cat", "a cat", hint=NO_GLYPH), NOR_THIS, r"U\+4FFFE in the title; U\+3FFFE in the hint"),
    ],
)
def test_a_character_that_no_font_has_is_reported_with_its_place(word, title, message):
    with bad_input("no-font", message):
        printed(lesson_with(word), title=title)


def system_fonts(monkeypatch, *, typsts_own):
    """A machine with no fonts but Typst's own, which have Hebrew and Arabic, or with none at all."""
    real = typst.Fonts

    def stand_in(include_system_fonts=True, *, include_embedded_fonts, font_paths):
        return real(False, include_system_fonts and typsts_own, font_paths)

    monkeypatch.setattr(fonts.typst, "Fonts", stand_in)


def test_another_script_is_printed_in_a_font_of_the_system(monkeypatch):
    system_fonts(monkeypatch, typsts_own=True)
    assert any("ש" in page.text for page in printed(lesson_with(Word("sun", "sun", hint="שמש")), "flashcards"))


@pytest.mark.parametrize(
    ("hint", "mark_is_left"), [("תפוח!", True), ("تفاحة!", True), ("3 תפוחים!", True), ("pomme תפוח!", False)]
)
def test_a_hints_closing_mark_is_at_the_end_of_its_own_direction(hint, mark_is_left, monkeypatch):
    system_fonts(monkeypatch, typsts_own=True)
    page = printed(lesson_with(Word("a", "a", hint=hint)), "flashcards")[0].page.get_textpage()
    letters = {page.get_text_range(at, 1): page.get_charbox(at)[0] for at in range(page.count_chars())}
    others = [x for letter, x in letters.items() if letter > "\u05cf" and letter.isalpha()]
    assert others
    assert all((letters["!"] < x) == mark_is_left for x in others)


def test_without_that_font_the_character_is_named(monkeypatch):
    system_fonts(monkeypatch, typsts_own=False)
    with bad_input("no-font", r'"ש" \(U\+05E9\) in the hint for "sun"'):
        printed(lesson_with(Word("sun", "sun", hint="שמש")))
