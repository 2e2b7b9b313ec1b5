"""Who owns what, across every table, and handing it from one owner to another."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading, writing

NAMES_SHOWN = 3
_DOCUMENT_TABLES = ("documents", "ancestors", "document_photos")


@dataclass(frozen=True, slots=True)
class Holdings:
    """Enough for someone to know their own things by."""

    owner: str
    decks: int
    deck_names: tuple[str, ...]
    classes: int
    games: int
    documents: int
    played_at: int | None

    @property
    def of_an_adult(self) -> bool:
        return bool(self.decks or self.classes or self.documents)


class OwnerStore:
    """An owner is `unclaimed` while no browser is known to have its key, as after a release that set no cookie."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def owns_anything(self, owner: str) -> bool:
        tables = (table for table in self._owned_tables() if table != "photos")
        return any(self._rows(f"SELECT 1 FROM {table} WHERE owner = ? LIMIT 1", owner) for table in tables)

    def unclaimed(self) -> list[Holdings]:
        owners = [owner for (owner,) in self._rows("SELECT device FROM unclaimed")]
        return [each for each in map(self._holdings, owners) if each.of_an_adult or each.games]

    def documents_of(self, owner: str) -> list[tuple[str, str]]:
        """Each one's kind and name."""
        return self._rows("SELECT kind, name FROM documents WHERE owner = ? AND content NOT NULL", owner)

    def mark_unclaimed(self, owner: str) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            self._database.execute("INSERT OR IGNORE INTO unclaimed VALUES (?)", (owner,))

    def mark_claimed(self, owner: str) -> None:
        if self._rows("SELECT 1 FROM unclaimed WHERE device = ?", owner):
            with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
                self._database.execute("DELETE FROM unclaimed WHERE device = ?", (owner,))

    def hand_over(self, giver: str, taker: str) -> list[str]:
        """Gives the codes of the rooms that changed.

        A taker who has things already gets no documents, which can clash, nor a row that it has too.
        """
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            self._database.execute("PRAGMA defer_foreign_keys = ON")
            named = "room IN (SELECT code FROM rooms WHERE is_class OR owner = ?1) AND instr(entry, ?1)"
            codes = [code for (code,) in self._rows(f"SELECT DISTINCT room FROM journal WHERE {named}", giver)]
            self._database.execute(f"UPDATE journal SET entry = replace(entry, ?1, ?2) WHERE {named}", (giver, taker))
            self._database.executemany("DELETE FROM checkpoints WHERE room = ?", [(code,) for code in codes])
            staying = _DOCUMENT_TABLES if self.owns_anything(taker) else ()
            for table in (table for table in self._owned_tables() if table not in staying):
                self._database.execute(f"UPDATE OR IGNORE {table} SET owner = ? WHERE owner = ?", (taker, giver))
        return codes

    def erase(self, owner: str) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_DELETED):
            self._database.execute("PRAGMA defer_foreign_keys = ON")
            for table in self._owned_tables():
                self._database.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))

    def _owned_tables(self) -> list[str]:
        query = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ?"
        return [table for (table,) in self._rows(query, "owner")]

    def _holdings(self, owner: str) -> Holdings:
        kept = "FROM documents WHERE owner = ? AND content NOT NULL"
        decks = self._rows(f"SELECT content {kept} AND kind = 'deck' ORDER BY rowid DESC", owner)
        names = []
        for (text,) in decks[:NAMES_SHOWN]:
            with suppress(ValueError, LookupError, TypeError):
                names.append(str(json.loads(text)["name"]))
        query = "SELECT count(*), coalesce(sum(is_class), 0), max(played_at) FROM live_rooms WHERE owner = ?"
        ((rooms, classes, played_at),) = self._rows(query, owner)
        ((documents,),) = self._rows(f"SELECT count(*) {kept} AND kind != 'deck'", owner)
        return Holdings(owner, len(decks), tuple(names), classes, rooms - classes, documents, played_at)

    def _rows(self, query: str, *values: str) -> list[Any]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            return self._database.execute(query, values).fetchall()
