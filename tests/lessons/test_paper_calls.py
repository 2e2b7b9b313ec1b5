import json
from pathlib import Path

import pytest

from swapfish.core.errors import BadInput
from swapfish.saved.paper_lessons import PAPER_LESSON
from tests.lessons.teaching import Teacher, words

SAVED = Path(__file__).with_name("released") / "paper-lesson.json"


def after(teacher, seconds):
    teacher.now += seconds * 1000
    time = teacher.look()["time"]
    return time["left"] // 1000, time["running"]


def test_the_clock_runs_while_nobody_looks_and_can_be_paused_and_lengthened(teacher):
    teacher.switch(30, minutes=2)
    assert after(teacher, 50) == (120, False)
    teacher.do("clock", action="start")
    assert after(teacher, 50) == (70, True)
    teacher.do("clock", action="start")
    assert after(teacher, 10) == (60, True)
    teacher.do("clock", action="pause")
    assert after(teacher, 500) == (60, False)
    teacher.do("clock", action="start")
    assert after(teacher, 500) == (0, False)
    teacher.do("lengthen", minutes=3)
    teacher.do("lengthen", minutes=3)
    assert after(teacher, 15) == (45, True)
    assert after(teacher, -3600) == (60, True)
    teacher.do("clock", action="reset")
    assert after(teacher, 5) == (120, False)


def test_a_room_switches_with_its_settings_and_a_second_switch_keeps_the_lesson(teacher):
    setup = {"words": words(30), "minutes": 7, "hand": 5, "teams": 4, "multipliers": [{"alike": 5, "factor": 9}]}
    view = teacher.switch(28, players=[{"animal": "fox", "name": "Ren"}], **setup)
    assert view["market"]["rules"] == {"hand": 5, "multipliers": {"3": 2, "4": 4, "5": 9}}
    assert (view["time"]["total"], view["market"]["rounds"]) == (420_000, [[{"pupils": 7, "total": None}] * 4])
    assert "Ren" not in json.dumps(teacher.store.documents.all("teacher", "lesson"))
    standings = teacher.score(0, 9)
    assert teacher.switch(28, **setup)["market"]["standings"] == standings
    emptied = teacher.switch(0, pack="pizza")
    assert (emptied["settings"]["pupils"], emptied["market"]["standings"]) == (28, [])


@pytest.mark.parametrize("step", ["leftover", "clock", "score"])
def test_a_lesson_under_way_is_replaced_only_when_the_teacher_agrees(teacher, step):
    teacher.switch(20, replacing=False)
    word = teacher.switch(28, replacing=False, teams=2)["market"]["in_play"][0]["word"]
    changes = {
        "leftover": {"word": word, "count": 1},
        "clock": {"action": "start"},
        "score": {"round": 0, "team": 0, "score": {"pupils": 14, "total": 0}},
    }
    teacher.do(step, **changes[step])
    teacher.now += 1000
    before = teacher.look()
    with pytest.raises(BadInput, match="under way"):
        teacher.switch(30, replacing=False)
    assert teacher.look() == teacher.switch(28, replacing=False, teams=2) == before
    assert teacher.switch(30)["settings"]["pupils"] == 30


def test_each_device_has_its_own_lesson_for_each_game(teacher):
    trading = teacher.switch(11)
    teacher.switch(13, "go-fish", preset="uno")
    assert teacher.ask("paper-lesson", game="trading") == trading
    assert Teacher(teacher.store, "colleague").look()["settings"]["pupils"] == 30


def test_a_lesson_saved_in_format_1_opens_as_it_was(teacher):
    teacher.store.documents.put("teacher", PAPER_LESSON, "trading", json.loads(SAVED.read_text()), 0)
    view = teacher.look()
    assert view["time"] == {"left": 240_000, "total": 300_000, "running": True}
    assert view["market"]["values"] == {"egg": 3, "jam": 1, "pie": 2}
    assert [each["word"] for each in view["market"]["taken_out"]] == ["tea"]
    assert [each["total"] for each in view["market"]["standings"]] == [20, 31]


def test_a_later_lesson_is_kept_and_a_damaged_one_can_be_given_up(teacher):
    documents = teacher.store.documents
    documents.put("teacher", PAPER_LESSON, "trading", {"format": 2}, 0)
    for attempt in (teacher.look, lambda: teacher.do("next-class"), lambda: teacher.switch(30)):
        with pytest.raises(BadInput, match="later Swapfish"):
            attempt()
    assert documents.get("teacher", PAPER_LESSON, "trading") == {"format": 2}

    documents.put("teacher", PAPER_LESSON, "trading", {"format": 1}, 0)
    with pytest.raises(BadInput, match="cannot be read"):
        teacher.look()
    assert teacher.do("next-class") == teacher.look()
