"""The database's layout. Add a step to change it; never edit one that has been released."""

import sqlite3

from swapfish.rooms.journal import StoreError

STEPS = (
    (
        "CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL)",
        "CREATE INDEX rooms_by_owner ON rooms (owner, played_at)",
        """CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID""",
    ),
)


def check(database: sqlite3.Connection) -> None:
    """Refuse a database that is damaged, another program's, or from a later release."""
    version = _version(database)
    if version > len(STEPS):
        raise StoreError("later-format", "they were saved by a later Swapfish, so upgrade to open them")
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    ours = {"rooms", "journal"} <= tables if version > 0 else version == 0 and not tables
    if not ours or database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("not a sound Swapfish database")


def migrate(database: sqlite3.Connection) -> None:
    """Bring the layout up to date, inside the caller's transaction."""
    for step in STEPS[_version(database) :]:
        for statement in step:
            database.execute(statement)
    # Written even when unchanged, so that a read-only database is found out before the first move.
    database.execute(f"PRAGMA user_version = {len(STEPS)}")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
