"""Work follows the request, not the history. These count entries and statements; `scripts/bench growth` times them."""

import asyncio
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from swapfish.api import upkeep
from swapfish.api.host import Host
from swapfish.rooms import replaying
from swapfish.rooms.checkpoints import CHECKPOINT_AFTER
from swapfish.rooms.lobby import device_of
from swapfish.server.runtime import ServerRuntime
from swapfish.store.sqlite import SqliteStore
from tests.api.tab import Tab
from tests.rooms.classroom.school import School, fishing
from tests.rooms.playing import KEY, Device, go_fish, trading
from tests.server.browsing import Browser

OWNER = device_of(KEY)


@pytest.fixture
def replays(monkeypatch):
    """How many entries each step has replayed."""
    counts, replayed = [], replaying.replayed

    def counting(catalog, stored, *rest):
        counts.append(len(stored))
        return replayed(catalog, stored, *rest)

    monkeypatch.setattr(replaying, "replayed", counting)
    return counts


@pytest.fixture(scope="module")
def one_game():
    """The journal of a room whose second game has just been dealt."""
    device = Device(go_fish(preset="pairs-to-5"))
    device.play()
    device.send("again")
    return device.journal


def long_journal(one_game, entries):
    """The same game again and again, with the last just dealt."""
    opened, *game, _ = one_game
    return [opened, *game * (1 + entries // len(game)), game[0]]


def host_of(store, time):
    return Host(store, ServerRuntime(store.folder), Random(0), lambda: time.now)


def test_the_home_page_replays_nothing_and_says_how_far_each_game_has_got(browser, time, replays):
    browser.open(go_fish(preset="pairs-to-5"))
    browser.play(wait=time.step)
    browser.move({"kind": "again"})
    view = browser.play(until=lambda view: len(view["screen"]["table"]["sets"][0]) == 2, wait=time.step)
    sets, fishing_room = view["screen"]["table"]["sets"], browser.code
    browser.open(go_fish())
    browser.move({"kind": "finish"})
    time.now += 1
    browser.open(trading())
    replays.clear()
    market, pond = browser.get("api/rooms").json()
    assert (market["played_at"], market["how_far"]) == (time.now, {"game": 1, "percent": 0, "made": 0})
    assert (pond["code"], pond["how_far"]["game"], pond["how_far"]["made"]) == (fishing_room, 2, 2)
    assert pond["how_far"]["percent"] >= 100 * 2 * sum(map(len, sets)) // len(view["screen"]["table"]["deck"])
    assert replays == []


def test_a_room_with_no_row_is_listed_at_once_and_gets_one(tab, one_game, replays):
    tab.adapter.store.create("CCCCCC", OWNER, one_game)
    tab.adapter.store.create("DDDDDD", OWNER, one_game[:-1])
    with Browser(tab) as browser:
        assert [(each["code"], each["how_far"]) for each in browser.get("api/rooms").json()] == [("CCCCCC", None)]
        replays.clear()
        assert browser.get("api/rooms").json()[0]["how_far"] == {"game": 2, "percent": 0, "made": 0}
    assert replays == []


def test_a_long_room_is_replayed_once_and_then_read_from_its_checkpoint(tmp_path, time, one_game, replays):
    journal, views = long_journal(one_game, CHECKPOINT_AFTER), []
    with closing(SqliteStore(tmp_path, journal_mode="MEMORY")) as store:
        store.create("CCCCCC", OWNER, journal)
    for expected in len(journal), 0:
        replays.clear()
        tab = Tab(tmp_path, lambda: time.now)
        with closing(tab.adapter.store), Browser(tab, "CCCCCC") as browser:
            views.append(browser.look())
        assert sum(replays) == expected
    assert views[0] == views[1]


def test_a_room_in_play_gets_checkpoints(browser, store, time, monkeypatch):
    monkeypatch.setattr("swapfish.api.host.CHECKPOINT_AT_REST_AFTER", 5)
    monkeypatch.setattr("swapfish.api.host.CHECKPOINT_AFTER", 5)
    browser.open(go_fish())
    with closing(SqliteStore(store.folder, in_use=True, journal_mode="MEMORY" if browser.tab else "WAL")) as other:
        browser.play(until=lambda _: other.checkpoint(browser.code), wait=time.step)
        assert Device(store=other, code=browser.code).room.checkpointed >= 5


def test_other_rooms_get_a_turn_after_each_short_step_however_many_are_loading(server_store, time, one_game, replays):
    codes, between_turns = ("CCCCCC", "DDDDDD", "FFFFFF"), []
    journal = long_journal(one_game, 200)
    for code in codes:
        server_store.create(code, OWNER, journal)

    async def run():
        loader = host_of(server_store, time).loader
        arriving = asyncio.gather(*(loader.admit(code, OWNER, "player") for code in codes * 5))
        while not arriving.done():
            await asyncio.sleep(0)
            between_turns.append(sum(replays))
            replays.clear()
        return await arriving

    assert len({room for room, _ in asyncio.run(run())}) == len(codes)
    assert (sum(between_turns), max(between_turns)) == (len(codes) * len(journal), replaying.ENTRIES_A_STEP)


def test_a_class_with_no_checkpoint_is_read_from_its_last_reset(server_store, replays, monkeypatch):
    monkeypatch.setattr(replaying, "ENTRIES_SEARCHED_A_STEP", 2)
    school = School(fishing(), 4, store=server_store)
    before = server_store.length(school.code)
    school.teacher.does("next-class")
    for _ in range(3):
        school.join()
    state = school.room.state
    school.restart()
    replays.clear()
    assert (school.room.state, sum(replays)) == (state, server_store.length(school.code) - before)


def test_handing_a_room_over_drops_its_checkpoint(server_store):
    school = School(fishing(), 2, store=server_store)
    school.lobby.keep_checkpoint(school.room)
    server_store.owners.hand_over(OWNER, taker := "0" * len(OWNER))
    school.restart()
    assert school.lobby.admit(school.code, taker, "teacher")[0].owner == taker


@pytest.mark.parametrize("crashing", [False, True])
def test_a_long_room_is_deleted_unread_and_its_games_still_count(
    tmp_path, tab, one_game, replays, monkeypatch, crashing
):
    monkeypatch.setattr(upkeep, "ERASED_WHILE_WAITING", 20)
    monkeypatch.setattr("swapfish.store.sqlite.ENTRIES_ERASED_A_STEP", 20)
    store, journal = tab.adapter.store, long_journal(one_game, 100)
    tab.run("tick")
    store.create("CCCCCC", OWNER, journal)
    assert tab.adapter.fetch("DELETE", "api/rooms/CCCCCC", KEY, b"")[0] == 200
    assert (store.length("CCCCCC"), replays) == (len(journal), [])
    assert tab.adapter.fetch("GET", "api/rooms/CCCCCC", KEY, b"")[0] == 404
    assert (store.unfinished(OWNER), store.lengths(OWNER), store.is_taken("CCCCCC")) == ([], {}, True)
    after = Tab(tmp_path, tab.now) if crashing else tab
    after.run("tick")
    assert (store.length("CCCCCC"), store.is_taken("CCCCCC")) == (0, False)
    if crashing:
        after.adapter.store.close()
        tab.run("tick")
    assert len(store.evidence.of_group(OWNER, "home")) == sum(each["fact"]["kind"] == "dealt" for each in journal)


def deck(name):
    return "decks", {"id": name, "deck": {"format": 1, "name": name, "words": [{"word": name, "spoken": name}]}}


def saved_class(name):
    group = {"format": 1, "id": name, "name": name, "members": []}
    return "keepsakes", {"kind": "group", "name": name, "document": group}


@pytest.mark.parametrize("thing", [deck, saved_class])
def test_each_thing_that_is_imported_costs_as_many_statements_as_the_last(tab, thing):
    store, statements, counts = tab.adapter.store, [], []
    store._database.set_trace_callback(statements.append)
    for count in 1, 2, 4, 22:
        things = [thing(f"thing{number}") for number in range(count)]
        file = {"kind": "swapfish-saved", "format": 1, "games": [], "decks": [], "keepsakes": [], "photos": []}
        statements.clear()
        with Browser(tab, key=f"{KEY}-{count}") as browser:
            answer = browser.post("api/saved", json=file | {things[0][0]: [fields for _, fields in things]}).json()
        assert [each["result"] for each in answer["imported"]["things"]] == ["added"] * count
        counts.append(len(statements))
    assert counts[3] - counts[1] == 10 * (counts[2] - counts[1])


def test_a_report_on_games_that_were_never_counted_is_no_one_long_job(tab, one_game, monkeypatch):
    monkeypatch.setattr("swapfish.api.evidence.ENTRIES_A_JOB", 40)
    store, runtime, read = tab.adapter.store, tab.adapter._runtime, [0]
    store.create("CCCCCC", OWNER, journal := long_journal(one_game, 100))

    async def with_store(job, *arguments):
        result = job(store, *arguments)
        read.append(store.evidence.cursor("CCCCCC").length)
        return result

    monkeypatch.setattr(runtime, "with_store", with_store)
    with Browser(tab) as browser:
        assert browser.post("api/calls/group-report", json={"id": "home"}).json()["result"]["report"]["children"]
    assert (read[-1], max(after - before for before, after in pairwise(read))) == (len(journal), 40)
