import re
from dataclasses import replace
from typing import get_args

import pypdfium2
import pytest

from swapfish.gofish.levels import LEVELS
from swapfish.messages import catalog, languages
from swapfish.printing.contents import GoFishContents
from swapfish.printing.kits import kit_job
from swapfish.printing.options import GoFishPart, PrintOptions, TradingPart
from swapfish.printing.typeset import pdf_of
from swapfish.words.planner import Lesson, plan
from tests.printing.pages import WORDS, contents_of, kit

OTHERS = [each for each in languages() if each != "en"]
LESSON = Lesson(WORDS[:3], students=8, seed=1, hand=3)
SPOKEN = ("I want", "No, thanks", "Here you are", "Thank you")


def pond(name):
    return GoFishContents("", LEVELS[name].rules, LEVELS[name].deck, (4, 4), decks=2)


def texts(tree):
    return [text for part in tree.values() for text in ([part] if isinstance(part, str) else texts(part))]


def words_in(text):
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"\{\{\w+\}\}", " ", text).lower()))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("language", OTHERS)
def test_no_sheet_but_the_plan_has_an_english_word_of_ours(language):
    ours = [words_in(" ".join(texts(catalog(each, "kit")))) for each in ("en", language)]
    english = ours[0] - ours[1] - words_in(" ".join(SPOKEN)) - {"have"}
    parts = [part for part in get_args(TradingPart) if part != "lesson"]
    pages = [
        *(page for dealt in (False, True) for page in kit(contents_of(LESSON, dealt=dealt), *parts, language=language)),
        *(
            page
            for name in ("pairs-to-10", "plus-minus-10", "two-digit")
            for page in kit(pond(name), *get_args(GoFishPart), language=language, cards="mini")
        ),
    ]
    assert {"rules", "score", "pictures", "leftovers"} <= english
    assert words_in(" ".join(page.text for page in pages)) & english == set()
    assert all(any(phrase in page.text for page in pages) for phrase in SPOKEN)


@pytest.mark.parametrize("language", languages())
def test_the_plan_is_bilingual_and_warns_in_the_chosen_language(language):
    warnings = plan(LESSON).game.warning_problems
    (page,) = kit(contents_of(LESSON, warnings=warnings), "lesson", language=language)
    for each in "en", "ja" if language == "en" else language:
        assert squeezed(catalog(each, "kit")["plan"]["tradeStep"]) in squeezed(page.text)
    assert len(warnings) == 2
    for warning in warnings:
        assert squeezed(warning.worded(language)) in squeezed(page.text)
        assert (warning.message in page.text) == (language == "en")


@pytest.mark.parametrize("language", languages())
def test_the_file_states_its_title_and_language(language):
    trading = replace(contents_of(LESSON), title="")
    names = catalog(language, "kit")
    for contents, title in (trading, names["trading"]["name"]), (pond("rook"), names["goFish"]["name"]):
        pdf = pdf_of(kit_job(contents, PrintOptions(("cards",), cards="mini", language=language)))
        assert pypdfium2.PdfDocument(pdf).get_metadata_value("Title").startswith(title)
        assert re.search(rb"/Lang ?\(%b\)" % language.encode(), pdf)
