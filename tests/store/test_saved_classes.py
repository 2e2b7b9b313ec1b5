"""Every release opens the classes and documents that earlier ones saved. Add files to saved/; never change one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.rooms.lobby import device_of
from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.rooms.classroom.school import School
from tests.rooms.playing import KEY


@pytest.fixture
def store(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((Path(__file__).parent / "saved" / "format-3.sql").read_text(encoding="utf-8"))
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def test_a_class_in_the_middle_of_go_fish(store):
    school = School("T37VMX", store=store)
    pupils = [school.device() for _ in range(6)]
    assert school.tables == [[1, 5], [2, 3, 4], [6, 7]]
    tables = [pupil.screen["table"] for pupil in pupils[:2]]
    assert [(each["hand"], each["rules"]["target"]) for each in tables] == [([1, 6, 6, 8], 10), ([0, 1, 1], 50)]
    school.pupils = [pupils[0], *pupils[4:]]
    school.fish_to_the_end()
    assert [row["stage"] for row in school.teacher.view["tables"]] == ["over", "playing", "over"]


def test_a_class_frozen_in_its_second_round_of_trading(store):
    school = School("JCMFT9", store=store)
    late = [school.device() for _ in range(7)][-1]
    screen = late.screen
    assert (screen["market"]["hand"], screen["talk"]["gets"]) == (["candy", "candy", "pizza", "pizza"], ["cucumber"])
    assert (late.view["frozen"], screen["closes_at"]) == (True, 360_022)
    school.teacher.does("finish")
    view = school.teacher.view
    assert ([team["rounds"][0] for team in view["teams"]], view["rounds"], view["helpers"]) == ([36, 30], 2, 1)


def test_house_rules_and_a_saved_class_with_the_progress_of_a_deleted_room(store):
    def ask(name, /, **request):
        return CALLS[name].answer(request, Caller(device_of(KEY), 0, store))

    assert [(rules["name"], rules["target"]) for rules in ask("house-rules")] == [("Ours", 12)]
    child = ask("group-report", id="1a")["report"]["children"][0]
    lays = {tuple(fact["terms"]): tuple(fact["lays"].values()) for fact in child["learning"]["facts"]}
    assert (child["label"], lays) == (
        "はな",
        {(4, 1): (2, 0, 0), (3, 2): (1, 0, 0), (9, 1): (0, 0, 1), (8, 2): (0, 1, 0)},
    )


def test_a_saved_class_has_its_children_and_keeps_its_revision_when_saved_again(store):
    def ask(name, /, **request):
        return CALLS[name].answer(request, Caller(device_of(KEY), 0, store))

    child, saved = ask("children", group="1a")[0], ask("document", kind="group", name="1a")
    assert (child["member"]["label"], child["member"]["level"], child["pond"]["fish"]) == ("はな", None, 4)
    assert ask("save-document", kind="group", name="1a", content=saved["content"])["now"] == saved
