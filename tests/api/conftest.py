"""The API's contract: a test here that takes a device runs over each adapter."""

from contextlib import closing

import pytest

from tests.api.tab import Tab
from tests.server.conftest import browser, colleague, server_url, teacher, time
from tests.server.conftest import store as server_store

__all__ = ["browser", "colleague", "server_store", "server_url", "teacher", "time"]


@pytest.fixture(params=["server", "site"])
def edition(request):
    return request.param


@pytest.fixture
def tab(tmp_path, time):
    tab = Tab(tmp_path, lambda: time.now)
    with closing(tab.adapter.store):
        yield tab


@pytest.fixture
def store(edition, request):
    return (
        request.getfixturevalue("server_store") if edition == "server" else request.getfixturevalue("tab").adapter.store
    )


@pytest.fixture
def url(edition, store, request):
    return request.getfixturevalue("server_url" if edition == "server" else "tab")
