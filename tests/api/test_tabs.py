"""Two tabs of the site, each with a Python of its own, on one database."""

from contextlib import closing

import pytest
from websockets import ConnectionClosed

from swapfish.store.migrations import STEPS
from tests.api.tab import Tab
from tests.rooms.playing import go_fish, request
from tests.server.browsing import Browser


def test_a_tab_follows_a_move_made_in_another_and_plays_on(tab, tmp_path, time):
    other = Tab(tmp_path, lambda: time.now)
    with closing(other.adapter.store), Browser(tab) as first, Browser(other) as second:
        first.open(go_fish(None, None))
        second.code = first.code
        with first.line() as line:
            second.move({"kind": "pace", "pace": "slow"})
            tab.run("catch_up")
            assert line.hear()["pace"] == "slow"
            line.send(message := request({"kind": "pace", "pace": "quick"}))
            assert (line.answer(message)["trouble"], line.view["pace"]) == (None, "quick")


def test_a_tab_writes_nothing_once_a_later_release_has_the_database(tab):
    with Browser(tab) as browser:
        browser.open(go_fish())
        with browser.line() as line:
            tab.adapter.store._database.execute(f"PRAGMA user_version = {len(STEPS) + 1}")
            tab.run("catch_up")
            with pytest.raises(ConnectionClosed):
                line.hear()
        assert browser.post("api/rooms", json=go_fish()).json()["code"] == "later-format"
        assert len(tab.adapter.store._rows("SELECT code FROM rooms")) == 1
