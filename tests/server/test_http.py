"""What only the server's adapter does. `tests/api` has what both editions answer."""

import socket
from time import sleep

import pytest
from websockets import ConnectionClosed, InvalidStatus

from swapfish.api.upkeep import UNUSED_PHOTO_DAYS
from swapfish.records import Record
from swapfish.store.days import DAY
from tests.rooms.playing import go_fish, trading
from tests.server.browsing import Browser
from tests.server.serving import serving
from tests.server.teaching import Teacher, png, refused


def test_a_socket_to_no_route_is_refused(browser):
    with pytest.raises(InvalidStatus, match="403"), browser.socket("api/nothing"):
        pass


@pytest.mark.parametrize("setup", [go_fish(), trading()], ids=["go-fish", "trading"])
def test_a_game_against_bots_is_finished_by_polling_alone(setup, tmp_path):
    with serving(tmp_path, speed=100) as url, Browser(url) as browser:
        browser.open(setup)
        assert [game["code"] for game in browser.get("api/rooms").json()] == [browser.code]
        assert browser.get(f"{browser.room}/record").status_code == 409
        browser.play(wait=lambda: sleep(0.02))
        record = browser.get(f"{browser.room}/record")
        assert Record.from_json(record.json()).replay().game.outcome.over
        assert record.headers["Cache-Control"] == "no-store"
        assert browser.get("api/rooms").json() == []


def test_a_request_that_breaks_off_leaves_no_traceback(browser):
    with socket.create_connection((browser.base_url.host, browser.base_url.port)) as connection:
        connection.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: here\r\nContent-Length: 99\r\n\r\n{")
        browser.get("api/rooms")  # by now the server is waiting for the rest
    for _ in range(2):
        assert browser.get("api/rooms").json() == []


def test_two_servers_on_one_folder_never_overwrite_each_other(browser, tmp_path):
    browser.open(trading())
    browser.look()
    with serving(tmp_path) as url, Browser(url, browser.code) as second:
        second.move({"kind": "pace", "pace": "slow"})
    assert browser.command({"id": "1", "command": {"kind": "finish"}}).json()["code"] == "overtaken"
    view = browser.command({"id": "1", "command": {"kind": "finish"}}).json()["update"]["view"]
    assert (view["pace"], view["over"]) == ("slow", True)


def test_a_server_tidies_when_it_starts(store, tmp_path):
    old = store.photos.add_photo("owner", b"jpeg", now=0)
    for day in range(1, UNUSED_PHOTO_DAYS + 1):
        store.days.note(day * DAY)
    with serving(tmp_path) as url, Teacher(url) as teacher:
        assert not teacher.shows(old)


def test_a_socket_whose_first_message_is_not_text_is_closed(browser):
    browser.open(go_fish())
    with browser.socket() as line:
        line.send(b"\xff")
        with pytest.raises(ConnectionClosed):
            line.recv(timeout=30)


def test_an_upload_is_redrawn_and_only_ever_taken_for_a_jpeg(teacher):
    shown = teacher.get(f"photos/{teacher.upload(png())}.jpg")
    assert (shown.content[:2], shown.headers["X-Content-Type-Options"]) == (b"\xff\xd8", "nosniff")
    assert refused(teacher.post("api/photos", content=b"apple, egg")).startswith("not-a-picture")
