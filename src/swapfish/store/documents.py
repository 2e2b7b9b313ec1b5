"""What a device key owns for good, such as decks and saved classes, with the revisions that each has been through.

Of an earlier revision only the id is kept, so nothing that was deleted or typed over can be read back.
"""

import json
import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.store.shared import empty_log
from swapfish.store.transactions import reading, writing
from swapfish.words.word import PHOTO

DECK = "deck"
GAME = "game"
"""Only ever a tombstone, named for the time when the game was opened."""
MOST_OF_A_KIND = 200

_PHOTO_NAME = re.compile(f'"({PHOTO}[0-9a-f]{{32}})"')
_ONE = "owner = ? AND kind = ? AND name = ?"


@dataclass(frozen=True, slots=True)
class Version:
    content: Json
    """`None` once it has been deleted."""
    revision: str
    saved_at: int
    """0 if it was saved before revisions were kept."""


def revision_of(content: Json, *parents: str) -> str:
    """With no parent it depends on the content alone, so that copies made before revisions were kept line up."""
    return sha256(json.dumps([sorted(parents), content], sort_keys=True).encode()).hexdigest()[:16]


def photos_named_in(text: str) -> list[str]:
    return _PHOTO_NAME.findall(text)


class DocumentStore:
    """Raises `StoreError` when the database fails."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def version(self, owner: str, kind: str, name: str) -> Version | None:
        with reading(Reason.THE_SAVED_DOCUMENT):
            return self._version((owner, kind, name))

    def get(self, owner: str, kind: str, name: str) -> Json:
        return found.content if (found := self.version(owner, kind, name)) else None

    def is_deleted(self, owner: str, kind: str, name: str) -> bool:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = f"SELECT 1 FROM documents WHERE {_ONE} AND content IS NULL"
            return self._database.execute(query, (owner, kind, name)).fetchone() is not None

    def texts(self, owner: str, kind: str) -> list[tuple[str, str]]:
        """Each one's name and JSON, the last changed first."""
        with reading(Reason.THE_SAVED_DECKS if kind == DECK else Reason.THE_SAVED_DOCUMENT):
            query = "SELECT name, content FROM documents WHERE owner = ? AND kind = ? AND content NOT NULL"
            return self._database.execute(f"{query} ORDER BY rowid DESC", (owner, kind)).fetchall()

    def all(self, owner: str, kind: str) -> dict[str, Json]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            return {name: json.loads(text) for name, text in self.texts(owner, kind)}

    def names(self, owner: str) -> list[tuple[str, str]]:
        """Each one's kind and name, the last changed last."""
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = "SELECT kind, name FROM documents WHERE owner = ? AND content NOT NULL ORDER BY rowid"
            return self._database.execute(query, (owner,)).fetchall()

    def ancestors(self, owner: str, kind: str, name: str) -> list[str]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = f"SELECT revision FROM ancestors WHERE {_ONE} ORDER BY revision"
            return [revision for (revision,) in self._database.execute(query, (owner, kind, name))]

    def descends_from(self, owner: str, kind: str, name: str, revision: str) -> bool:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = f"SELECT 1 FROM ancestors WHERE {_ONE} AND revision = ?"
            return self._database.execute(query, (owner, kind, name, revision)).fetchone() is not None

    def put(self, owner: str, kind: str, name: str, content: Json, now: int) -> Version:
        """The next revision of whatever is there. Saving what is there already makes none."""
        key = owner, kind, name
        with writing(self._database, Reason.DECK_NOT_SAVED if kind == DECK else Reason.DOCUMENT_NOT_SAVED):
            old = self._sound_version(key)
            parents = [old.revision] if old else []
            new = old if old and old.content == content else Version(content, revision_of(content, *parents), now)
            self._write(key, new, parents, now)
        return new

    def adopt(self, owner: str, kind: str, name: str, version: Version, ancestors: Iterable[str], now: int) -> None:
        """Puts a revision that was made elsewhere in the place of whatever is there."""
        key = owner, kind, name
        with writing(self._database, Reason.DECK_NOT_SAVED if kind == DECK else Reason.DOCUMENT_NOT_SAVED):
            old = self._sound_version(key)
            self._write(key, version, [*ancestors, *([old.revision] if old else [])], now)

    def delete(self, owner: str, kind: str, name: str, now: int) -> None:
        """Leaves a tombstone, by which a stale page or an older file is kept from reviving it."""
        key = owner, kind, name
        with writing(self._database, Reason.DECK_NOT_DELETED if kind == DECK else Reason.DOCUMENT_NOT_DELETED):
            if self._exists(key):
                parents = [old.revision] if (old := self._sound_version(key)) else []
                self._write(key, Version(None, revision_of(None, *parents), now), parents, now)
        empty_log(self._database)

    def discard(self, owner: str, kind: str, name: str) -> None:
        """Leaves no tombstone."""
        with writing(self._database, Reason.DOCUMENT_NOT_DELETED):
            self._database.execute(f"DELETE FROM documents WHERE {_ONE}", (owner, kind, name))

    def _exists(self, key: tuple[str, str, str]) -> bool:
        query = f"SELECT 1 FROM documents WHERE {_ONE} AND content NOT NULL"
        return self._database.execute(query, key).fetchone() is not None

    def _version(self, key: tuple[str, str, str]) -> Version | None:
        row = self._database.execute(f"SELECT content, revision, saved_at FROM documents WHERE {_ONE}", key).fetchone()
        if row is None:
            return None
        content = None if row[0] is None else json.loads(row[0])
        return Version(content, row[1] or revision_of(content), row[2])

    def _sound_version(self, key: tuple[str, str, str]) -> Version | None:
        """A damaged document can still be replaced or deleted."""
        try:
            return self._version(key)
        except ValueError:
            return None

    def _write(self, key: tuple[str, str, str], version: Version, ancestors: Iterable[str], now: int) -> None:
        execute = self._database.execute
        text = None if version.content is None else json.dumps(version.content, separators=(",", ":"))
        if text and not self._exists(key):
            query = "SELECT count(*) FROM documents WHERE owner = ? AND kind = ? AND content NOT NULL"
            if execute(query, key[:2]).fetchone()[0] >= MOST_OF_A_KIND:
                raise BadInput(Reason.TOO_MANY_DECKS if key[1] == DECK else Reason.TOO_MANY_KEPT, most=MOST_OF_A_KIND)
        shown = f"SELECT photo FROM document_photos WHERE {_ONE}"
        execute(f"UPDATE photos SET used_at = max(used_at, ?) WHERE name IN ({shown})", (now, *key))
        execute(f"DELETE FROM document_photos WHERE {_ONE}", key)
        # The rowid orders the documents whatever the computer's clock does.
        execute(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, kind, name) DO UPDATE"
            " SET rowid = (SELECT max(rowid) + 1 FROM documents),"
            " content = excluded.content, revision = excluded.revision, saved_at = excluded.saved_at",
            (*key, text, version.revision, version.saved_at),
        )
        self._database.executemany(
            "INSERT OR IGNORE INTO ancestors VALUES (?, ?, ?, ?)",
            [(*key, each) for each in ancestors if each != version.revision],
        )
        self._database.executemany(
            "INSERT OR IGNORE INTO document_photos SELECT ?, ?, ?, name FROM photos WHERE name = ?",
            [(*key, photo) for photo in photos_named_in(text or "")],
        )
