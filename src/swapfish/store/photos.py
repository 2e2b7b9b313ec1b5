"""The photos in teachers' decks. An `owner` is the hash of a device key, and `now` is in milliseconds since 1970."""

import sqlite3
from collections.abc import Iterable
from hashlib import sha256

from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading, writing
from swapfish.words.word import PHOTO


class PhotoStore:
    """Raises `StoreError` when the database fails."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add_photo(self, owner: str, jpeg: bytes, now: int, name: str = "") -> str:
        """The name hashes the owner too, so that even someone with the same picture cannot tell that it is here.

        A photo from another Swapfish brings its `name`. If that is here already, it keeps its bytes.
        """
        name = name or PHOTO + sha256(owner.encode() + jpeg).hexdigest()[:32]
        with writing(self._database, Reason.PHOTO_NOT_SAVED):
            self._database.execute(
                "INSERT INTO photos VALUES (?, ?, ?, 0) ON CONFLICT (name) DO UPDATE SET used_at = excluded.used_at",
                (name, owner, now),
            )
            self._database.execute("INSERT OR IGNORE INTO jpegs VALUES (?, ?)", (name, jpeg))
        return name

    def photo(self, name: str) -> bytes | None:
        with reading(Reason.THE_SAVED_DECKS):
            row = self._database.execute("SELECT jpeg FROM jpegs WHERE photo = ?", (name,)).fetchone()
            return row[0] if row else None

    def has_photo(self, name: str) -> bool:
        with reading(Reason.THE_SAVED_DECKS):
            return self._database.execute("SELECT 1 FROM photos WHERE name = ?", (name,)).fetchone() is not None

    def keep_for_room(self, photos: Iterable[str]) -> None:
        """For good, since a room's journal can name them at any time."""
        if rows := [(name,) for name in photos]:
            with writing(self._database, Reason.GAME_PHOTOS_NOT_SAVED):
                self._database.executemany("UPDATE photos SET in_room = 1 WHERE name = ? AND NOT in_room", rows)

    def drop_unused_photos(self, before: int) -> None:
        with writing(self._database, Reason.PHOTOS_NOT_DELETED):
            self._database.execute(
                "DELETE FROM photos WHERE NOT in_room AND used_at < ?"
                " AND name NOT IN (SELECT photo FROM document_photos)",
                (before,),
            )
