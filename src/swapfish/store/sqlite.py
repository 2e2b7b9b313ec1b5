"""The store that the server hands to its rooms."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from swapfish.core.errors import BadInput
from swapfish.core.shapes import Json
from swapfish.rooms.journal import StoreError
from swapfish.store.decks import DeckStore
from swapfish.store.keepsakes import KeepsakeStore
from swapfish.store.migrations import check, migrate
from swapfish.store.transactions import transaction

FILE_NAME = "swapfish.sqlite3"


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        """Raises `BadInput`, with the cause and a way out, if games cannot be kept in the folder."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # One thread uses it at a time, though not always the one that opened it.
            self._database = sqlite3.connect(
                folder / FILE_NAME, isolation_level=None, timeout=2, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise _unusable(folder, error) from None
        try:
            # First, so that a file that is refused has not been written to.
            check(self._database)
            for pragma in "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON":
                self._database.execute(f"PRAGMA {pragma}")
            with transaction(self._database):
                migrate(self._database)
        except (sqlite3.Error, StoreError) as error:
            self.close()
            raise _unusable(folder, error) from None
        self.decks = DeckStore(self._database)
        self.keepsakes = KeepsakeStore(self._database)

    def create(self, code: str, owner: str, entries: Sequence[Json]) -> None:
        with self._writing():
            self._database.execute("INSERT INTO rooms VALUES (?, ?, ?)", (code, owner, entries[-1]["at"]))
            self._insert(code, 0, entries)

    def append(self, code: str, start: int, entries: Sequence[Json]) -> None:
        with self._writing():
            (last,) = self._database.execute("SELECT max(number) FROM journal WHERE room = ?", (code,)).fetchone()
            if last != start - 1:
                raise _overtaken()
            self._database.execute("UPDATE rooms SET played_at = ? WHERE code = ?", (entries[-1]["at"], code))
            self._insert(code, start, entries)

    def owner(self, code: str) -> str | None:
        with _reading():
            row = self._database.execute("SELECT owner FROM rooms WHERE code = ?", (code,)).fetchone()
            return row[0] if row else None

    def read(self, code: str) -> list[Json]:
        with _reading():
            query = "SELECT number, entry FROM journal WHERE room = ? ORDER BY number"
            rows = self._database.execute(query, (code,)).fetchall()
            if rows and rows[-1][0] != len(rows) - 1:
                raise ValueError("part of its journal is missing")
            return [json.loads(entry) for _, entry in rows]

    def recent(self, owner: str, limit: int) -> list[str]:
        with _reading():
            query = "SELECT code FROM rooms WHERE owner = ? ORDER BY played_at DESC LIMIT ?"
            return [code for (code,) in self._database.execute(query, (owner, limit))]

    def close(self) -> None:
        self._database.close()

    def _insert(self, code: str, start: int, entries: Sequence[Json]) -> None:
        rows = [(code, number, json.dumps(entry, separators=(",", ":"))) for number, entry in enumerate(entries, start)]
        self._database.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with transaction(self._database):
                yield
        except sqlite3.IntegrityError as error:
            raise _overtaken() from error
        except sqlite3.Error as error:
            raise StoreError("not-saved", f"the move could not be saved: {error}") from error


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as error:
        raise StoreError("damaged", f"the saved game could not be read: {error}") from error


def _overtaken() -> StoreError:
    return StoreError("overtaken", "another Swapfish with the same data folder changed this game")


def _unusable(folder: Path, error: Exception) -> BadInput:
    cause = str(error)
    if isinstance(error, FileExistsError):
        cause = "it is a file, not a folder"
    elif isinstance(error, OSError):
        cause = (error.strerror or cause).lower()
    elif getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
        cause = f"{FILE_NAME} cannot be written there"
    elif type(error) is sqlite3.DatabaseError:
        cause = f"{FILE_NAME} is damaged or is not a Swapfish database, and has been left as it is"
    return BadInput("data-folder", f"cannot keep games in {folder}: {cause}. Choose another folder with --data DIR.")
