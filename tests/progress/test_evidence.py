"""Evidence as it is written, exported, imported and deleted. Each `Place` is one installation."""

import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from swapfish import BadInput
from swapfish.games.registry import GAMES
from swapfish.progress.played import Cursor, Reading
from swapfish.rooms.lobby import device_of
from swapfish.saved import evidence
from swapfish.store.sqlite import FILE_NAME
from tests.api.tab import Tab
from tests.progress.test_reports import dealing, facts, scripted_lesson
from tests.rooms.classroom.school import School, fishing, market, swap, swap_steps
from tests.rooms.playing import KEY, OTHER_KEY, Device, go_fish, next_command

OWNER = device_of(KEY)
SAVED = Path(__file__).parents[1] / "store" / "saved"


class Place:
    def __init__(self, folder):
        self.tab = Tab(folder, lambda: 1_800_000_000_000)
        self.store = self.tab.adapter.store

    def fetch(self, method, path, body=b"", key=KEY):
        status, _, content = self.tab.run("fetch", method, path, key, body)
        assert status == 200, content
        return content

    def ask(self, call, key=KEY, **request):
        answer = json.loads(self.fetch("POST", f"api/calls/{call}", json.dumps(request).encode(), key))
        return answer["refusal"] or answer["result"]

    def children(self, group):
        return self.ask("group-report", id=group)["report"]["children"]

    def lesson(self, code, key=KEY):
        return self.ask("room-report", key, code=code, visit=None)

    def export(self):
        return self.fetch("GET", "api/saved")

    def take(self, file, query=""):
        imported = json.loads(self.fetch("POST", f"api/saved{query}", file))["imported"]
        assert imported["unreadable"] == 0
        return imported


@pytest.fixture
def place(tmp_path_factory):
    with ExitStack() as stack:

        def new(old=None):
            folder = tmp_path_factory.mktemp("place")
            if old:
                with closing(sqlite3.connect(folder / FILE_NAME)) as database:
                    database.executescript((SAVED / old).read_text(encoding="utf-8"))
            made = Place(folder)
            stack.callback(made.store.close)
            return made

        yield new


@pytest.fixture
def here(place):
    here = place()
    here.ask("keep-group", id="1a", name="1A")
    return here


def begun_at_home(store):
    with dealing([[7, 3, 6, 4, 8, 2, 5], [1]], [9, 5]):
        device = Device(go_fish(preset="pairs-to-10"), store=store)
    assert device.send("lay", seat=0, terms=[7, 3]) is None
    return device


def found(children):
    return {terms: sum(tries) for child in children for terms, tries in facts(child["learning"]).items()}


def test_lessons_travel_though_no_report_was_opened_and_later_ones_catch_the_copy_up(here, place):
    there = place()
    for seed in range(2):
        School(fishing("pairs-to-10", "1a"), 30, store=here.store, seed=seed).teacher.does("deal")
        scripted_lesson(here.store, seed + 2, "1a")
        file = here.export()
        assert [there.take(file)["keepsakes"] > 0 for _ in range(2)] == [True, False]
        assert there.children("1a") == here.children("1a")
        assert (len(there.children("1a")), found(there.children("1a"))[6, 4]) == (30, 2 * (seed + 1))
    assert b"Ann" not in file


def test_a_game_is_written_down_when_it_ends(here):
    code = begun_at_home(here.store).code
    assert here.store.evidence.unread(OWNER) == [code]
    here.fetch("POST", f"api/rooms/{code}/commands", json.dumps({"id": "1", "command": {"kind": "finish"}}).encode())
    assert here.store.evidence.unread(OWNER) == []
    assert [step[3] for game in here.store.evidence.of_group(OWNER, "home") for step in game.steps] == ["seated", "lay"]


def test_a_game_that_went_on_in_two_places_counts_its_beginning_once(here, place):
    device = begun_at_home(here.store)
    file = here.export()
    there = place()
    there.take(file)
    device.send("lay", seat=0, terms=[6, 4])
    elsewhere = Device(store=there.store, code=device.code, seed=500)
    elsewhere.send("lay", seat=0, terms=[8, 2])
    for _ in range(2):
        here.take(there.export())
    assert len(here.store.lengths(OWNER)) == 2
    assert found(here.children("home")) == {(7, 3): 1, (6, 4): 1, (8, 2): 1}


def test_nothing_deleted_comes_back_whatever_the_clock_says(here, place):
    device = begun_at_home(here.store)
    before = here.export()
    here.ask("forget-group", id="home")
    here.take(before)
    assert here.children("home") == here.lesson(device.code)["report"]["children"] == []
    device.now -= 10**9
    device.send("lay", seat=0, terms=[6, 4])
    there = place()
    there.take(here.export())
    assert found(here.children("home")) == found(there.children("home")) == {(6, 4): 1}


def test_a_deletion_in_a_file_takes_nothing_from_the_place_that_imports_it(here, place):
    begun_at_home(here.store)
    there = place()
    there.take(here.export())
    here.ask("forget-group", id="home")
    there.take(here.export())
    here.take(there.export())
    assert (found(there.children("home")), here.children("home")) == ({(7, 3): 1}, [])


def test_a_deleted_class_comes_back_only_when_that_is_asked_for(here):
    code = scripted_lesson(here.store, 1, "1a").code
    children, file = here.children("1a"), here.export()
    here.ask("forget-group", id="1a")
    here.take(file)
    assert here.lesson(code)["report"]["children"] == []
    here.take(file, '?restore=[["group","1a"]]')
    assert here.children("1a") == children


def test_a_lesson_is_counted_afterwards_with_its_later_games_and_moved_back(here, place):
    school = scripted_lesson(here.store)
    assert here.ask("count-lesson", OTHER_KEY, code=school.code, visit=0, group=None)["code"]
    assert here.store.evidence.unread(OWNER) == [school.code], "a stranger sets no work going"
    assert here.children("1a") == []
    assert here.ask("count-lesson", code=school.code, visit=0, group="nowhere")["code"]
    assert here.ask("count-lesson", code=school.code, visit=0, group="1a") is None
    school.teacher.does("finish")
    school.join()
    school.teacher.does("deal")
    assert (len(here.children("1a")), here.lesson(school.code)["group"]["name"]) == (3, "1A")
    counted, there = here.export(), place()
    here.ask("count-lesson", code=school.code, visit=0, group=None)
    for file in counted, here.export(), counted:
        there.take(file)
    assert here.children("1a") == there.children("1a") == []


def test_a_lesson_of_no_class_goes_with_its_room(here):
    codes = [scripted_lesson(here.store, seed, group).code for seed, group in enumerate((None, "1a"))]
    for code in codes:
        here.fetch("DELETE", f"api/rooms/{code}?as=teacher")
    assert here.store._rows('SELECT "group" FROM evidence') == [("1a",)]


def test_a_second_leading_device_sees_the_names_and_no_hidden_animal(here):
    members = [{"animal": "fox", "label": "Ava"}, {"animal": "otter", "hidden": True}]
    here.ask("keep-group", id="1a", name="1A", members=members)
    school = School(market(group="1a"), 2, store=here.store)
    school.open_market()
    swap(*school.pupils)
    for duty in "projector", "teacher":
        second = school.device()
        school.teacher.does("invite", ticket=f"a-long-ticket-for-a-{duty}", duty=duty)
        second.does("use-ticket", ticket=f"a-long-ticket-for-a-{duty}")
        answer = here.lesson(school.code, second.key)
        assert ("report" in answer) == (duty == "teacher")
    assert [(child["label"], child["left_out"]) for child in answer["report"]["children"]] == [
        ("Ava", "never-approached")
    ]
    assert "otter" not in str(answer["report"])


def test_a_child_whom_a_bot_stood_in_for_was_left_out(here):
    school = School(market(traders=6), 2, store=here.store)
    school.open_market()
    school.attend(school.pupils[0], "seat-bot")
    school.wait(120)
    assert school.room.state.sittings[1].table.by_seat[0].talks
    fox = here.lesson(school.code)["report"]["children"][0]
    assert (fox["learning"]["talks"], fox["learning"]["swaps"], fox["left_out"]) == (0, 0, "never-met")


def test_a_swap_belongs_to_whoever_agreed_to_it(here):
    school = School(market(), 2, store=here.store)
    school.open_market()
    *steps, (otter, last) = swap_steps(*school.pupils)
    for pupil, command in steps:
        pupil.does(**command)
    school.attend(school.pupils[0], "seat-bot")
    otter.does(**last)
    assert [child["learning"]["swaps"] for child in here.lesson(school.code)["report"]["children"]] == [1, 1]


def test_the_journal_orders_a_miss_and_its_mending_whatever_the_clock_did(here):
    with dealing([[7, 3, 7, 3, 2], [1]], [9, 8]):
        device = Device(go_fish(preset="pairs-to-10"), store=here.store)
        for terms in [7, 2], [7, 3], None, [7, 3], [7, 3]:
            device.now -= 10**6
            if terms is None:
                assert [device.send("finish"), device.send("again")] == [None, None]
            else:
                device.send("lay", seat=0, terms=terms)
    (child,) = here.children("home")
    assert (found([child]), child["practice"]) == ({(7, 3): 4}, [])


def test_earlier_lessons_and_finished_games_are_not_read_again(here):
    school = scripted_lesson(here.store, 1, "1a")
    school.teacher.does("finish")
    here.children("1a")
    length = here.store.length(school.code)
    school.teacher.does("deal")
    with patch.object(here.store.evidence, "entries", wraps=here.store.evidence.entries) as entries:
        for _ in range(2):
            here.lesson(school.code)
    assert [call.args[1:] for call in entries.mock_calls] == [(length, here.store.length(school.code)), (0, 2)]


def test_old_totals_count_once_beside_their_rooms_and_travel(place):
    old, there = place("format-3.sql"), place()
    children = old.children("1a")
    assert old.store.evidence.old_progress(OWNER) == []
    for _ in range(2):
        there.take(old.export())
    assert there.children("1a") == children != []


@pytest.mark.parametrize("counted", [True, False])
def test_format_1_keeps_what_the_home_family_had_counted_or_deleted(here, place, counted):
    device = begun_at_home(here.store)
    file, lay = json.loads(here.export()), {"unaided": 1}
    child = {"animal": "fox", "facts": [{"terms": [7, 3], "asks": {}, "lays": lay, "streak": 1, "at": 1}]}
    rooms = [{"opened_at": here.store.read(device.code)[0]["at"], "children": [child]}] if counted else []
    old = {"format": 1, "rooms": rooms, "read": [{"code": device.code, "length": here.store.length(device.code)}]}
    here.store.documents.put(OWNER, "progress", "home", old, 0)
    del file["evidence"]
    there = place()
    there.take(
        json.dumps(file | {"format": 1, "keepsakes": [{"kind": "progress", "name": "home", "document": old}]}).encode()
    )
    for each in here, there:
        Device(store=each.store, code=device.code).send("lay", seat=0, terms=[6, 4])
        assert found(each.children("home")) == {(6, 4): 1} | ({(7, 3): 1} if counted else {})


@pytest.mark.parametrize(
    "change",
    [{"kind": "chess"}, {"about": {}}, {"steps": [[0, 0, "Ann", "seated"]]}, {"steps": [[0]]}, {"steps": 1}],
)
def test_evidence_that_would_break_a_report_is_refused(here, change):
    scripted_lesson(here.store, 1, "1a")
    (fields,) = json.loads(here.export())["evidence"]
    with pytest.raises(BadInput, match="evidence"):
        evidence.read_evidence(fields | change)


@pytest.mark.parametrize("seed", range(6))
def test_rows_written_along_the_way_equal_one_reading_of_the_whole_journal(here, place, seed, monkeypatch):
    rng, there = Random(seed), place()
    monkeypatch.setattr(evidence, "ENTRIES_AT_A_TIME", rng.randint(5, 40))
    setups = fishing("pairs-to-10", "1a", table_size=2), market(traders=6, group="1a")
    school = School(setups[seed % 2], 4, store=here.store, seed=seed)
    school.teacher.does("deal")
    school.teacher.send("start")
    for _ in range(250):
        pupil, luck = rng.choice(school.pupils), rng.random()
        if luck < 0.05:
            action = rng.choice(["seat-bot", "give-back", "remove", "readmit", "skip"])
            school.attend(rng.randint(1, len(school.pupils)), action)
        elif luck < 0.06 and len(school.pupils) < 8:
            school.join()
        elif luck < 0.08:
            school.teacher.send("finish")
            school.teacher.send("configure", setup=rng.choice(setups))
            school.teacher.send("deal")
            school.teacher.send("start")
        elif luck < 0.1:
            school.restart()
        elif luck < 0.15:
            there.take(here.export())
        elif luck < 0.25:
            evidence.catch_up(here.store, [school.code], rng.randint(1, 30))
        elif (game := pupil.view["game"]) and (command := next_command(game, rng)):
            pupil.send(**command)
            school.wait(luck > 0.7)
        else:
            school.wait(2)
    there.take(here.export())
    journal = here.store.read(school.code)
    whole = list(Reading(GAMES, school.code, journal[:2], Cursor(), journal).evidence())
    assert any(step[3] != "seated" for game in whole for step in game.steps)
    for each in here, there:
        rows = each.store.evidence.of_group(OWNER, "1a")
        assert [(row.id, row.about, row.steps) for row in rows] == [(row.id, row.about, row.steps) for row in whole]
    assert there.children("1a") == here.children("1a")
