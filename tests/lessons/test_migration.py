"""What the first release stored and answered. It wrote the files in `released`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swapfish.saved.file import read_saved
from swapfish.saved.importing import Importing
from swapfish.store.sqlite import SqliteStore
from tests.lessons.teaching import Page, Teacher, copies, words

RELEASED = Path(__file__).with_name("released")
CALLS = json.loads((RELEASED / "calls.json").read_text())


def has_all_of(old, new):
    """Keys may have been added."""
    if isinstance(old, dict):
        return all(has_all_of(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(has_all_of, old, new))
    return old == new


def import_old_file(teacher):
    saved = read_saved((RELEASED / "things.swapfish.json").read_bytes())
    return [each.result for each in Importing(teacher.store, teacher.owner, 0, print).steps(saved) if each]


def test_the_paper_calls_answer_as_they_did(teacher):
    for each in CALLS["calls"]:
        teacher.now = each["now"]
        assert has_all_of(each["answer"], teacher.ask(each["call"], **each["request"])), each["request"]


@pytest.mark.parametrize("source", ["database", "file"])
def test_paper_lessons_become_lessons_with_a_run(tmp_path, source):
    if source == "database":
        with closing(sqlite3.connect(tmp_path / "swapfish.sqlite3")) as database:
            database.executescript((RELEASED / "database.sql").read_text())
    with closing(SqliteStore(tmp_path)) as store:
        teacher, last = Teacher(store), CALLS["last"]
        teacher.now = last["now"]
        if source == "file":
            assert import_old_file(teacher) == ["added"] * 2
        assert [each["id"] for each in teacher.ask("lessons")] == ["paper-trading", "paper-go-fish"]
        assert all(has_all_of(last[game], teacher.ask("paper-lesson", game=game)) for game in ("trading", "go-fish"))

        page, market = Page(teacher, "paper-trading", "paper"), last["trading"]["market"]
        run = page.run
        assert has_all_of({key: market[key] for key in ("in_play", "rules")}, run["plan"])
        assert (run["rounds"][1]["cards"]["values"], run["rounds"][1]["time"]["left"]) == (market["values"], 300_000)
        assert [each["totals"] for each in run["standings"]] == [[50, 30], [44, 36]]
        page.edit(name="Kept")
        assert import_old_file(teacher) == ["known"] * 2


def test_the_paper_calls_show_what_was_changed_on_the_lessons_page(teacher):
    teacher.switch(20)
    page = Page(teacher, "paper-trading", "paper")
    page.edit({"hand": 5}, minutes=9)
    page.edit_run(pupils=18)
    view = teacher.look()
    assert (view["settings"]["pupils"], view["settings"]["minutes"], view["settings"]["setup"]["hand"]) == (18, 9, 5)
    assert view["market"]["in_play"] == page.run["plan"]["in_play"]


@pytest.mark.parametrize("old", json.loads((RELEASED / "plans.json").read_text()))
def test_a_decks_plan_becomes_a_lesson_with_the_cards_and_deal_that_it_printed(teacher, old):
    teacher.keep_deck([*words(3, 4), *words(16)[3:]])
    request = {name: old[name] for name in ("deck", "plan", "ready_made")}
    name = teacher.ask("adopt-plan", **request)
    run = Page(teacher, name).start()
    plan = run["plan"]
    assert (copies(plan["box"]), plan["strips"]["hands"], plan["changes"]) == (old["copies"], old["hands"], None)
    assert (run["rounds"][0]["cards"]["values"], plan["rules"]["multipliers"]) == (old["values"], old["multipliers"])
    assert teacher.ask("adopt-plan", **request) == name
    assert teacher.ask("lessons", delete=name) == []
    assert teacher.ask("adopt-plan", **request) is None


@pytest.mark.parametrize(("deck", "plan"), [("gone", {}), ("food", {"students": "x"}), ("food", {"copies": 1})])
def test_a_plan_that_printed_nothing_makes_no_lesson(teacher, deck, plan):
    assert (teacher.ask("adopt-plan", deck=deck, plan=plan), teacher.ask("lessons")) == (None, [])
