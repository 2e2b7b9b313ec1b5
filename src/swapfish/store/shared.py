"""Keeping one process's checkpoint from meeting another's commit.

SQLite before 3.51.3 can then lose commits or damage the file: https://sqlite.org/wal.html#walresetbug. Even one server
has workers that write. A commit may end in a checkpoint, so both hold one lock, which is an empty database's.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# The first release with the fix, and the two older lines that were given it.
_FIXED, _BACKPORTS = (3, 51, 3), {(3, 50): 7, (3, 44): 6}


def needs_lock(version: tuple[int, int, int]) -> bool:
    backport = _BACKPORTS.get(version[:2])
    return version < _FIXED and (backport is None or version[2] < backport)


class SharedConnection(sqlite3.Connection):
    lock: sqlite3.Connection | None = None

    def share(self, file: Path, timeout: float) -> None:
        if needs_lock(sqlite3.sqlite_version_info):
            self.lock = sqlite3.connect(f"{file}-lock", timeout, isolation_level=None, check_same_thread=False)
            self.lock.execute("PRAGMA journal_mode = MEMORY")

    def close(self) -> None:
        super().close()
        if self.lock:
            self.lock.close()


@contextmanager
def alone(database: sqlite3.Connection) -> Iterator[None]:
    if not (isinstance(database, SharedConnection) and database.lock):
        yield
        return
    database.lock.execute("BEGIN IMMEDIATE")
    try:
        yield
    finally:
        database.lock.rollback()


def empty_log(database: sqlite3.Connection) -> None:
    """After a deletion, since the log may still hold children's names."""
    with suppress(sqlite3.Error), alone(database):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
