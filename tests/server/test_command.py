"""`swapfish serve`, as a process."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.platforms import WINDOWS, posix_files, posix_signals
from tests.rooms.playing import go_fish, next_command, request, trading
from tests.server.browsing import Browser
from tests.server.serving import SWAPFISH, running


def refusal(data, port=0):
    command = [*SWAPFISH, "--no-browser", "--port", str(port), "--data", data]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("swapfish: ")
    assert "Traceback" not in result.stderr
    return result.stderr


def test_both_games_resume_after_the_process_is_killed_and_a_retry_counts_once(tmp_path):
    with running("--data", tmp_path) as server, Browser(server.url) as pond, Browser(server.url) as market:
        pond.open(go_fish(None, None))
        asking = pond.play(until=lambda view: view["event_count"] > 8 and view["screen"]["task"] == "ask")
        market.open(trading(1, minutes=60))
        market.move({"kind": "start"})
        market.move({"kind": "meet", "seat": 0, "partner": 1})
        talking, last = market.look(), request(next_command(asking, pond.rng))
        answer = pond.command(last).json()
        server.process.kill()
    with running("--data", tmp_path) as server:
        with Browser(server.url, pond.code) as pond:
            assert pond.look() == answer["update"]["view"] != asking
            retry = pond.command(last).json()
            assert (retry["refusal"], retry["update"]["version"]) == (None, answer["update"]["version"])
            pond.play()
        with Browser(server.url, market.code) as market:
            assert market.look() == talking


@posix_signals
def test_ctrl_c_stops_quietly_with_a_socket_open(tmp_path):
    with running("--data", tmp_path, stderr=subprocess.PIPE) as server, Browser(server.url) as browser:
        browser.open(go_fish())
        with browser.socket() as watching:
            watching.send(browser.key)
            watching.recv(timeout=30)
            server.process.send_signal(signal.SIGINT)
            assert (server.process.wait(30), server.process.stderr.read()) == (0, "")


@pytest.mark.parametrize("opens", [True, False])
@posix_files
def test_the_browser_is_opened_at_the_address_unless_told_not_to(opens, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    with running("--data", tmp_path, browser=opens, env=os.environ | {"BROWSER": str(browser)}) as server:
        with Browser(server.url) as visitor:
            assert visitor.get("api/rooms").json() == []
        if not opens:
            server.process.terminate()
        opened = next((line for line in server.process.stdout if line.startswith("opened")), None)
        key = (tmp_path / "starter-key").read_text()
    assert opened == (f"opened {server.url}#/starter/{key}\n" if opens else None)


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is already in use" in refusal(tmp_path, port)


def test_a_data_folder_that_cannot_be_made_or_written_in(tmp_path):
    (tmp_path / "file").touch()
    assert "it is a file, not a folder. Choose another folder with --data" in refusal(tmp_path / "file")
    assert ("cannot keep games" if WINDOWS else "not a directory") in refusal(tmp_path / "file" / "below")
    # Permissions do not stop root, but nobody can write a file where a folder is.
    (tmp_path / FILE_NAME).mkdir()
    assert "cannot be written there" in refusal(tmp_path)


@posix_files
def test_a_read_only_data_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("read-only")
    folder.chmod(0o555)
    # Root gives up its rights once it is inside the folder and has loaded the code.
    program = (
        "import os, swapfish.cli, swapfish.server.server, platformdirs, zoneinfo, importlib.metadata; "
        "os.geteuid() or os.seteuid(65534); "
        "swapfish.cli.main(['--no-browser', '--port', '0', '--data', '.'])"
    )
    result = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith(f"swapfish: cannot keep games in .: {FILE_NAME} cannot be written there")


def test_a_damaged_database(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database\n" * 100)
    assert "is damaged" in refusal(tmp_path)


def test_a_database_from_a_later_release(tmp_path):
    SqliteStore(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 999")
    assert "a later Swapfish" in refusal(tmp_path)
