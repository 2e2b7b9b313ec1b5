from itertools import product

import pytest
from PIL import ImageChops, ImageStat

from swapfish.printing.gofish import go_fish_job
from swapfish.printing.options import GoFishKit
from swapfish.printing.typeset import pdf_of
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.printing.pages import WORDS, lesson_with, pages_of, printed

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
LESSON = lesson_with(Word("egg", "an egg", "egg", "たまご"))
DRIFT = 4


def both_kits(**options):
    return printed(LESSON, **options) + pages_of(pdf_of(go_fish_job(GoFishKit(target=4, **options))))


@pytest.mark.parametrize(
    ("paper", "ink", "cards", "language"),
    [("a4", "color", "full", "en"), ("letter", "line", "full", "es"), ("letter", "line", "mini", "ja")],
)
def test_every_sheet_fits_the_paper_and_credits_its_pictures(paper, ink, cards, language):
    for page in both_kits(paper=paper, ink=ink, cards=cards, language=language):
        assert sorted(page.size) == pytest.approx(SIZES[paper], abs=0.1)
        assert page.margin() >= 7
        assert page.is_gray() == (ink == "line")
        assert ("OpenMoji (openmoji.org), CC BY-SA 4.0" if ink == "line" else "Noto Emoji") in page.text


@pytest.mark.parametrize(("paper", "hand", "cards"), list(product(SIZES, (3, 4, 5, 6), ("full", "mini"))))
def test_strips_and_their_backs_stay_within_a_printers_reach(paper, hand, cards):
    front, back, *_ = printed(
        Lesson(WORDS, 4, seed=1, hand=hand), "cards", paper=paper, dealt=True, backs=True, cards=cards
    )
    assert front.size == back.size
    assert min(front.margin(), back.margin()) >= 7


def test_cut_marks_stand_outside_each_cut():
    page = printed(LESSON, "cards")[0]
    for left, top, right, _ in page.cells(63, 88, 4, 2)[:4]:
        for x in (left, right):
            assert page.image((x - 0.5, top - 3, x + 0.5, top - 2)).convert("L").getextrema()[0] < 160


def test_with_backs_the_whole_kit_is_one_two_sided_job():
    plain, backed = both_kits(), both_kits(backs=True)
    assert [page.text for page in backed[::2]] == [page.text for page in plain]
    for front, back in zip(plain, backed[1::2], strict=True):
        assert (back.image().convert("L").getextrema()[0] < 255) == ("Cards " in front.text)


@pytest.mark.parametrize(("cards", "grid"), [("full", (63, 88, 4, 2)), ("mini", (36, 50, 5, 5))])
def test_backs_are_alike_and_still_whole_after_drifting(cards, grid):
    backs = printed(Lesson(WORDS, 7, seed=1), "cards", backs=True, cards=cards)[1::2]
    assert len({page.image().tobytes() for page in backs}) == 1
    page = backs[0]
    for dx, dy in product((-DRIFT, DRIFT), repeat=2):
        first, *others = (page.image((a + dx, b + dy, c + dx, d + dy)) for a, b, c, d in page.cells(*grid))
        for other in others:
            assert max(ImageStat.Stat(ImageChops.difference(first, other)).mean) < 3
            edges = (other.getpixel(corner) for corner in product((0, other.width - 1), (0, other.height - 1)))
            assert (255, 255, 255) not in edges
