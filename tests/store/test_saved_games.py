"""Every release opens the games that earlier ones saved. Add files to saved/; never change one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swapfish.records import Record
from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.rooms.playing import KEY, Device

SAVED = Path(__file__).parent / "saved"


@pytest.fixture
def first_format(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAVED / "format-1.sql").read_text(encoding="utf-8"))
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def plays_to_its_end(device):
    assert device.code in [game.code for game in device.lobby.unfinished(KEY)]
    device.play()
    return Record.from_json(device.room.record()).replay().game.outcome.over


def test_a_half_played_go_fish_game_of_format_1(first_format):
    device = Device(store=first_format, code="HVJ94P")
    view, table = device.view, device.screen["table"]
    assert (view["game"], view["pace"], table["seat"], table["hand"]) == (2, "slow", 2, [6, 8, 8, 10, 13])
    assert (table["sets"], table["stock_size"]) == ([[[1, 14], [5, 10]], [[7, 7, 1], [12, 3]], [[4, 11]]], 32)
    assert plays_to_its_end(device)


def test_a_half_played_trading_game_of_format_1(first_format):
    device = Device(store=first_format, code="XFH4N2")
    screen = device.screen
    assert (screen["market"]["hand"], screen["talk"]["gives"]) == (["bread", "cookie", "cookie", "milk"], ["bread"])
    assert (screen["closes_at"], device.room.clock.played) == (180000, 10000)
    assert plays_to_its_end(device)
