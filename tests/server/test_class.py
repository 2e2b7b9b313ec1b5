"""A class over real sockets: many moves at once, restarts, a full disk, deleting and expiry."""

import sqlite3
from collections import Counter
from contextlib import closing
from threading import Event
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed

from swapfish.store.days import DAY
from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.cli.running import swapfish
from tests.rooms.classroom.school import swap_steps
from tests.rooms.playing import go_fish, request
from tests.server.browsing import Browser
from tests.server.classes import all_at_once, key_of, said, screen_of, trading_class
from tests.server.serving import hosting, serving


def steps_of(*pair):
    stand_ins = [SimpleNamespace(line=line, screen=screen_of(line)) for line in pair]
    return [(pupil.line, command) for pupil, command in swap_steps(*stand_ins)]


def hand(line):
    line.beat()
    return Counter(screen_of(line)["market"]["hand"])


def test_twenty_pairs_swap_at_once_and_all_succeed(url):
    with trading_class(url, 40) as (teacher, lines):
        before = [hand(line) for line in lines]
        pairs = [steps_of(*lines[first : first + 2]) for first in range(0, 40, 2)]
        for steps in zip(*pairs, strict=True):
            assert all_at_once(steps) == [None] * 20
        for steps, first in zip(pairs, range(0, 40, 2), strict=True):
            gets, gives = Counter([steps[1][1]["word"]]), Counter([steps[3][1]["word"]])
            assert hand(lines[first]) == before[first] + gets - gives
            assert hand(lines[first + 1]) == before[first + 1] + gives - gets
        assert [row["swaps"] for row in teacher.look()["pupils"]] == [1] * 40


def test_of_two_claims_on_one_card_one_wins_and_the_other_is_told_why(url):
    with trading_class(url, 8) as (_, lines):
        holder = next(line for line in lines if 1 in hand(line).values())
        word = next(word for word, count in hand(holder).items() if count == 1)
        rivals = [line for line in lines if line is not holder][:2]
        refusals = all_at_once([steps_of(rival, holder)[0] for rival in rivals])
        assert sorted(refusals, key=str) == [None, "busy"]
        winner, seat = rivals[refusals.index(None)], screen_of(holder)["market"]["seat"]
        assert said(winner, kind="want", seat=screen_of(winner)["market"]["seat"], word=word) is None
        assert said(holder, kind="answer", seat=seat, reply="ok") is None
        assert said(holder, kind="want", seat=seat, word=word) is None
        assert said(winner, kind="answer", seat=screen_of(winner)["market"]["seat"], reply="no-thanks") is None
        assert screen_of(winner)["talk"]["gets"] == [word]


def test_a_command_counts_once_by_socket_by_post_and_after_a_restart(tmp_path):
    with serving(tmp_path) as url, trading_class(url, 2) as (teacher, lines):
        greeting, wanting = (request(command) for _, command in steps_of(*lines)[:2])
        for message in greeting, greeting, wanting, wanting:
            lines[0].send(message)
            assert lines[0].answer(message)["refusal"] is None
        view = lines[0].view
    with serving(tmp_path) as url, Browser(url, teacher.code, key_of(0), "pupil") as pupil:
        assert [pupil.command(each).json()["refusal"] for each in (greeting, wanting)] == [None, None]
        assert pupil.look() == view
        assert len(view["game"]["screen"]["talk"]["lines"]) == 1


def test_a_full_disk_refuses_the_move_keeps_the_game_and_shows_in_the_health_route(url, store, caplog):
    with trading_class(url, 2) as (teacher, lines):
        assert teacher.get("health").json() == {"status": "ok"}
        store._database.execute("PRAGMA max_page_count = 1")
        more, added = {"kind": "add-time", "seconds": 1}, 0
        while (answer := teacher.command(request(more))).status_code == 200:
            added += 1
        assert (answer.status_code, answer.json()["code"]) == (503, "not-saved")
        greeting = request(steps_of(*lines)[0][1])
        lines[0].send(greeting)
        assert lines[0].answer(greeting)["trouble"]["code"] == "not-saved"
        lines[1].beat()
        assert screen_of(lines[0])["talk"] is screen_of(lines[1])["talk"] is None
        assert teacher.look()["market"]["screen"]["closes_at"] == 300_000 + 1000 * added
        assert teacher.get("health").status_code == 503

        store._database.execute("PRAGMA max_page_count = 1000000")
        assert teacher.get("health").status_code == 200
        lines[0].send(greeting)
        assert lines[0].answer(greeting) == {"id": greeting["id"], "refusal": None, "trouble": None}
        assert screen_of(lines[0])["talk"]["partner"] == 1


def test_only_the_teacher_deletes_a_room_and_no_name_stays_on_the_disk(url, tmp_path):
    with trading_class(url, 2) as (teacher, lines), Browser(url, teacher.code, key_of(0), "pupil") as pupil:
        teacher.move({"kind": "rename", "pupil": 1, "name": "Wilhelmina"})
        assert any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())
        assert pupil.delete(pupil.room).json()["code"] == "teachers-only"
        assert pupil.delete(pupil.room, params={"as": "teacher"}).status_code == 404
        teacher.delete(teacher.room).raise_for_status()
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            while True:
                lines[0].hear()
        assert (pupil.get(pupil.room).json()["code"], teacher.get("api/classes").json()) == ("no-class", [])
        assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())


class Watched(SqliteStore):
    def delete(self, code):
        super().delete(code)
        self.deleted.set()


def test_an_old_class_expires_leaving_its_progress_and_nothing_else_does(tmp_path, time):
    with closing(Watched(tmp_path)) as store:
        store.deleted = Event()
        with hosting(store, lambda: time.now) as url, Browser(url) as home:
            home.open(go_fish())
            home.post("api/calls/keep-group", json={"id": "4b", "name": "4B"})
            with trading_class(url, 2, group="4b") as (old, lines):
                assert all(said(line, **command) is None for line, command in steps_of(*lines))
            time.step(2 * DAY)
            with trading_class(url, 2) as (recent, _):
                assert [each["code"] for each in recent.get("api/classes").json()] == [recent.code, old.code]
        for _ in range(30):
            time.step(DAY)
            store.days.note(time.now)
        with hosting(store, lambda: time.now, seed=1) as url, Browser(url, home.code) as home:
            assert store.deleted.wait(60)
            assert [each["code"] for each in home.get("api/classes").json()] == [recent.code]
            assert not home.look()["over"]
            report = home.post("api/calls/group-report", json={"id": "4b"}).json()["result"]["report"]
            assert [child["learning"]["swaps"] for child in report["children"]] == [1, 1]


def test_a_backup_of_a_running_server_restores_its_games(url, tmp_path, tmp_path_factory):
    restored = tmp_path_factory.mktemp("restored")
    with trading_class(url, 2) as (teacher, lines):
        assert swapfish("backup", "--data", tmp_path, "-o", restored / FILE_NAME)[0] == 0
    assert [file.name for file in restored.iterdir()] == [FILE_NAME]
    with serving(restored) as again, Browser(again, teacher.code, key_of(0), "pupil") as pupil:
        assert pupil.look() == lines[0].view


def test_a_backup_that_cannot_be_made_says_why_and_spoils_nothing(store, tmp_path, tmp_path_factory):
    empty, last = tmp_path_factory.mktemp("empty"), tmp_path / "last"
    last.write_text("yesterday's")
    with closing(sqlite3.connect(empty / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name)")
    for data, target, cause in [
        (tmp_path / "none", last, "there are no saved games"),
        (empty, last, "not a sound Swapfish database"),
        (tmp_path, tmp_path / FILE_NAME, "is part of the saved games"),
        (tmp_path, tmp_path / "none" / "backup", "no such file"),
        (tmp_path, empty, "is a folder"),
    ]:
        status, _, error = swapfish("backup", "--data", data, "-o", target)
        assert (status, cause in error) == (2, True), error
    assert last.read_text() == "yesterday's"


def test_a_slow_bot_moves_from_another_process(tmp_path):
    with serving(tmp_path, speed=20) as url, Browser(url) as browser:
        browser.open(go_fish(None, "expert"))

        def bot_has_asked(view):
            return any(event["kind"] == "asked" and event["seat"] == 1 for event in view["screen"]["events"])

        with browser.line() as line:
            assert bot_has_asked(browser.play(until=bot_has_asked, wait=lambda: Event().wait(0.05) or line.beat()))
