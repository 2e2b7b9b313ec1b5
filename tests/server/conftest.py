import logging
from contextlib import closing

import pytest

from swapfish.store.sqlite import SqliteStore
from tests.rooms.playing import OTHER_KEY
from tests.server.browsing import Browser
from tests.server.serving import hosting
from tests.server.teaching import Teacher


class Time:
    """The server's time, which moves only when a test moves it."""

    now = 1_800_000_000_000

    def step(self, milliseconds=2000):
        self.now += milliseconds


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


@pytest.fixture
def server_url(store, time):
    """A server whose every logged traceback fails the test."""
    log, kept = logging.getLogger("uvicorn.error"), []
    with hosting(store, lambda: time.now) as url:
        log.addFilter(kept.append)
        yield url
    log.removeFilter(kept.append)
    assert [record.exc_info for record in kept if record.exc_info] == []


@pytest.fixture
def url(server_url):
    return server_url


@pytest.fixture
def browser(url):
    with Browser(url) as browser:
        yield browser


@pytest.fixture
def teacher(url):
    with Teacher(url) as teacher:
        yield teacher


@pytest.fixture
def colleague(url):
    with Teacher(url, key=OTHER_KEY) as colleague:
        yield colleague
