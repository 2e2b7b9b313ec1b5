import sqlite3
from contextlib import closing

import pytest

from swapfish import BadInput
from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.rooms.playing import Device, go_fish, next_command


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)


def test_every_acknowledged_move_can_already_be_read_by_another_connection(store, tmp_path):
    device = Device(go_fish(), store=store)
    with closing(SqliteStore(tmp_path)) as other:
        for view in device.steps():
            assert Device(store=other, code=device.code).view == view
    assert store._database.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_a_full_disk_refuses_the_move_and_keeps_the_game(store):
    device, seen = Device(go_fish(None, None, preset="uno"), store=store), []
    store._database.execute("PRAGMA max_page_count = 1")  # SQLite takes this as the present size
    with pytest.raises(StoreError, match=r"could not be saved.*full"):
        seen.extend(device.steps())
    assert device.view == device.reopened().view == seen[-1]
    store._database.execute("PRAGMA max_page_count = 10000")
    assert device.send(**next_command(seen[-1], device.rng)) is None
    assert device.play() == device.reopened().view


def test_a_write_is_whole_or_absent(store):
    store._database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError):
        store.create("ROOM", "owner", [{"at": 1}, {"at": 2, "padding": "x" * 50_000}])
    assert (store.owner("ROOM"), store.read("ROOM")) == (None, [])


@pytest.mark.parametrize("start", [1, 3])
def test_entries_are_added_only_at_the_end(store, start):
    store.create("ROOM", "owner", [{"at": 1}, {"at": 2}])
    with pytest.raises(StoreError, match="another Swapfish"):
        store.append("ROOM", start, [{"at": 3}])
    assert store.read("ROOM") == [{"at": 1}, {"at": 2}]


def test_an_owners_rooms_are_listed_the_last_played_first(store):
    for at, (code, owner) in enumerate([("A", "me"), ("B", "me"), ("C", "me"), ("D", "you")]):
        store.create(code, owner, [{"at": at}])
    store.append("A", 1, [{"at": 9}])
    assert [room.code for room in store.unfinished("me")] == ["A", "C", "B"]


@pytest.mark.parametrize("damage", ["DELETE FROM journal", "UPDATE journal SET entry = '{'"])
def test_a_journal_with_a_lost_or_broken_entry_is_not_read(store, tmp_path, damage):
    store.create("ROOM", "owner", [{"at": 1}, {"at": 2}, {"at": 3}])
    run_sql(tmp_path, f"{damage} WHERE number = 1")
    with pytest.raises(StoreError, match="could not be read"):
        store.read("ROOM")


def overwrite_last_page(folder):
    file = folder / FILE_NAME
    file.write_bytes(file.read_bytes()[:-4096] + b"\xaa" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (overwrite_last_page, "damaged"),
        (lambda folder: run_sql(folder, "DROP TABLE journal"), "damaged"),
        (lambda folder: run_sql(folder, "PRAGMA journal_mode = DELETE; PRAGMA user_version = 0"), "not a Swapfish"),
        (lambda folder: run_sql(folder, "PRAGMA journal_mode = DELETE; PRAGMA user_version = 999"), "later Swapfish"),
    ],
    ids=["a bad page", "a lost table", "another program's", "later"],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_as_it_is(tmp_path, spoil, cause):
    with closing(SqliteStore(tmp_path)) as store:
        Device(go_fish(), store=store)
    spoil(tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(BadInput, match=cause):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before
