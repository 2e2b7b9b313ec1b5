import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from swapfish import trading
from swapfish.core.errors import BadInput
from swapfish.messages import catalog, languages
from swapfish.words.matching import gallery
from swapfish.words.packs import FIRST_PACKS, PACKS, pack, pack_info
from swapfish.words.word import Word

PICTURES = files("swapfish") / "pictures"
INKS = (PICTURES, PICTURES / "line")


def test_a_pack_has_the_hints_asked_for():
    assert PACKS[0] == "food"
    assert [pack("food", hints)[0] for hints in (None, "ja", "es")] == [
        Word("apple", "an apple", "red-apple", hint) for hint in (None, "りんご", "manzana")
    ]


def test_an_unknown_pack_is_refused_with_the_choices():
    with pytest.raises(BadInput, match=r"unknown pack 'fod'.*food, animals"):
        pack("fod")


@pytest.mark.parametrize("name", PACKS)
def test_no_two_words_share_a_name_a_hint_or_a_picture(name):
    words = pack(name)
    assert len({each.word for each in words}) == len(words)
    for hints in "ja", "es":
        assert len({each.hint for each in pack(name, hints) if each.hint}) == len(words)
    for ink in INKS:
        assert len({(ink / f"{each.picture}.svg").read_bytes() for each in words}) == len(words)


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_has_a_title_a_topic_and_pictures_that_a_deck_may_hold(name):
    assert {each.picture for each in pack(name)} <= {each.picture for each in gallery()}
    for texts in (catalog(language, "teacher") for language in languages()):
        assert texts["packs"][name]
        assert texts["topics"][pack_info(name).topic]


@pytest.mark.parametrize("name", FIRST_PACKS)
def test_the_spoken_form_is_the_word_with_its_grammar(name):
    for each in pack(name):
        nouns = ["", "an " if each.word[0] in "aeiou" else "a "]
        leads = {"actions": ["to "], "sports": ["to play ", "to go ", "to do "]}.get(name, nouns)
        assert each.spoken in [lead + each.word for lead in leads]


@pytest.mark.parametrize("name", PACKS)
def test_japanese_hints_need_no_kanji(name):
    assert [each.hint for each in pack(name, "ja") if not re.fullmatch("[ぁ-んァ-ヴー・]+[A-Za-z]?", each.hint)] == []


@pytest.mark.parametrize("name", ["food", "animals", "things", "actions"])
def test_the_large_packs_serve_the_largest_class_with_the_largest_hands(name):
    words = [each.word for each in pack(name)]
    assert len(words) >= 40
    assert trading.deal(words, 45, hand=6, seed=1).warnings == ()


def test_every_picture_is_a_square_svg_in_both_inks():
    for each in gallery():
        for ink in INKS:
            svg = ElementTree.fromstring((ink / f"{each.picture}.svg").read_bytes())
            _, _, width, height = map(float, svg.attrib["viewBox"].split())
            assert width == pytest.approx(height, rel=0.02), each.picture


def test_line_art_needs_only_black_ink():
    for each in gallery():
        svg = (PICTURES / "line" / f"{each.picture}.svg").read_text(encoding="utf-8")
        paints = set(re.findall(r'(?:fill|stroke)(?:="|: ?)([^";]+)', svg.lower()))
        assert paints <= {"none", "#000", "#000000", "#fff", "#ffffff"}, each.picture


def test_the_pictures_come_with_their_licences():
    color, line = ((ink / "LICENSE.txt").read_text(encoding="utf-8") for ink in INKS)
    assert "Noto Emoji" in color
    assert "Apache License" in color
    assert "OpenMoji" in line
    assert "Attribution-ShareAlike 4.0" in line
