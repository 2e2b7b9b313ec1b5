"""Lessons side by side, the classes that take them, and their scores."""

import pytest

from swapfish.core.errors import BadInput
from swapfish.lessons.devices import RoomResult, class_setup, with_room_results, with_room_settings
from swapfish.saved.lessons import Lessons, rules_of
from tests.lessons.teaching import Page, Teacher, copies, words


def test_a_new_lesson_has_three_short_rounds_and_a_copy_has_its_cards_but_no_classes(teacher):
    page = teacher.new(name="Fruit")
    page.do("printed")
    page.start()
    view = teacher.new("b", copy_of="a", name="Fruit 2").view()
    assert (view["settings"]["rounds"], view["settings"]["minutes"]) == (3, 4)
    assert (view["printed"], view["plan"], view["runs"]) == (True, page.plan, [])
    teacher.new("b", name="Sent twice")
    assert [each["settings"]["name"] for each in teacher.ask("lessons")] == ["Fruit 2", "Fruit"]
    assert Teacher(teacher.store, "colleague").ask("lessons") == []
    assert [each["id"] for each in teacher.ask("lessons", delete="a")] == ["b"]
    with pytest.raises(BadInput, match="may have been deleted"):
        page.edit(pupils=9)


def test_two_windows_keep_each_others_settings_and_scores(teacher):
    first, second = teacher.new(teams=2), Page(teacher, "a", "4-1")
    first.start()
    first.edit({"hand": 5})
    second.edit(minutes=7)
    first.play("score", team=0, typed="10")
    second.play("score", team=1, typed="20")
    first.play("team-size", team=1, pupils=14)
    view = first.view()
    assert (view["settings"]["minutes"], view["settings"]["game"]["hand"]) == (7, 5)
    assert [(each["pupils"], each["total"]) for each in view["run"]["rounds"][0]["teams"]] == [(15, 10), (14, 20)]


def test_each_round_has_its_own_values_and_each_class_its_own_scores(teacher):
    page = teacher.new(game={"words": words(12)}, teams=2)
    page.start()
    page.play("leftover", word="w0", count=3)
    page.score(0, "5", "6")
    page.play("round", 1)
    rounds = page.play("leftover", 1, word="w1", count=1)["rounds"]
    assert [(each["cards"]["values"]["w0"], each["cards"]["values"]["w1"]) for each in rounds] == [(4, 1), (1, 2)]
    hand = {"lesson": "a", "run": "4-1", "hand": ["w0"] * 4}
    assert [teacher.ask("lesson-hand", round=number, **hand)["score"] for number in (0, 1)] == [64, 16]

    other = page.start("4-2", pupils=25)
    assert (other["standings"], len(other["rounds"]), other["plan"]["pupils"]) == ([], 1, 25)
    page.edit({"pack": "pizza"})
    first = Page(teacher, "a", "4-1").run
    assert first["rounds"][0]["cards"]["values"] == rounds[0]["cards"]["values"]
    assert [each["total"] for each in first["standings"]] == [5, 6]


@pytest.mark.parametrize(
    ("typed", "total"), [("12+20+16", 48), ("\uff11\uff12\uff0b\uff12\uff10\u3000+ 16", 48), (" 0 ", 0), ("", None)]
)
def test_a_total_may_be_typed_as_a_sum(teacher, typed, total):
    page = teacher.new()
    page.start()
    page.score(0, "7")
    assert page.play("score", team=0, typed=typed)["rounds"][0]["teams"][0]["total"] == total


@pytest.mark.parametrize("typed", ["1o5", "12+", "1 5", "-3", "1.5", "5²", "1_0", "999999+1", "9" * 5000])
def test_what_is_not_a_total_is_refused_and_saves_nothing(teacher, typed):
    page = teacher.new()
    page.start()
    before = page.play("score", team=0, typed="7")
    with pytest.raises(BadInput, match="total"):
        page.score(0, typed)
    assert page.run == before


def test_unequal_teams_are_ranked_by_a_division_that_the_class_can_do(teacher):
    page = teacher.new(pupils=7, teams=2)
    page.start()
    page.score(0, "40", "33")
    page.play("round", 1)
    rows = [
        [each[key] for key in ("totals", "total", "hands", "average", "place")] for each in page.score(1, "40", "30")
    ]
    assert rows == [[[40, 40], 80, 8, 10, 2], [[33, 30], 63, 6, 10.5, 1]]


def test_a_lesson_follows_its_deck(teacher):
    teacher.keep_deck(words(12))
    page = teacher.new(game={"deck": "mine", "hints": "ja"})
    teacher.keep_deck([*words(12), {"word": "apple", "spoken": "an apple", "picture": "red-apple"}])
    assert page.plan["in_play"][-1]["hint"] == "りんご"
    assert "w0" not in copies(page.edit({"pack": "pizza"})["words"])


def test_a_room_writes_back_its_settings_and_results_but_two_pupils_are_not_the_class(teacher):
    page = teacher.new(kind="go-fish", pupils=24, table_size=2)
    page.start(played_on="devices")
    lessons = Lessons(teacher.store, teacher.owner, teacher.now)
    lesson = lessons.get("a")
    before = class_setup(rules_of(lesson), lesson, lesson.run("4-1"))
    page.edit(minutes=9)
    after = type(before)(before.game, table_size=3)
    lessons.update("a", lambda each: with_room_settings(rules_of(each), each, before, after, 0))
    for _ in range(2):
        lessons.update("a", lambda each: with_room_results(each, each.run("4-1"), 2, [RoomResult("1", (3, 5))]))
    run = page.edit_run(played_on="paper")
    assert (before.table_size, run["plan"]["tables"]) == (2, [3] * 8)
    assert [(each["scores"], each["time"]["left"]) for each in run["rounds"]] == [([5, 3], 0), ([], 540_000)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "edit", "settings": {"pupils": 1}}, "from 2 to 200"),
        ({"kind": "edit", "settings": {"pupils": "9"}}, "pupils must be a whole number"),
        ({"kind": "edit", "settings": {"name": "a\nb"}}, "on one line"),
        ({"kind": "edit", "settings": {"runs": []}}, "is not one of"),
        ({"kind": "edit", "game": {"kind": "go-fish"}}, "is not one of"),
        ({"kind": "edit", "game": {"hand": 9}}, "from 3 to 6"),
        ({"kind": "edit", "game": {"pack": "moon"}}, "unknown pack"),
        ({"kind": "edit", "game": {"deck": "gone"}}, "deck is not saved"),
        ({"kind": "edit", "game": {"words": []}}, "word"),
        ({"kind": "box", "cards": words(2, 0) + words(1)}, "twice|more than once|repeat"),
        ({"kind": "start-run", "run": "no good"}, "an id is"),
        ({"kind": "edit-run", "run": "4-1", "fields": {"pupils": 0}}, "from 2 to 200"),
        ({"kind": "edit-run", "run": "4-2", "fields": {}}, "has been removed"),
        ({"kind": "play", "run": "4-1", "change": {"kind": "round", "round": 2}}, "round must be"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause_and_changes_nothing(teacher, change, cause):
    page = teacher.new()
    page.start()
    before = page.view()
    with pytest.raises(BadInput, match=cause):
        page.view(change)
    assert page.view() == before
