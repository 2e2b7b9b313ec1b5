"""A dialogue, from the preview to a lesson's plan, its kit and a room."""

import pytest

from swapfish.core.shapes import plain
from swapfish.words.dialogues import DIALOGUES
from tests.api.test_lessons import download, new_lesson, on_a_server
from tests.api.test_saved import ask
from tests.printing.pages import pages_of
from tests.rooms.playing import Device, trading
from tests.server.teaching import granted, refused

MAY_I = {"name": "please", "edited": plain(DIALOGUES["please"]) | {"request": "May I have _?"}}
NO_BLANK = {"name": "please", "edited": plain(DIALOGUES["please"]) | {"request": "May I?"}}


def test_a_pack_is_found_and_previewed_with_the_dialogues_that_suit_it(teacher):
    (found,) = ask(teacher, "packs", {"text": "文房具"})
    assert (found["pack"]["id"], found["sentence"]) == ("stationery", "Do you have a pen?")
    preview = ask(teacher, "dialogue", {"pack": "stationery"})
    assert list(preview["offers"][0]["script"]["filled"]["request"].values()) == [
        f"Do you have {each}?" for each in ("a pen", "an eraser", "scissors")
    ]
    offers = ask(teacher, "dialogue", {"pack": "jobs"})["offers"]
    assert [each["script"]["name"] for each in offers] == ["want-to-be", "please"]
    assert "no blank" in refused(teacher.post("api/calls/dialogue", json={"dialogue": NO_BLANK}))


def test_the_matcher_offers_each_meaning(teacher):
    orange, apple = teacher.post("api/words/match", params={"hints": "es"}, json=["orange", "apple"]).json()
    assert ([each["hint"] for each in orange["meanings"]], apple["meanings"]) == (["naranja", "anaranjado"], [])


def test_a_lesson_keeps_its_dialogue_until_its_pack_changes(teacher):
    page = new_lesson(teacher, {"pack": "countries"})
    assert page.plan["script"]["filled"]["request"]["the U.K."] == "I want to go to the U.K."
    assert page.edit({"words": page.plan["words"][:12]})["script"]["name"] == "want-to-go"
    page.edit({"dialogue": MAY_I})
    change = {"kind": "edit", "game": {"dialogue": NO_BLANK}}
    assert "no blank" in refused(teacher.post("api/calls/lesson", json={"lesson": "a", "change": change}))
    assert page.start()["plan"]["script"]["filled"]["request"]["Italy"] == "May I have Italy?"
    assert page.edit({"pack": "jobs"})["script"]["name"] == "want-to-be"
    (warning,) = page.edit({"dialogue": {"name": "want-to-go"}})["warnings"]
    assert "I want to go to the vet." in warning["message"]


@on_a_server
def test_a_kit_prints_edited_lines_and_a_form_corrected_after_its_cards(teacher):
    words = [{"word": word, "spoken": f"a {word}"} for word in ("moose", "cat", "dog", "bee", "fox", "pig")]
    page = new_lesson(teacher, {"words": words, "dialogue": MAY_I}, pupils=8)
    granted(teacher.post("api/calls/lesson", json={"lesson": "a", "change": {"kind": "printed"}}))
    words[0]["forms"] = {"thing": "the moose"}
    assert page.edit({"words": words})["changes"] is None
    text = " ".join(each.text for each in pages_of(download(teacher, "flashcards", "phrases", "lesson").content))
    for line in "May I have the moose?", "May I have ______?", "“What do you want?”", "「Sorry, no.」":
        assert line in text
    assert "I want" not in text


@pytest.mark.parametrize(
    ("setup", "line"),
    [
        ({"pack": "days", "copies": None}, "I like "),
        ({"pack": "food"}, "I want "),
        ({"pack": "jobs", "dialogue": MAY_I}, "May I have "),
    ],
)
def test_a_room_has_a_line_for_every_word_dealt(setup, line):
    screen = Device(trading(**setup)).screen
    requests = screen["script"]["filled"]["request"]
    assert list(requests) == [each["word"] for each in screen["words"]]
    assert all(each.startswith(line) for each in requests.values())
