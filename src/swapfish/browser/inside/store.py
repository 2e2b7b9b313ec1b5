"""The server's own store, in a file that the worker copies to the browser's storage."""

from pathlib import Path

from swapfish.rooms.journal import StoreError
from swapfish.store.migrations import STEPS
from swapfish.store.sqlite import SqliteStore


class BrowserStore(SqliteStore):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        # With no log beside it, the one file is whole after every commit, and SQLite notices another tab's pages.
        self._database.execute("PRAGMA journal_mode = MEMORY")

    def check_version(self) -> None:
        if self._database.execute("PRAGMA user_version").fetchone()[0] > len(STEPS):
            raise StoreError("later-format", "another tab has a later Swapfish: reload this one")
