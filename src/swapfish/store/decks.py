"""Teachers' decks and photos. An `owner` is the hash of a device key, and `now` is in milliseconds since 1970."""

import sqlite3
from collections.abc import Iterable
from hashlib import sha256

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading, writing
from swapfish.words.word import PHOTO

MOST_DECKS = 200
# A photo that no deck or room shows may still be in a deck that is open in an editor.
UNUSED_PHOTO_KEPT = 7 * 24 * 60 * 60_000


class DeckStore:
    """Raises `StoreError` when the database fails. A deck comes and goes as the text of its stored form."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def decks(self, owner: str) -> list[tuple[str, str]]:
        """Each deck's id and text, the last changed first."""
        with reading(Reason.THE_SAVED_DECKS):
            query = "SELECT id, deck FROM decks WHERE owner = ? ORDER BY turn DESC"
            return self._database.execute(query, (owner,)).fetchall()

    def save(self, owner: str, deck_id: str, deck: str, photos: Iterable[str], now: int) -> None:
        with writing(self._database, Reason.DECK_NOT_SAVED):
            self._remove(owner, deck_id, now)
            query = "SELECT count(*), coalesce(max(turn), 0) FROM decks WHERE owner = ?"
            count, turn = self._database.execute(query, (owner,)).fetchone()
            if count >= MOST_DECKS:
                raise BadInput(Reason.TOO_MANY_DECKS, most=MOST_DECKS)
            self._database.execute("INSERT INTO decks VALUES (?, ?, ?, ?)", (owner, deck_id, turn + 1, deck))
            rows = [(owner, deck_id, photo) for photo in photos]
            self._database.executemany("INSERT INTO deck_photos VALUES (?, ?, ?)", rows)

    def delete(self, owner: str, deck_id: str, now: int) -> None:
        with writing(self._database, Reason.DECK_NOT_DELETED):
            self._remove(owner, deck_id, now)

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

    def drop_unused_photos(self, now: int) -> None:
        with writing(self._database, Reason.PHOTOS_NOT_DELETED):
            self._database.execute(
                "DELETE FROM photos WHERE NOT in_room AND used_at < ? AND name NOT IN (SELECT photo FROM deck_photos)",
                (now - UNUSED_PHOTO_KEPT,),
            )

    def _remove(self, owner: str, deck_id: str, now: int) -> None:
        self._database.execute(
            "UPDATE photos SET used_at = ? WHERE name IN (SELECT photo FROM deck_photos WHERE owner = ? AND deck = ?)",
            (now, owner, deck_id),
        )
        self._database.execute("DELETE FROM decks WHERE owner = ? AND id = ?", (owner, deck_id))
