"""Reading and writing a document of any kind. A write names the revision that it changes, and a stale one is merged."""

from dataclasses import dataclass
from typing import Literal

from swapfish.core.shapes import Json
from swapfish.saved.decks import stored_photos
from swapfish.saved.kinds import kind_named
from swapfish.saved.merging import UNKNOWN, Clash, Side, merge, merge_around
from swapfish.store.documents import DECK
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import read_deck


@dataclass(frozen=True, slots=True)
class Revision:
    revision: str
    """Empty if nothing was ever saved under the name."""
    content: dict[str, Json] | None
    """`None` if there is no such document, or no longer."""


@dataclass(frozen=True, slots=True)
class Base:
    """What the writer began from. It brings the content, so that the store need keep no old ones."""

    revision: str | None
    """`None` for a content that was merged when it was saved, and so never was a revision."""
    content: dict[str, Json]


@dataclass(frozen=True, slots=True)
class ClashChoice:
    clash: str
    side: Side


@dataclass(frozen=True, slots=True)
class Write:
    kind: str
    name: str
    content: dict[str, Json]
    base: Base | None = None
    """With none, the content replaces whatever is there."""
    choices: tuple[ClashChoice, ...] = ()


@dataclass(frozen=True, slots=True)
class Written:
    result: Literal["saved", "merged", "clash", "deleted"]
    """If it was deleted elsewhere, nothing has been written."""
    now: Revision
    clashes: tuple[Clash, ...] = ()
    base: Base | None = None
    """After a clash around which the rest was written: what the writer goes on from."""


def current(store: SqliteStore, owner: str, kind: str, name: str) -> Revision:
    kind_named(kind)
    here = store.documents.version(owner, kind, name)
    return Revision(here.revision, here.content) if here else Revision("", None)


def write(store: SqliteStore, owner: str, change: Write, now: int) -> Written:
    kind, key = kind_named(change.kind), (owner, change.kind, change.name)
    content = mine = kind.check(change.name, change.content)
    clashes, rest = tuple[Clash, ...](), None
    if (base := change.base) and (here := current(store, *key)).revision not in ("", base.revision):
        if here.content is None:
            return Written("deleted", here)
        # After a backup is restored the writer is ahead of the store, which must not look like an undoing.
        shared = not base.revision or store.documents.descends_from(*key, base.revision)
        choices = {each.clash: each.side for each in change.choices}
        merged, clashes = merge(base.content if shared else UNKNOWN, mine, here.content, kind.lists, choices)
        if clashes:
            merged, rest = merge_around(base.content, mine, here.content, kind.lists, choices)
            if not shared or merged == here.content:
                return Written("clash", here, clashes)
        content = kind.check(change.name, merged)
    if change.kind == DECK:
        stored_photos(store.photos, read_deck(content).words)
    saved = store.documents.put(*key, content, now)
    written = Revision(saved.revision, content)
    if clashes:
        return Written("clash", written, clashes, Base(None, rest or {}))
    return Written("saved" if content == mine else "merged", written)
