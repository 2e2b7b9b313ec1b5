import json
import pickle
from base64 import b64decode

import pytest

from swapfish import BadInput
from swapfish.printing import fonts
from swapfish.printing.browser import job_json
from swapfish.printing.options import TradingKit
from swapfish.printing.trading import trading_job
from swapfish.words.word import Word
from tests.core.refusals import bad_input
from tests.printing.pages import lesson_with
from tests.printing.test_kit_pictures import red_jpeg


def job_with(*words, **options):
    return trading_job(TradingKit(lesson_with(*words), **options), {"photo-1": red_jpeg()})


def test_a_job_names_its_drawings_and_carries_its_photos():
    job = job_with(Word("egg", "an egg", "egg"), Word("Aiko", "Aiko", "photo-1"))
    assert pickle.loads(pickle.dumps(job)) == job
    sent = json.loads(job_json(job))
    pictures = {word["word"]: word["picture"] for word in json.loads(sent["inputs"]["kit"])["words"]}
    assert sent["drawings"][pictures["egg"]] == "egg.svg"
    assert b64decode(sent["photos"][pictures["Aiko"]]) == red_jpeg()


@pytest.mark.parametrize(
    ("hint", "message"),
    [
        ("שמש", r'"ש" \(U\+05E9\) in the hint for "sun"'),
        ("たいよう 태양", r'"태" \(U\+D0DC\) in the hint for "sun"'),
    ],
)
def test_what_our_fonts_lack_is_named_with_its_word(hint, message):
    with bad_input("no-font", message):
        job_json(job_with(Word("sun", "sun", hint=hint)))


@pytest.mark.parametrize(
    "title",
    [
        *(
            "¿piña?",
            "りんご・林檎 𠮟",
            "quả táo",
            "яблоко",
            "μήλο",
            "ə\u0301",
            "a\u200db\u00adc",
            "♥\ufe0f",
            "葛\U000e0100",
        ),
        *("苹果 们", "사과", "تفاحة", "แอปเปิล", "🍎", "\x01", "\ud83d", "日\u0363"),
    ],
    ids=ascii,
)
def test_the_site_refuses_just_what_typst_cannot_print_in_our_fonts(title):
    try:
        accepted = bool(job_json(job_with(title=title)))
    except BadInput:
        accepted = False
    assert accepted == fonts._prints(title, fonts._own())
