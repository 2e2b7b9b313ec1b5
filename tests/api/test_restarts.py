"""What a restart keeps, whatever the date says. Tabs stand in for starts: they share the server's host and store."""

from contextlib import closing, contextmanager
from random import Random

import pytest

from swapfish.api import KEEP_DAYS
from swapfish.store.days import DAY
from tests.api.tab import Tab
from tests.rooms.playing import trading
from tests.server.browsing import Browser
from tests.server.teaching import Teacher, png


@pytest.fixture
def start(tmp_path, time):
    """Nothing is saved at its end, as when a process is killed."""

    @contextmanager
    def started(after=0):
        time.step(after)
        tab = Tab(tmp_path, lambda: time.now)
        with closing(tab.adapter.store), Teacher(tab) as teacher:
            yield teacher

    return started


@pytest.fixture
def kept(start):
    """Starts so many days later, and gives how many of a class's room and an unused photo are left."""
    with start() as teacher:
        teacher.open({"kind": "class", "game": {"kind": "trading", "minutes": 5, "players": []}})
        photo = teacher.upload(png())

    def left(days):
        with start(days * DAY) as teacher:
            return len(teacher.get("api/classes").json()) + teacher.shows(photo)

    return left


def test_only_days_of_running_count(kept):
    assert [kept(10) for _ in range(KEEP_DAYS + 1)] == [2] * 7 + [1] * (KEEP_DAYS - 7) + [0]


def test_a_wandering_date_deletes_nothing(kept):
    rng, day = Random(0), 0
    for wrong in [40, 0, *(rng.randint(-400, 400) for _ in range(60)), 0]:
        assert kept(wrong - day) == 2
        day = wrong
    assert [kept(1) for _ in range(KEEP_DAYS + 1)][-1] == 0


def test_the_expiry_date_moves_with_the_days_off(start, kept, time):
    def expiry(days):
        with start(days * DAY) as teacher:
            return (teacher.get("api/classes").json()[0]["expires_at"] - opened) // DAY

    opened = time.now
    assert [expiry(0), expiry(1), expiry(1), expiry(41)] == [KEEP_DAYS, KEEP_DAYS, KEEP_DAYS, KEEP_DAYS + 40]


def test_a_countdown_resumes_where_it_was(start, time):
    with start() as teacher, Browser(teacher.tab) as player:
        player.open(trading(minutes=5))
        player.move({"kind": "start"})
        for _ in range(61):
            time.step(1000)
            before = player.get(player.room).json()
    with start(60_000) as teacher:
        after = teacher.get(player.room).json()
    assert (before["clock"], after["version"]) == (61_000, before["version"])
    assert after["clock"] >= 59_000
