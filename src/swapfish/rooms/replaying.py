"""Reading a room back: its checkpoint, and then the entries that follow it."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from typing import Any

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.checkpoints import CHECKPOINT_AT_REST_AFTER, Checkpoint, pack, unpack
from swapfish.rooms.classroom.facts import Cleared, Staff
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.classroom.state import ClassState
from swapfish.rooms.facts import Dealt
from swapfish.rooms.journal import Entry, Opened, Store, StoreError, read_entries, slip_in
from swapfish.rooms.state import State

# Each is a few milliseconds' work.
ENTRIES_A_STEP, ENTRIES_SEARCHED_A_STEP = 50, 5_000
# A long reading that breaks off goes on from about where it was.
CHECKPOINT_WHILE_READING = 10_000


def replaying(catalog: AnyCatalog, store: Store, code: str) -> Iterator[Checkpoint | None]:
    """Gives `None` after each short step, and at last the whole room. The journal may grow between steps."""
    so_far = unpack(catalog, store.checkpoint(code))
    if so_far and so_far.length > store.length(code):
        so_far = None
    start = saved = so_far.length if so_far else 0
    if store.holds_class(code) and (reset := (yield from _last_reset(store, code, start))):
        read_entries(catalog, store.read(code, 0, 1))  # which refuses a later format
        so_far, start = None, reset
    while stored := store.read(code, start, start + ENTRIES_A_STEP):
        so_far = replayed(catalog, stored, start, so_far)
        start = so_far.length
        more = start < store.length(code)
        if start - saved >= (CHECKPOINT_WHILE_READING if more else CHECKPOINT_AT_REST_AFTER):
            saved = start
            with suppress(StoreError):  # a full disk must not keep a room shut
                store.keep_checkpoint(code, pack(so_far))
        if more:
            yield None
    if so_far is None:
        raise BadInput(Reason.MALFORMED, fault="the journal is empty")
    yield so_far._replace(stored=saved)


def replayed(
    catalog: AnyCatalog, stored: Sequence[Json], start: int = 0, before: Checkpoint | None = None
) -> Checkpoint:
    """`stored` are the entries from `start` on. They follow `before`, which is used up, or else begin a room."""
    entries = read_entries(catalog, stored)
    state, owner, following = (before.state, before.owner, entries) if before else _beginning(catalog, entries)
    for entry in following:
        state = state.apply(entry.fact, entry.clock)
    done = before.done if before else {}
    done.update((entry.command, slip_in(entry.fact)) for entry in entries if entry.command)
    return Checkpoint(state, owner, start + len(entries), entries[-1].clock, done)


def _beginning(catalog: AnyCatalog, entries: Sequence[Entry]) -> tuple[Any, str, Sequence[Entry]]:
    """The first state, its owner, and the entries that are left."""
    match [entry.fact for entry in entries[:2]]:
        case [Opened(_, GameSetup() as setup, owner), Dealt() as dealt]:
            return State(catalog, setup, catalog.table(setup, dealt, entries[1].clock)), owner, entries[2:]
        case [Opened(_, ClassSetup() as setup, owner), *_]:
            return ClassState(catalog, setup, (Staff(owner, "teacher"),)), owner, entries[1:]
        case [Cleared(setup, staff), *_]:
            return ClassState(catalog, setup, staff), staff[0].device, entries[1:]
    raise BadInput(Reason.MALFORMED, fault="the journal does not begin with a room and a deal, or with a class")


def _last_reset(store: Store, code: str, start: int) -> Generator[None, None, int | None]:
    for end in range(store.length(code), start, -ENTRIES_SEARCHED_A_STEP):
        first = max(start, end - ENTRIES_SEARCHED_A_STEP)
        if reset := store.last_reset(code, first, end):
            return reset
        if first > start:
            yield None
    return None
