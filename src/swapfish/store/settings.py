"""What the server remembers about itself from one start to the next."""

import sqlite3
from typing import Literal

from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading, writing

Name = Literal["computer-key", "devices-let-in"]


class SettingStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, name: Name) -> str:
        """Empty if it was never set."""
        with reading(Reason.THE_SAVED_DOCUMENT):
            row = self._database.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
            return str(row[0]) if row else ""

    def put(self, name: Name, value: str) -> None:
        if self.get(name) != value:
            with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
                self._database.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
