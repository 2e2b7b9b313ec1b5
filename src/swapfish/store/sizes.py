"""How many bytes are stored."""

import sqlite3
from contextlib import closing
from pathlib import Path

from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading

_OWNED = """SELECT
    (SELECT total(length(entry)) FROM live_rooms JOIN journal ON room = code WHERE owner = ?1)
    + (SELECT total(length(content)) FROM documents WHERE owner = ?1)
    + (SELECT total(length(jpeg)) FROM photos JOIN jpegs ON photo = name WHERE owner = ?1)
    + (SELECT total(length(about) + length(steps)) FROM evidence WHERE owner = ?1)"""


def size_of_all(database: sqlite3.Connection) -> int:
    """Without the pages that deleting has freed."""
    query = "SELECT (page_count - freelist_count) * page_size"
    with reading(Reason.THE_SAVED_DOCUMENT):
        return int(
            database.execute(f"{query} FROM pragma_page_count, pragma_freelist_count, pragma_page_size").fetchone()[0]
        )


def size_owned(file: Path, owner: str) -> int:
    """It reads all that the owner has, and so has a connection of its own, for a thread."""
    with (
        reading(Reason.THE_SAVED_DOCUMENT),
        closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as database,
    ):
        return int(database.execute(_OWNED, (owner,)).fetchone()[0])
