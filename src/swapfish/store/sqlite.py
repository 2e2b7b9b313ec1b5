"""The store that the server hands to its rooms."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json
from swapfish.rooms.journal import Listed, StoreError, is_class, is_over
from swapfish.rooms.views import HowFar
from swapfish.store.damage import Damaged, check_whole, create_if_missing
from swapfish.store.days import DayStore
from swapfish.store.documents import GAME, DocumentStore
from swapfish.store.evidence import EvidenceStore
from swapfish.store.migrations import check, check_version, migrate
from swapfish.store.owners import OwnerStore
from swapfish.store.photos import PhotoStore
from swapfish.store.settings import SettingStore
from swapfish.store.shared import SharedConnection, empty_log
from swapfish.store.sizes import size_of_all
from swapfish.store.transactions import reading, transaction, writing

FILE_NAME = "swapfish.sqlite3"
ENTRIES_ERASED_A_STEP = 2_000
WAIT_SECONDS = 2

_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Appended(NamedTuple):
    start: int
    entries: Sequence[Json]
    how_far: HowFar | None


class SqliteStore:
    def __init__(
        self, folder: Path, *, in_use: bool = False, journal_mode: str = "WAL", may_be_empty: bool = False
    ) -> None:
        """Raises `BadInput`, with the cause and a way out, if games cannot be kept in the folder.

        A folder that is `in_use` by the running server has been checked and brought up to date already.
        The file `may_be_empty` if the caller has just made it.
        """
        self.folder = folder
        file = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not (in_use or (may_be_empty and file.is_file() and not file.stat().st_size)):
                check_whole(file)
                create_if_missing(file)
            # One thread uses it at a time, though not always the one that opened it.
            self._database = sqlite3.connect(
                file, WAIT_SECONDS, isolation_level=None, check_same_thread=False, factory=SharedConnection
            )
        except (OSError, sqlite3.Error, StoreError, Damaged) as error:
            raise _unusable(folder, error) from None
        try:
            # First, so that a file that is refused has not been written to.
            if not in_use:
                check(self._database)
            if journal_mode == "WAL":
                self._database.share(file, WAIT_SECONDS)
            for pragma in (
                f"journal_mode = {journal_mode}",
                "synchronous = FULL",
                "foreign_keys = ON",
                "secure_delete = ON",
            ):
                self._database.execute(f"PRAGMA {pragma}")
            if not in_use:
                with transaction(self._database):
                    migrate(self._database)
        except (sqlite3.Error, StoreError) as error:
            self.close()
            raise _unusable(folder, error) from None
        self.days = DayStore(self._database)
        self.owners = OwnerStore(self._database)
        self.settings = SettingStore(self._database)
        self.photos = PhotoStore(self._database)
        self.documents = DocumentStore(self._database)
        self.evidence = EvidenceStore(self._database)

    def create(self, code: str, owner: str, entries: Sequence[Json], how_far: HowFar | None = None) -> None:
        with self._writing():
            room = (code, owner, entries[-1]["at"], is_class(entries[0]))
            self._database.execute("INSERT INTO rooms (code, owner, played_at, is_class) VALUES (?, ?, ?, ?)", room)
            self._insert(code, Appended(0, entries, how_far))

    def append(self, code: str, start: int, entries: Sequence[Json], how_far: HowFar | None = None) -> None:
        self.append_all({code: Appended(start, entries, how_far)})

    def append_all(self, journals: Mapping[str, Appended]) -> None:
        """`append` for several rooms, in one commit."""
        with self._writing():
            for code, appended in journals.items():
                (last,) = self._database.execute("SELECT max(number) FROM journal WHERE room = ?", (code,)).fetchone()
                if last != appended.start - 1:
                    raise _overtaken()
                self._insert(code, appended)

    def delete(self, code: str) -> None:
        """Nobody finds the room again. Its journal stays until `erase_some` has done."""
        with writing(self._database, Reason.ROOM_NOT_DELETED):
            # A tombstone, so that an older export does not bring a game back.
            self._database.execute(
                "INSERT OR IGNORE INTO documents (owner, kind, name) SELECT owner, ?, json_extract(entry, '$.at')"
                " FROM rooms JOIN journal ON room = code"
                " WHERE code = ? AND number = 0 AND NOT is_class AND json_valid(entry)",
                (GAME, code),
            )
            self._database.execute("UPDATE rooms SET deleted = 1 WHERE code = ?", (code,))

    def being_deleted(self) -> list[str]:
        return [code for (code,) in self._rows("SELECT code FROM rooms WHERE deleted")]

    def erase_some(self, code: str) -> bool:
        """Whether a deleted room is now gone. It is overwritten too, since a journal may hold children's names."""
        execute = self._database.execute
        with writing(self._database, Reason.ROOM_NOT_DELETED):
            if self.owner(code) is not None:
                return True  # it has gone, and a new room has its code
            left = self.length(code) - ENTRIES_ERASED_A_STEP
            if left > 0:
                execute("DELETE FROM journal WHERE room = ? AND number >= ?", (code, left))
                return False
            execute("DELETE FROM rooms WHERE code = ?", (code,))
        empty_log(self._database)
        return True

    def checkpoint(self, code: str) -> bytes:
        rows = self._rows("SELECT CAST(packed AS BLOB) FROM checkpoints WHERE room = ?", code)
        return bytes(rows[0][0]) if rows else b""

    def keep_checkpoint(self, code: str, packed: bytes) -> None:
        with self._writing():
            self._database.execute("REPLACE INTO checkpoints SELECT code, ? FROM rooms WHERE code = ?", (packed, code))

    def keep_how_far(self, code: str, far: HowFar) -> None:
        """For a room that has none. A move that has been saved meanwhile has brought a later one."""
        with self._writing():
            query = "UPDATE rooms SET game = ?, percent = ?, made = ? WHERE code = ? AND game IS NULL"
            self._database.execute(query, (far.game, far.percent, far.made, code))

    def check_version(self) -> None:
        """Raises `StoreError` if a later release has taken the database over since it was opened."""
        check_version(self._database)

    def size(self) -> int:
        return size_of_all(self._database)

    def try_writing(self) -> None:
        """Raises `StoreError` unless the database can grow."""
        with self._writing():
            self._database.execute("CREATE TABLE trial AS SELECT zeroblob(65536)")
            self._database.execute("DROP TABLE trial")

    def holds_class(self, code: str) -> bool:
        return bool(self._rows("SELECT 1 FROM live_rooms WHERE code = ? AND is_class", code))

    def classes(self, owner: str) -> list[tuple[str, int]]:
        """Each one's code and when it was last played, the latest first."""
        return self._rows("SELECT code, played_at FROM live_rooms WHERE owner = ? AND is_class ORDER BY 2 DESC", owner)

    def classes_unused_since(self, time: int) -> list[str]:
        return [code for (code,) in self._rows("SELECT code FROM live_rooms WHERE is_class AND played_at < ?", time)]

    def class_played_between(self, start: int, end: int) -> bool:
        return bool(
            self._rows("SELECT 1 FROM live_rooms WHERE is_class AND played_at BETWEEN ? AND ? LIMIT 1", start, end)
        )

    def clock(self, code: str) -> int:
        """The room's clock as last saved between moves, or 0."""
        return next((played for (played,) in self._rows("SELECT played FROM clocks WHERE room = ?", code)), 0)

    def save_clocks(self, clocks: Mapping[str, int]) -> None:
        with self._writing():
            self._database.executemany(
                "INSERT INTO clocks SELECT code, ?2 FROM rooms WHERE code = ?1"
                " ON CONFLICT (room) DO UPDATE SET played = max(played, excluded.played)",
                [*clocks.items()],
            )

    def length(self, code: str) -> int:
        return int(self._rows("SELECT coalesce(max(number) + 1, 0) FROM journal WHERE room = ?", code)[0][0])

    def lengths(self, owner: str) -> dict[str, int]:
        length = "SELECT coalesce(max(number) + 1, 0) FROM journal WHERE room = code"
        return dict(self._rows(f"SELECT code, ({length}) FROM live_rooms WHERE owner = ? ORDER BY played_at", owner))

    def owner(self, code: str, *, deleted_too: bool = False) -> str | None:
        rows = self._rows("SELECT owner FROM rooms WHERE code = ? AND (? OR NOT deleted)", code, deleted_too)
        return next((owner for (owner,) in rows), None)

    def is_taken(self, code: str) -> bool:
        return self.owner(code, deleted_too=True) is not None

    def read(self, code: str, start: int = 0, end: int | None = None) -> list[Json]:
        with reading(Reason.THE_SAVED_GAME):
            query = "SELECT number, entry FROM journal WHERE room = ? AND number >= ? ORDER BY number LIMIT ?"
            rows = self._database.execute(query, (code, start, -1 if end is None else end - start)).fetchall()
            if rows and rows[-1][0] != start + len(rows) - 1:
                raise ValueError("part of its journal is missing")
            return [json.loads(entry) for _, entry in rows]

    def last_reset(self, code: str, start: int, end: int) -> int | None:
        query = (
            "SELECT number FROM journal WHERE room = ? AND number >= ? AND number < ? AND instr(entry, 'cleared')"
            " AND json_extract(entry, '$.fact.kind') = 'cleared' ORDER BY number DESC LIMIT 1"
        )
        return next((number for (number,) in self._rows(query, code, start, end)), None)

    def unfinished(self, owner: str) -> list[Listed]:
        query = (
            "SELECT code, played_at, entry, game, percent, made FROM live_rooms"
            " JOIN journal ON room = code AND number = 0 WHERE owner = ? AND NOT is_class AND NOT is_over"
            " ORDER BY played_at DESC"
        )
        rows = self._rows(query, owner)
        return [Listed(code, at, opened, HowFar(*far) if far[0] else None) for code, at, opened, *far in rows]

    def close(self) -> None:
        self._database.close()

    def _rows(self, query: str, *values: str | int) -> list[Any]:
        with reading(Reason.THE_SAVED_GAME):
            return self._database.execute(query, values).fetchall()

    def _insert(self, code: str, appended: Appended) -> None:
        start, entries, far = appended
        rows = [(code, number, _compact(entry)) for number, entry in enumerate(entries, start)]
        self._database.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)
        # A class's time only decides when it expires, which is not worth two more pages in every commit.
        self._database.execute(
            "UPDATE rooms SET played_at = ?2, is_over = coalesce(?3, is_over), game = ?4, percent = ?5, made = ?6"
            " WHERE code = ?1 AND NOT (is_class AND abs(played_at - ?2) < 60000)",
            (code, entries[-1]["at"], is_over(entries), *((far.game, far.percent, far.made) if far else (None,) * 3)),
        )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with transaction(self._database):
                yield
        except sqlite3.IntegrityError as error:
            raise _overtaken() from error
        except sqlite3.Error as error:
            raise StoreError(Reason.NOT_SAVED, failure=Problem.of(Reason.MOVE_NOT_SAVED), fault=str(error)) from error


def _overtaken() -> StoreError:
    return StoreError(Reason.OVERTAKEN)


def _unusable(folder: Path, error: Exception) -> BadInput:
    cause, advice = str(error), ""
    if isinstance(error, FileExistsError):
        cause = "it is a file, not a folder"
    elif isinstance(error, OSError):
        cause = (error.strerror or cause).lower()
    elif getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
        cause = f"{FILE_NAME} cannot be written there"
    elif isinstance(error, Damaged) or type(error) is sqlite3.DatabaseError:
        fault = cause if isinstance(error, Damaged) else "is damaged or is not a Swapfish database"
        cause = f"{FILE_NAME} {fault}, and has been left as it is"
        advice = (
            f"\nTo restore a backup, move every file whose name begins with {FILE_NAME} out of that folder,"
            f" copy the backup into it as {FILE_NAME}, and start again."
            "\nWith no backup, moving those files out lets Swapfish start with nothing saved."
        )
    return BadInput(
        Code.DATA_FOLDER, f"cannot keep games in {folder}: {cause}. Choose another folder with --data DIR.{advice}"
    )
