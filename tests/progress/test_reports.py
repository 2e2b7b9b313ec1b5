"""Reports for scripted games."""

from contextlib import closing
from unittest.mock import patch

import pytest

from swapfish import BadInput, gofish
from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.rooms.lobby import device_of
from swapfish.saved.evidence import catch_up
from swapfish.store.sqlite import SqliteStore
from tests.rooms.classroom.school import School, fishing, market, swap
from tests.rooms.playing import KEY, OTHER_KEY, Device, go_fish


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


@pytest.fixture
def ask(store):
    def answer(call, key=KEY, **request):
        return CALLS[call].answer(request, Caller(device_of(key), 0, store))

    return answer


def dealing(hands, stock=()):
    game = gofish.Game.from_hands(gofish.deal("pairs-to-10").rules, hands, stock)
    return patch.object(GoFishSetup, "deal", return_value=game)


def facts(holder):
    """Each fact's asks and lays: unaided, with a hint, and missed."""
    return {tuple(each["terms"]): (*each["asks"].values(), *each["lays"].values()) for each in holder["facts"]}


def scripted_lesson(store, seed=0, group=None):
    with dealing([[1, 2, 3, 4, 7], [6, 8, 8, 9, 9, 5]], [1, 5]):
        school = School(fishing("pairs-to-10", group), 2, store=store, seed=seed)
        school.teacher.does("rename", pupil=1, name="=Ann")
        school.teacher.does("deal")
    fox, otter = school.pupils
    assert [fox.send("lay", seat=0, terms=[7, 2]) for _ in range(2)] == ["wrong-sum"] * 2
    school.wait(1)  # two wrong tries bring a hint
    fox.does("lay", seat=0, terms=[3, 7])
    fox.does("ask", seat=0, whom=1, value=6, aim=[4])
    fox.does("lay", seat=0, terms=[4, 6])
    assert fox.send("ask", seat=0, whom=1, value=9, aim=[2]) == "wrong-sum"
    fox.does("hint", seat=0, aim=[2])
    fox.does("ask", seat=0, whom=1, value=8, aim=[2])
    fox.does("lay", seat=0, terms=[2, 8])
    fox.does("ask", seat=0, whom=1, value=3)  # an odd ask, and no error
    otter.does("ask", seat=1, whom=0, value=1)
    school.attend(otter, "skip")  # which lays 9 + 1 for the otter
    return school


def test_a_scripted_lesson_gives_exactly_its_facts_and_what_to_practice(store, ask):
    report = ask("room-report", code=scripted_lesson(store).code, visit=None)["report"]
    fox, otter = report["children"]
    assert facts(fox["learning"]) == {
        (8, 2): (0, 1, 1, 0, 1, 0),
        (7, 3): (0, 0, 0, 0, 1, 1),
        (6, 4): (1, 0, 0, 1, 0, 0),
    }
    assert facts(otter["learning"]) == {(9, 1): (1, 0, 0, 0, 0, 0)}
    assert (fox["label"], fox["practice"], fox["unmet"]) == ("=Ann", [[8, 2], [7, 3]], [[9, 1], [5, 5]])
    assert (otter["label"], otter["practice"]) == ("", [])
    assert facts(report) == facts(fox["learning"]) | facts(otter["learning"])
    assert report["needs"] == [{"terms": [8, 2], "animals": ["fox"]}, {"terms": [7, 3], "animals": ["fox"]}]


def test_a_trading_lesson_gives_the_words_the_partners_and_who_was_left_out(store, ask):
    school = School(market(dialogue={"name": "i-like"}), 12, store=store)
    school.open_market()
    fox, otter, frog, rabbit = school.pupils[:4]
    (first, second), (third, fourth) = swap(fox, otter), swap(otter, fox)
    frog.does("greet", seat=2, badge=rabbit.screen["badge"])
    children = ask("room-report", code=school.code, visit=None)["report"]["children"]
    own = children[0]["learning"]
    assert sorted(each["what"] for each in own["words"] for _ in range(each["times"])) == sorted([first, fourth])
    assert sorted(each["what"] for each in children[1]["learning"]["words"]) == sorted({second, third})
    assert own["sentences"] == [{"what": "I like ___.", "times": 2}]
    assert (own["partners"], own["swaps"]) == ([{"what": "otter", "times": 2}], 2)
    left_out = [child["left_out"] for child in children[:5]]
    assert left_out == [None, None, "never-approached", "no-swap", "never-met"]


def test_each_class_of_a_room_has_its_own_report_for_the_teacher_alone(store, ask):
    school = scripted_lesson(store)
    school.teacher.does("next-class")
    assert len(ask("room-report", code=school.code, visit=None)["report"]["facts"]) == 4
    school.join()
    school.teacher.does("deal")
    last, first = (ask("room-report", code=school.code, visit=visit) for visit in (None, 0))
    assert (len(last["visits"]), last["report"]["facts"], len(first["report"]["facts"])) == (2, [], 4)
    with pytest.raises(BadInput, match="does not lead"):
        ask("room-report", school.pupils[0].key, code=school.code, visit=None)


def test_a_market_that_never_opened_does_not_hide_the_last_lesson(store, ask):
    school = School(market(), 2, store=store)
    school.open_market()
    school.teacher.does("next-class")
    school.join()
    school.teacher.does("deal")
    answer = ask("room-report", code=school.code, visit=None)
    assert (len(answer["visits"]), len(answer["report"]["children"])) == (1, 2)


def test_a_saved_class_adds_up_outlives_its_rooms_and_keeps_its_labels_private(store, ask):
    ask("keep-group", id="1a", name=" 1A ", members=[{"animal": "fox", "label": "Zephyrine"}])
    first, second, _ = scripted_lesson(store, 1, "1a"), scripted_lesson(store, 2, "1a"), scripted_lesson(store, 3)
    catch_up(store, [first.code])
    store.delete(first.code)
    assert store.erase_some(first.code)
    for _ in range(2):
        answer = ask("group-report", id="1a")
        fox = answer["report"]["children"][0]
        assert (fox["label"], facts(fox["learning"])[6, 4]) == ("Zephyrine", (2, 0, 0, 2, 0, 0))
    assert [member["animal"] for member in answer["group"]["members"]] == ["fox", "otter"]
    assert "Zephyrine" not in str([store.read(second.code), second.teacher.view])
    assert "Ann" not in str(list(store.evidence.exported(device_of(KEY))))
    assert [group["name"] for group in ask("groups")] == ["", "1A"]
    with pytest.raises(BadInput, match="not saved"):
        ask("group-report", OTHER_KEY, id="1a")
    ask("forget-group", id="1a")
    assert {(each.steps_json, str(each.about)) for each in store.evidence.of_group(device_of(KEY), "1a")} == {
        ("[]", "{}")
    }


def test_games_at_home_add_up_and_a_fact_leaves_practice_once_found_unaided_twice(store, ask):
    def played(seed, *tries):
        with dealing([[7, 3, 2], [1]], [8, 9]):
            device = Device(go_fish(preset="pairs-to-10"), store=store, seed=seed)
        for terms in tries:
            device.send("lay", seat=0, terms=terms)
        (child,) = ask("group-report", id="home")["report"]["children"]
        return child["practice"]

    assert played(1, [7, 2]) == [[7, 3]]
    assert played(2, [7, 3]) == [[7, 3]]
    assert played(3, [7, 3]) == []
    ask("forget-group", id="home")
    assert ask("group-report", id="home")["report"]["children"] == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "give the class a name"),
        ({"name": "x" * 61}, "at most 60"),
        ({"id": "a/b"}, "letters and digits"),
        ({"members": [{"animal": "fox"}] * 2}, "an animal of their own"),
    ],
)
def test_a_class_that_cannot_be_saved_says_why(ask, changes, cause):
    with pytest.raises(BadInput, match=cause):
        ask("keep-group", **{"id": "1a", "name": "1A"} | changes)
