"""Bringing children's evidence in: from rooms' journals, from progress of format 1, and from a file."""

import logging
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, get_type_hints

from swapfish.core.errors import BadInput, Problem, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, parse, read
from swapfish.games.registry import GAMES
from swapfish.progress import totals
from swapfish.progress.evidence import SEATED, TOTALS, Evidence, Step, compact
from swapfish.progress.played import Reading
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import SqliteStore

# So many entries are read for one commit, which is then too short to hold up a move.
ENTRIES_AT_A_TIME = 3_000

logger = logging.getLogger("swapfish")


def catch_up(store: SqliteStore, codes: Sequence[str], most: int | None = None) -> list[str]:
    """Reads the rooms as far as they now go, or stops after about `most` entries and gives those that are left."""
    done = 0
    for place, code in enumerate(codes):
        if most is not None and done >= most:
            return list(codes[place:])
        try:
            before = store.evidence.cursor(code).length
            if not catch_up_room(store, code, None if most is None else before + most):
                return list(codes[place:])
            done += store.evidence.cursor(code).length - before
        except SwapfishError as error:
            if error.reason is Reason.NOT_SAVED:
                raise
            # A damaged room, or one of a later release, must not hide the others, and can still be deleted.
            logger.error("A room's games could not be counted: %s", error)
    return []


def catch_up_room(store: SqliteStore, code: str, until: int | None = None) -> bool:
    """Whether it was read to its end. Only unfinished games are read again, so earlier lessons cost nothing."""
    if (owner := store.owner(code, deleted_too=True)) is None:
        return True
    migrate(store, owner)
    rows, length = store.evidence, store.length(code)
    cursor, end = rows.cursor(code), min(length, until or length)
    while cursor.length < end:
        stored = rows.entries(code, cursor.start, min(end, cursor.length + ENTRIES_AT_A_TIME))
        try:
            reading = Reading(GAMES, code, rows.entries(code, 0, min(2, length)), cursor, stored)
            evidence = list(reading.evidence())
        except (LookupError, TypeError, ValueError) as error:
            raise StoreError(Reason.DAMAGED, what=Problem.of(Reason.THE_SAVED_GAME), fault=str(error)) from error
        cursor = reading.cursor
        rows.advance(owner, code, cursor, reading.lessons, evidence)
    return end == length


def migrate(store: SqliteStore, owner: str) -> None:
    """Turns progress of format 1 into rows. That needs the rooms, so it comes before any of them is deleted."""

    def journal_of(code: str) -> list[Json]:
        return store.read(code) if store.owner(code, deleted_too=True) == owner else []

    for group, text in store.evidence.old_progress(owner):
        try:
            store.evidence.replace_old_progress(owner, group, from_old_progress(group, parse(text), journal_of))
        except BadInput as fault:  # it stays stored
            logger.error("Saved progress cannot be read: %s", fault)


def from_old_progress(group: str, document: Json, journal_of: Callable[[str], Sequence[Json]]) -> list[Evidence]:
    return totals.from_old_progress(GAMES, group, document, journal_of)


def read_evidence(fields: dict[str, Json]) -> Evidence:
    """One game's, from a file. What passes here cannot break a report."""
    evidence: Evidence = read(Evidence, fields | {"steps_json": compact(fields.get("steps"))}, "evidence")
    try:
        texts = (evidence.id, evidence.lesson, evidence.group or "", evidence.dealt_for or "")
        if not all(text.isprintable() for text in texts) or not 0 <= evidence.deleted <= evidence.length > 0:
            raise ValueError("its id or its length is not one")
        shapes = {} if evidence.kind == TOTALS else {SEATED: Step, **GAMES[evidence.kind].step_shapes}
        if not isinstance(fields["steps"], list):
            raise TypeError("its steps are not a list")
        for step in fields["steps"]:
            for shape, value in zip(_shapes(shapes[step[3]]).values(), step, strict=True):
                read(shape, value, "evidence.steps")
            if step[2] not in ANIMALS or not evidence.deleted <= step[0] < evidence.length:
                raise ValueError("a step is not a child's, or not of this game")
        for history in totals.histories([totals.tallied(GAMES, evidence)]).values():
            history.statuses()
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise BadInput(Reason.MALFORMED, fault=f"a game's evidence cannot be read: {error}") from None
    return evidence


@cache
def _shapes(holder: type) -> dict[str, Any]:
    return get_type_hints(holder)
