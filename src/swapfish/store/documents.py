"""Documents that a device key owns for good: house rules, saved families and classes, and paper lessons."""

import json
import sqlite3

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.store.transactions import reading, writing

MOST_OF_A_KIND = 200


class DocumentStore:
    """Raises `StoreError` when the database fails. The table's name, `keepsakes`, is part of the stored format."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def put(self, owner: str, kind: str, name: str, document: Json) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            query = "SELECT count(*) FROM keepsakes WHERE owner = ? AND kind = ? AND name != ?"
            if self._database.execute(query, (owner, kind, name)).fetchone()[0] >= MOST_OF_A_KIND:
                most = MOST_OF_A_KIND
                raise BadInput(Reason.TOO_MANY_KEPT, most=most)
            # Replacing gives the row a new rowid, which orders the documents whatever the computer's clock does.
            row = (owner, kind, name, json.dumps(document, separators=(",", ":")))
            self._database.execute("REPLACE INTO keepsakes VALUES (?, ?, ?, ?)", row)

    def get(self, owner: str, kind: str, name: str) -> Json:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = "SELECT document FROM keepsakes WHERE owner = ? AND kind = ? AND name = ?"
            row = self._database.execute(query, (owner, kind, name)).fetchone()
            return json.loads(row[0]) if row else None

    def all(self, owner: str, kind: str) -> dict[str, Json]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = "SELECT name, document FROM keepsakes WHERE owner = ? AND kind = ? ORDER BY rowid DESC"
            return {name: json.loads(text) for name, text in self._database.execute(query, (owner, kind))}

    def kinds(self, owner: str) -> list[str]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            query = "SELECT DISTINCT kind FROM keepsakes WHERE owner = ? ORDER BY kind"
            return [kind for (kind,) in self._database.execute(query, (owner,))]

    def delete(self, owner: str, kind: str, name: str) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_DELETED):
            query = "DELETE FROM keepsakes WHERE owner = ? AND kind = ? AND name = ?"
            self._database.execute(query, (owner, kind, name))
