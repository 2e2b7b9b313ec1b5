"""The stored form of a room: an append-only list of entries. A change here is a change of format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from swapfish.core.errors import SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.classroom.facts import AtTable, ClassFact
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.clock import Pace
from swapfish.rooms.facts import Dealt, Maker, Slipped, TableFact
from swapfish.rooms.views import HowFar

FORMAT = 1

RoomSetup = GameSetup | ClassSetup


@dataclass(frozen=True, slots=True)
class Opened:
    """The first entry. `device` is the hash of the owner's key."""

    format: int
    setup: RoomSetup
    device: str
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Paced:
    pace: Pace
    kind: Literal["paced"] = "paced"


Fact = Opened | Dealt | Paced | TableFact | ClassFact


@dataclass(frozen=True, slots=True)
class Entry:
    fact: Fact
    by: Maker
    at: int
    """Milliseconds since 1970."""
    clock: int
    """The room's own time."""
    command: str | None = None


class StoreError(SwapfishError):
    """A room could not be saved or read. Whatever was saved before is untouched."""


class Listed(NamedTuple):
    """What is kept of an unfinished room beside its journal."""

    code: str
    played_at: int
    opened: str
    """The journal's first entry, as text."""
    how_far: HowFar | None


class Store(Protocol):
    """Where journals are kept. A write is whole or absent, and durable once it returns; otherwise `StoreError`."""

    def create(self, code: str, owner: str, entries: Sequence[Json], how_far: HowFar | None = None) -> None: ...

    def append(self, code: str, start: int, entries: Sequence[Json], how_far: HowFar | None = None) -> None:
        """Add entries to a journal that holds exactly `start` of them."""

    def owner(self, code: str) -> str | None:
        """Whose room it is, or `None` if there is no such room."""

    def is_taken(self, code: str) -> bool:
        """A code stays taken while its room is being deleted."""

    def holds_class(self, code: str) -> bool: ...

    def read(self, code: str, start: int = 0, end: int | None = None) -> list[Json]:
        """A stretch of the journal, which is empty if there is no such room."""

    def length(self, code: str) -> int: ...

    def last_reset(self, code: str, start: int, end: int) -> int | None:
        """The number of the last `Cleared` in a stretch of the journal."""

    def checkpoint(self, code: str) -> bytes:
        """Empty if there is none."""

    def keep_checkpoint(self, code: str, packed: bytes) -> None:
        """In place of the last. It must stand only for entries that are saved."""

    def unfinished(self, owner: str) -> list[Listed]:
        """The owner's rooms for one device whose last game has not ended, the last played first."""

    def lengths(self, owner: str) -> dict[str, int]:
        """How many entries each of the owner's rooms has, the last played last."""


def is_class(first: Json) -> bool:
    match first:
        case {"fact": {"setup": {"kind": "class"}}}:
            return True
    return False


def is_over(entries: Sequence[Json]) -> bool | None:
    """Whether these entries of a room on one device leave its game ended. `None` if they neither deal nor end one."""
    for entry in reversed(entries):
        match entry:
            case {"fact": {"kind": "dealt" | "finished" as kind}}:
                return bool(kind == "finished")
    return None


def slip_in(fact: Fact) -> Slipped | None:
    happened = fact.fact if isinstance(fact, AtTable) else fact
    return happened if isinstance(happened, Slipped) else None


def read_entries(catalog: AnyCatalog, stored: Sequence[Json]) -> tuple[Entry, ...]:
    match stored:
        case [{"fact": {"format": int(version)}}, *_] if version > FORMAT:
            raise StoreError(Reason.LATER_GAME)
    entries: tuple[Entry, ...] = catalog.read(tuple[Entry, ...], list(stored), "journal")
    return entries
