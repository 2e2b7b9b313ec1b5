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


def migrate(database: sqlite3.Connection) -> None:
    """Bring the layout up to date, inside the caller's transaction."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(STEPS):
        raise StoreError("later-format", "it was written by a later Swapfish, so upgrade")
    for step in STEPS[version:]:
        for statement in step:
            database.execute(statement)
    # Written even when unchanged, so that a read-only database is found out before the first move.
    database.execute(f"PRAGMA user_version = {len(STEPS)}")
