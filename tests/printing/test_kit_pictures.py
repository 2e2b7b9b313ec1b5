from io import BytesIO

import pytest
from PIL import Image

from swapfish.words.matching import gallery
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.core.refusals import bad_input
from tests.printing.pages import lesson_with, printed

PHOTOGRAPHED = lesson_with(Word("Aiko", "Aiko", "photo-1"))


def red_jpeg(**options):
    jpeg = BytesIO()
    Image.new("RGB", (300, 200), (220, 0, 0)).save(jpeg, "JPEG", **options)
    return jpeg.getvalue()


@pytest.mark.parametrize("ink", ["color", "line"])
def test_every_picture_in_the_gallery_can_be_printed(ink):
    pictures = sorted({each.picture for each in gallery()})
    for start in range(0, len(pictures), 250):
        words = [Word(f"w{at}", "it", name, copies=1) for at, name in enumerate(pictures[start : start + 250])]
        words += [Word(name, name, copies=4) for name in "abc"]
        # With fewer than six cards left over, the planner takes no word out.
        lesson = Lesson(tuple(words), students=(len(words) + 9) // 4, seed=1)
        text = {word for page in printed(lesson, "cards", ink=ink) for word in page.text.split()}
        assert text >= {each.word for each in words}


@pytest.mark.parametrize("progressive", [False, True])
def test_a_photo_is_printed_in_color_or_in_gray(progressive):
    def middle(ink):
        page = next(p for p in printed(PHOTOGRAPHED, "flashcards", ink=ink, photos=photos) if "Aiko" in p.text)
        return page.image((148, 80, 149, 81)).getpixel((0, 0))

    photos = {"photo-1": red_jpeg(progressive=progressive)}
    assert middle("color") == pytest.approx((220, 0, 0), abs=8)
    assert middle("line") == pytest.approx((113, 113, 113), abs=8)
    assert all(page.is_gray() for page in printed(PHOTOGRAPHED, "cards", "flashcards", ink="line", photos=photos))


@pytest.mark.parametrize(
    "jpeg",
    [b"", b"<svg/>", red_jpeg()[:-200], red_jpeg()[:100], b"\xff\xd8\xff" + bytes(99) + b"\xff\xd9"],
    ids=["empty", "not a JPEG", "cut short", "cut in its header", "hollow"],
)
def test_a_damaged_photo_is_refused(jpeg):
    with bad_input("picture", 'the photo for "Aiko" is damaged'):
        printed(PHOTOGRAPHED, photos={"photo-1": jpeg})


@pytest.mark.parametrize("picture", ["photo-2", "no-such-thing", "line/egg"])
def test_a_missing_picture_is_refused(picture):
    with bad_input("picture", 'for "egg" is missing'):
        printed(lesson_with(Word("egg", "an egg", picture)))
