import asyncio
import errno
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from swapfish.api import quota
from swapfish.api.context import Context
from swapfish.api.gate import UNLIMITED
from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.printing import typeset
from swapfish.printing.gofish import go_fish_job
from swapfish.printing.options import GoFishKit
from swapfish.server import fair_queue, uploads
from swapfish.store import shared
from swapfish.store.sqlite import SqliteStore
from swapfish.store.transactions import transaction
from tests.core.refusals import bad_input
from tests.rooms.playing import OTHER_KEY, go_fish
from tests.server.serving import hosting
from tests.server.teaching import Teacher, deck, granted, png, refused, words

DOING = Problem.of(Reason.PLANNING)
MARKS = "a" + "\u0323\u0301" * 40_000


def served(askers):
    """The order in which those who all ask at once get their turn, and the codes of the refusals."""
    line, order = fair_queue.FairQueue(), []

    async def ask(who):
        fair_queue.asker.set(who)
        async with line.take(DOING):
            order.append(who)
            await asyncio.sleep(0)

    async def everyone():
        return await asyncio.gather(*map(ask, askers), return_exceptions=True)

    codes = [each.code for each in asyncio.run(everyone()) if each]
    assert not line._lines
    return order, codes


def test_one_keys_many_jobs_put_another_key_behind_one_of_them():
    order, codes = served([("school", "greedy")] * 55 + [("school", "teacher")])
    assert (order.index(("school", "teacher")), codes) == (1, ["busy"] * 5)


def test_one_address_gains_nothing_by_many_keys():
    order, codes = served([("elsewhere", str(key)) for key in range(205)] + [("school", "teacher")])
    assert (order.index(("school", "teacher")), codes) == (1, ["busy"] * 5)


def test_long_words_and_names_are_refused_or_left_alone(teacher):
    assert "80,001 characters" in teacher.post("api/words/match", json=[MARKS]).json()["message"]
    assert teacher.post("api/words/match", json=[MARKS[:999]]).json()[0]["picture"] is None
    assert "the limit is 100" in refused(teacher.post("api/decks/combine", json=[words(1, word=MARKS[:999])]))
    for setup in go_fish() | {"group": "x" * 101}, go_fish() | {"players": [{"animal": "fox", "name": "x" * 101}]}:
        assert "101 characters" in refused(teacher.post("api/rooms", json=setup))
    assert "broken character" in refused(teacher.post("api/calls/document", content='{"kind":"deck","name":"\\ud800"}'))


def test_json_that_would_swell_in_memory_is_refused_unparsed(teacher):
    crowd = b"{}," * 200_000 + b"{}]}"
    for path, kind in ("saved", "swapfish-saved"), ("lists", "swapfish-deck"), ("plans", ""):
        start = f'{{"kind": "{kind}", "format": 1, "games": ['.encode()
        assert "crowded" in refused(teacher.post(f"api/{path}", content=start + crowd))
    assert "200,000 values" in refused(teacher.post("api/plans", json={"words": [0] * 200_000}))


def test_large_uploads_are_answered_one_at_a_time_and_small_ones_pass_them(teacher, colleague, monkeypatch):
    inside, most, json_of = set(), [], Context.json

    async def slowly(context, request):
        value = await json_of(context, request)
        inside.add(id(request))
        await asyncio.sleep(0.1)
        most.append(len(inside))
        inside.remove(id(request))
        return value

    monkeypatch.setattr(Context, "json", slowly)
    for padding, together in (uploads.LARGE, False), (0, True):
        most.clear()
        body = json.dumps(["egg"]) + " " * padding
        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(
                lambda who, body=body: who.post("api/words/match", content=body), [teacher, colleague] * 4
            )
            assert {each.json()[0]["picture"] is None for each in answers} == {False}
        assert (max(most) > 1) == together


def test_uploads_may_take_only_so_much_disk(teacher, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_ON_DISK", 400_000)
    assert refused(teacher.post("api/plans", content=b" " * 400_001)).startswith("busy")
    for _ in range(2):
        assert refused(teacher.post("api/plans", content=b" " * 399_999)).startswith("malformed")


@pytest.mark.parametrize(("limit", "others_may_save"), [("key_quota", True), ("quota", False)])
def test_at_a_quota_nothing_new_is_kept_but_games_go_on(store, time, monkeypatch, limit, others_may_save):
    monkeypatch.setattr(quota, "MEASURED_EVERY", 0)
    with (
        hosting(store, lambda: time.now, limits=replace(UNLIMITED, **{limit: 1})) as url,
        Teacher(url) as teacher,
        Teacher(url, key=OTHER_KEY) as colleague,
    ):
        teacher.open(go_fish(None, None))
        long = [each | {"hint": "h" * 200} for each in words(2_000)]
        for name in "ab":
            granted(teacher.save({"id": name, "name": name, "words": long}))
        exported = teacher.get("api/saved").content
        for answer in (
            teacher.save(deck()),
            teacher.post("api/photos", content=png()),
            teacher.post("api/saved", content=exported),
        ):
            assert refused(answer).startswith("quota")
        assert teacher.post("api/rooms", json=go_fish()).json()["code"] == "quota"
        assert (colleague.save(deck()).json()["refusal"] is None) == others_may_save

        teacher.play()
        assert len(teacher.decks) == 2
        granted(teacher.delete("api/decks/a"))
        granted(teacher.save(deck()))


def test_a_kit_on_a_full_disk_names_the_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(typeset.Path, "write_bytes", full)
    with bad_input("no-disk-space", "making the kit needs room on the disk"):
        typeset.pdf_of(go_fish_job(GoFishKit()))


def test_only_sqlite_with_the_wal_reset_fault_needs_the_lock():
    faulty, fixed = (
        [(3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 50, 6), (3, 51, 2)],
        [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)],
    )
    assert [shared.needs_lock(each) for each in faulty + fixed] == [True] * 5 + [False] * 4


def test_a_checkpoint_and_another_connections_commit_never_meet(tmp_path, monkeypatch):
    monkeypatch.setattr(shared, "needs_lock", lambda version: True)
    with closing(SqliteStore(tmp_path)) as server, closing(SqliteStore(tmp_path, in_use=True)) as worker:
        worker._database.lock.execute("PRAGMA busy_timeout = 0")
        ran = []
        worker._database.set_trace_callback(ran.append)
        with transaction(server._database):
            shared.empty_log(worker._database)
        with shared.alone(server._database), pytest.raises(sqlite3.OperationalError), transaction(worker._database):
            pass
        assert ran == []
        shared.empty_log(worker._database)
        assert ran == ["PRAGMA wal_checkpoint(TRUNCATE)"]
