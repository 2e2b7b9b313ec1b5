"""Children's evidence, a row for each game, and how far each room's journal has been read for it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain
from swapfish.games.registry import GAMES
from swapfish.progress.evidence import TOTALS, Evidence, compact
from swapfish.progress.played import Cursor, Lesson
from swapfish.progress.tallies import Tallied, from_stored
from swapfish.progress.totals import tallied
from swapfish.rooms.journal import StoreError
from swapfish.store.transactions import reading, writing

OLD_PROGRESS = "progress"
"""The kind of document that format 1 kept in place of rows."""

_FIELDS = [field.name for field in fields(Evidence)]
_COLUMNS = ", ".join(f'"{name}"' for name in _FIELDS).replace("steps_json", "steps")
_OF_ITS_ROOM = f"SELECT 1 FROM evidence WHERE owner = ?1 AND opened_at = {{}} AND kind != '{TOTALS}'"
# A room's old totals count only where its games themselves are not known.
_OF_A_GROUP = (
    f"owner = ?1 AND \"group\" = ?2 AND (kind != '{TOTALS}' OR NOT EXISTS ({_OF_ITS_ROOM.format('own.opened_at')}))"
    " ORDER BY opened_at, position, id"
)
_OF_A_LESSON = "owner = ?1 AND lesson = ?2 ORDER BY position, id"
_LENGTH = "(SELECT max(number) + 1 FROM journal WHERE journal.room = rooms.code)"


class EvidenceStore:
    """Raises `StoreError` when the database fails."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def of_group(self, owner: str, group: str) -> list[Evidence]:
        return self._select(_OF_A_GROUP, owner, group)

    def tallies_of_group(self, owner: str, group: str) -> list[Tallied]:
        return self._tallies(_OF_A_GROUP, owner, group)

    def tallies_of_lesson(self, owner: str, lesson: str) -> list[Tallied]:
        return self._tallies(_OF_A_LESSON, owner, lesson)

    def last_of_lesson(self, owner: str, lesson: str) -> Evidence:
        return self._select("owner = ? AND lesson = ? ORDER BY position DESC, id DESC LIMIT 1", owner, lesson)[0]

    def lessons(self, owner: str, code: str) -> list[tuple[int, Lesson]]:
        """Those of a room in which a game began, each with the time of its first deal."""
        first = "SELECT at FROM evidence WHERE owner = ? AND lesson = room_lessons.id ORDER BY position LIMIT 1"
        rows = self._rows(f"SELECT ({first}), id, names FROM room_lessons WHERE room = ? ORDER BY start", owner, code)
        return [(at, Lesson(name, json.loads(names))) for at, name, names in rows if at is not None]

    def exported(self, owner: str) -> Iterator[Json]:
        """One at a time. A lesson that never counted toward a class stays with its room."""
        counted = 'SELECT id FROM evidence WHERE owner = ? AND ("group" IS NOT NULL OR regrouped) ORDER BY at, id'
        for (game,) in self._rows(counted, owner):
            with suppress(StoreError, ValueError):  # a damaged row must not keep the rest in
                for each in self._select("owner = ? AND id = ?", owner, game):
                    yield {name: getattr(each, name) for name in _FIELDS if name != "steps_json"} | {
                        "steps": each.steps
                    }

    def merge(self, owner: str, evidence: Iterable[Evidence], *, restoring: bool = False) -> bool:
        """Whether any of it was new. What was deleted here comes back only when `restoring`."""
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            return self._merge(owner, evidence, restoring=restoring)

    def keeps_out(self, owner: str, game: Evidence) -> bool:
        """Whether some of it has been deleted here."""
        rows = self._rows("SELECT deleted FROM evidence WHERE owner = ? AND id = ?", owner, game.id)
        return any(deleted > game.deleted for (deleted,) in rows)

    def regroup(self, owner: str, lesson: str, old: str | None, new: str | None) -> None:
        """Games of the lesson that count toward some third class stay there."""
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            of_lesson = "owner = ?1 AND lesson = ?2"
            [(latest,)] = self._rows(f"SELECT max(regrouped) FROM evidence WHERE {of_lesson}", owner, lesson)
            self._database.execute(
                'UPDATE evidence SET "group" = ?4, regrouped = ?5 + 1'
                f' WHERE {of_lesson} AND ("group" IS NULL OR "group" = ?3)',
                (owner, lesson, old, new, latest),
            )

    def erase(self, owner: str, group: str) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_DELETED):
            self._discard_old_progress(owner, group)
            self._database.execute(
                "UPDATE evidence SET about = '{}', steps = '[]', tallies = ?, deleted = length"
                ' WHERE owner = ? AND "group" = ?',
                (Tallied(0, 0, 0, "[]").stored(), owner, group),
            )

    def unread(self, owner: str | None, *, classes_only: bool = False) -> list[str]:
        """The rooms, of one owner or of all, whose journals have grown since they were read."""
        query = (
            "SELECT code FROM rooms LEFT JOIN evidence_cursors ON room = code"
            f" WHERE {'?1 IS NULL' if owner is None else 'owner = ?1'} AND (is_class OR deleted OR NOT ?2)"
            f" AND coalesce(length, 0) < {_LENGTH} ORDER BY played_at"
        )
        return [code for (code,) in self._rows(query, owner, classes_only)]

    def cursor(self, code: str) -> Cursor:
        rows = self._rows('SELECT length, start, lesson, kind, "group" FROM evidence_cursors WHERE room = ?', code)
        return Cursor(*rows[0]) if rows else Cursor()

    def entries(self, code: str, start: int, end: int) -> list[Json]:
        query = "SELECT entry FROM journal WHERE room = ? AND number >= ? AND number < ? ORDER BY number"
        with reading(Reason.THE_SAVED_GAME):
            entries = [json.loads(entry) for (entry,) in self._database.execute(query, (code, start, end))]
            if len(entries) != end - start:
                raise ValueError("part of its journal is missing")
            return entries

    def staff(self, code: str) -> list[Json]:
        """Who leads a class, by the last entry that says so. It is found without loading the room."""
        query = "SELECT entry FROM journal WHERE room = ? AND instr(entry, ?) ORDER BY number DESC LIMIT 1"
        with reading(Reason.THE_SAVED_GAME):
            row = self._database.execute(query, (code, '"staff":[')).fetchone()
            return list(json.loads(row[0])["fact"].get("staff", ())) if row else []

    def advance(
        self, owner: str, code: str, cursor: Cursor, lessons: Mapping[int, Lesson], evidence: list[Evidence]
    ) -> None:
        """Saves what was read together with how far, so that a crash leaves both or neither."""
        execute = self._database.execute
        # Beforehand, since every room's moves wait while this commit is open.
        tallies = {(each.id, each.steps_json): _tallies_text(each) for each in evidence}
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            if not self._rows("SELECT 1 FROM rooms WHERE code = ?", code):
                return
            self._merge(owner, [self._following_its_lesson(owner, each) for each in evidence], tallies)
            for start, lesson in lessons.items():
                known = self._rows("SELECT names FROM room_lessons WHERE room = ? AND start = ?", code, start)
                names = (json.loads(known[0][0]) if known else {}) | lesson.names
                execute(
                    "INSERT INTO room_lessons VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (room, start) DO UPDATE SET names = excluded.names",
                    (code, start, lesson.id, compact(names)),
                )
            execute("REPLACE INTO evidence_cursors VALUES (?, ?, ?, ?, ?, ?)", (code, *plain(cursor).values()))

    def old_progress(self, owner: str) -> list[tuple[str, str]]:
        """The documents of format 1 that are still to be turned into rows: each one's group, and its text."""
        query = "SELECT name, content FROM documents WHERE owner = ? AND kind = ? AND content NOT NULL"
        return self._rows(query, owner, OLD_PROGRESS)

    def replace_old_progress(self, owner: str, group: str, evidence: list[Evidence]) -> None:
        with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
            self._merge(owner, evidence)
            self._discard_old_progress(owner, group)

    def _discard_old_progress(self, owner: str, group: str) -> None:
        query = "DELETE FROM documents WHERE owner = ? AND kind = ? AND name = ?"
        self._database.execute(query, (owner, OLD_PROGRESS, group))

    def _merge(
        self,
        owner: str,
        evidence: Iterable[Evidence],
        tallies: Mapping[tuple[str, str], str] = {},
        *,
        restoring: bool = False,
    ) -> bool:
        changed = False
        for each in [e.erased() if not restoring and self._deleted_as_totals(owner, e) else e for e in evidence]:
            here = next(iter(self._select("owner = ? AND id = ?", owner, each.id)), None)
            base = replace(here, deleted=min(here.deleted, each.deleted)) if here and restoring else here
            if (whole := base.merged(each) if base else each) != here:
                row = {field: getattr(whole, field) for field in _FIELDS}
                text = tallies.get((whole.id, whole.steps_json)) or _tallies_text(whole)
                row |= {"about": compact(whole.about), "tallies": text}
                marks = ", ".join("?" * len(row))
                self._database.execute(
                    f"REPLACE INTO evidence (owner, {_COLUMNS}, tallies) VALUES (?, {marks})", (owner, *row.values())
                )
                changed = True
        return changed

    def _deleted_as_totals(self, owner: str, each: Evidence) -> bool:
        """Whether its room was known only by its totals when the progress was deleted."""
        query = (
            f"SELECT 1 FROM evidence WHERE owner = ?1 AND opened_at = ?2 AND kind = '{TOTALS}' AND deleted"
            f' AND +"group" = ?3 AND NOT EXISTS ({_OF_ITS_ROOM.format("?2")})'
        )
        return bool(self._rows(query, owner, each.opened_at, each.group))

    def _following_its_lesson(self, owner: str, each: Evidence) -> Evidence:
        """A lesson that is counted for a class while it goes on takes its later games along."""
        query = (
            'SELECT "group", regrouped FROM evidence WHERE owner = ? AND lesson = ? AND dealt_for IS ? AND regrouped'
            " ORDER BY regrouped DESC LIMIT 1"
        )
        for group, regrouped in self._rows(query, owner, each.lesson, each.dealt_for):
            return replace(each, group=group, regrouped=regrouped)
        return each

    def _tallies(self, where: str, owner: str, name: str) -> list[Tallied]:
        query = f"SELECT id, opened_at, at, tallies FROM evidence AS own WHERE {where}"
        with reading(Reason.THE_SAVED_DOCUMENT):
            return [
                from_stored(opened_at, at, text) or tallied(GAMES, self._select("owner = ? AND id = ?", owner, game)[0])
                for game, opened_at, at, text in self._rows(query, owner, name)
            ]

    def _select(self, where: str, *values: str) -> list[Evidence]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            rows = self._database.execute(f"SELECT {_COLUMNS} FROM evidence AS own WHERE {where}", values)
            return [_evidence(dict(zip(_FIELDS, row, strict=True))) for row in rows]

    def _rows(self, query: str, *values: str | int | None) -> list[Any]:
        with reading(Reason.THE_SAVED_DOCUMENT):
            return self._database.execute(query, values).fetchall()


def _tallies_text(game: Evidence) -> str:
    return tallied(GAMES, game).stored()


def _evidence(row: dict[str, Any]) -> Evidence:
    row["in_class"], row["about"] = bool(row["in_class"]), json.loads(row["about"])
    return Evidence(**row)
