import pytest

from swapfish.store.sqlite import SqliteStore
from tests.lessons.teaching import Teacher


@pytest.fixture
def teacher(tmp_path):
    store = SqliteStore(tmp_path)
    yield Teacher(store)
    store.close()
