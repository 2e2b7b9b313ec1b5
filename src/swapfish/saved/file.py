"""The one file in which all that a device owns goes to another browser, or to the other edition."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from swapfish.core.bounds import check_crowding, check_depth
from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, parse
from swapfish.games.registry import check_solo_journal
from swapfish.progress.evidence import Evidence
from swapfish.rooms.journal import StoreError
from swapfish.saved.evidence import from_old_progress, read_evidence
from swapfish.saved.kinds import KINDS
from swapfish.saved.lessons import LESSON
from swapfish.saved.paper_lessons import PAPER_LESSON, converted
from swapfish.store.documents import DECK, GAME, Version, photos_named_in, revision_of
from swapfish.store.evidence import OLD_PROGRESS
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import is_photo
from swapfish.words.exports import KIND as DECK_KIND

KIND = "swapfish-saved"
FORMAT = 2
LARGEST_FILE = 500_000_000
"""For export and import alike. A browser can hold no longer text."""

_SECTIONS = ("games", "decks", "keepsakes", "evidence", "photos")
_REVISION = re.compile(r"[0-9a-f]{16}")
_DOCUMENT_NAME = re.compile(r"[^\x00\ud800-\udfff]{0,200}")


@dataclass(frozen=True, slots=True)
class SavedGame:
    code: str
    journal: tuple[dict[str, Any], ...]


@dataclass(frozen=True, slots=True)
class Document:
    kind: str
    name: str
    version: Version
    ancestors: frozenset[str]


@dataclass(frozen=True, slots=True)
class Saved:
    """Each kind of thing comes oldest first."""

    games: list[SavedGame]
    documents: list[Document]
    evidence: list[Evidence]
    photos: dict[str, bytes]
    """Not yet redrawn."""
    unreadable: int


def things_of(store: SqliteStore, owner: str) -> Iterator[tuple[str, str]]:
    """Each thing's section and JSON, one at a time so that a server can go on with its games in between."""
    photos: dict[str, None] = {}
    for section, thing in _owned(store, owner):
        text = json.dumps(thing, separators=(",", ":"))
        photos |= dict.fromkeys(photos_named_in(text))
        yield section, text
    for name in photos:
        if jpeg := store.photos.photo(name):
            yield "photos", json.dumps({"name": name, "jpeg": b64encode(jpeg).decode()})


def write_saved(things: Iterable[tuple[str, str]]) -> bytes:
    sections: dict[str, list[str]] = {section: [] for section in _SECTIONS}
    for section, text in things:
        sections[section].append(text)
    lists = (f'"{section}": [\n' + ",\n".join(texts) + "\n]" for section, texts in sections.items())
    file = (f'{{"kind": "{KIND}", "format": {FORMAT},\n' + ",\n".join(lists) + "}\n").encode()
    if len(file) > LARGEST_FILE:
        raise BadInput(Reason.TOO_MUCH_TO_EXPORT, megabytes=LARGEST_FILE // 10**6)
    return file


def read_saved(data: bytes) -> Saved:
    """The file is as untrusted as any upload. One thing that cannot be used does not keep out the rest."""
    sections = _sections(data)
    games = list(_readable(sections["games"], _game))
    documents = [*_readable(sections["decks"], _deck), *_readable(sections["keepsakes"], _document)]
    photos = dict(_readable(sections["photos"], _photo))
    evidence = list(_readable(sections["evidence"], read_evidence))
    unreadable = sum(map(len, sections.values())) - len(games) - len(documents) - len(photos) - len(evidence)
    old, journals = [each for each in documents if each.kind == OLD_PROGRESS], {g.code: g.journal for g in games}
    for progress in old:
        try:
            evidence += from_old_progress(progress.name, progress.version.content, lambda code: journals.get(code, ()))
        except BadInput:
            unreadable += 1
    return Saved(games, [each for each in documents if each.kind != OLD_PROGRESS], evidence, photos, unreadable)


def owned_by(owner: str, journal: Iterable[Json]) -> list[Json]:
    first, *rest = journal
    return [first | {"fact": first["fact"] | {"device": owner}}, *rest]


def _owned(store: SqliteStore, owner: str) -> Iterator[tuple[str, Json]]:
    for code in store.lengths(owner):
        # A class's room belongs to its server and its pupils' devices.
        with suppress(StoreError, ValueError):
            if not store.holds_class(code):
                yield "games", {"code": code, "journal": owned_by("", store.read(code))}
    for kind, name in store.documents.names(owner):
        with suppress(StoreError):
            if (version := store.documents.version(owner, kind, name)) is None or version.content is None:
                continue
            ancestors = store.documents.ancestors(owner, kind, name)
            history = {"revision": version.revision, "saved_at": version.saved_at, "ancestors": ancestors}
            if kind == DECK:
                yield "decks", {"id": name, "deck": version.content, **history}
            else:
                yield "keepsakes", {"kind": kind, "name": name, "document": version.content, **history}
    for fields in store.evidence.exported(owner):
        yield "evidence", fields


def _sections(data: bytes) -> dict[str, tuple[dict[str, Json], ...]]:
    text = data.decode(json.detect_encoding(data), errors="replace")
    if f'"{KIND}"' not in text:
        if f'"{DECK_KIND}"' in text:
            raise BadInput(Reason.DECK_FILE)
        raise BadInput(Reason.NOT_SAVED_THINGS)
    try:
        check_crowding(data)
        fields = need(dict, {"the file": parse(text)}, "the file")
        version = need(int, fields, "format")
        if version > FORMAT:
            raise BadInput(Reason.LATER_FILE)
        if version < 1:
            raise BadInput(Reason.MALFORMED, fault=f"there is no format {version}")
        things = tuple[dict[str, Json], ...]
        fields = {"evidence": []} | fields  # format 1 has none
        return {section: need(things, fields, section) for section in _SECTIONS}
    except BadInput as error:
        if error.reason is not Reason.MALFORMED:
            raise
        raise BadInput(Reason.DAMAGED_FILE, fault=str(error)) from None


def _readable(things: Iterable[dict[str, Json]], read_one: Callable[[dict[str, Json]], Any]) -> Iterator[Any]:
    for fields in things:
        with suppress(SwapfishError, LookupError, TypeError, ValueError):
            check_depth(fields)
            yield read_one(fields)


def _game(fields: dict[str, Json]) -> SavedGame:
    game = SavedGame(need(str, fields, "code"), need(tuple[dict[str, Json], ...], fields, "journal"))
    check_solo_journal(game.code, game.journal)
    return game


def _deck(fields: dict[str, Json]) -> Document:
    return _document(fields | {"kind": DECK, "name": fields["id"], "document": fields["deck"]})


def _document(fields: dict[str, Json]) -> Document:
    """Format 1 has no revisions, so each of its documents stands for its first."""
    kind, name, content = need(str, fields, "kind"), need(str, fields, "name"), need(dict, fields, "document")
    fields = {"revision": revision_of(content), "saved_at": 0, "ancestors": []} | fields
    revision, ancestors = need(str, fields, "revision"), frozenset(need(tuple[str, ...], fields, "ancestors"))
    named = _DOCUMENT_NAME.fullmatch(kind) and _DOCUMENT_NAME.fullmatch(name) and kind != GAME
    if not named or not all(map(_REVISION.fullmatch, (revision, *ancestors))):
        raise ValueError("not a document")
    if kind == PAPER_LESSON:
        name, first = converted(name, Version(content, revision, need(int, fields, "saved_at")))
        return Document(LESSON, name, first, frozenset())
    if kind in KINDS:
        content = KINDS[kind].check(name, content)
    json.dumps(content, allow_nan=False)
    return Document(kind, name, Version(content, revision, need(int, fields, "saved_at")), ancestors)


def _photo(fields: dict[str, Json]) -> tuple[str, bytes]:
    name = need(str, fields, "name")
    if not is_photo(name):
        raise ValueError("not a photo's name")
    return name, b64decode(need(str, fields, "jpeg"), validate=True)
