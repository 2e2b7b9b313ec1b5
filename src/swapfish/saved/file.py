"""The one file in which all that a device owns goes to another browser, or to the other edition."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from swapfish.core.errors import BadInput, Problem, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, parse
from swapfish.games.registry import check_solo_journal
from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import Deck, check_savable, is_photo, photos_of, read_deck
from swapfish.words.exports import KIND as DECK_KIND
from swapfish.words.word import PHOTO

KIND = "swapfish-saved"
FORMAT = 1
LARGEST_FILE = 200_000_000
LONGEST_DOCUMENT = 4_000_000

_PHOTO_NAME = re.compile(f'"({PHOTO}[0-9a-f]{{32}})"')
_DOCUMENT_NAME = re.compile(r"[^\x00\ud800-\udfff]{0,200}")


@dataclass(frozen=True, slots=True)
class SavedGame:
    code: str
    journal: tuple[dict[str, Any], ...]


@dataclass(frozen=True, slots=True)
class Document:
    kind: str
    name: str
    content: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Saved:
    """Each kind of thing comes oldest first."""

    games: list[SavedGame]
    decks: list[Deck]
    documents: list[Document]
    photos: dict[str, bytes]
    unreadable: int


def things_of(store: SqliteStore, owner: str) -> Iterator[tuple[str, str]]:
    """Each thing's section and JSON, one at a time so that a server can go on with its games in between."""
    photos: dict[str, None] = {}
    for section, thing in _owned(store, owner):
        text = json.dumps(thing, separators=(",", ":"))
        photos |= dict.fromkeys(photos_named_in(text))
        yield section, text
    for name in photos:
        if jpeg := store.decks.photo(name):
            yield "photos", json.dumps({"name": name, "jpeg": b64encode(jpeg).decode()})


def write_saved(things: Iterable[tuple[str, str]]) -> bytes:
    sections: dict[str, list[str]] = {"games": [], "decks": [], "keepsakes": [], "photos": []}
    for section, text in things:
        sections[section].append(text)
    lists = (f'"{section}": [\n' + ",\n".join(texts) + "\n]" for section, texts in sections.items())
    return (f'{{"kind": "{KIND}", "format": {FORMAT},\n' + ",\n".join(lists) + "}\n").encode()


def read_saved(data: bytes, redraw: Callable[[bytes], bytes]) -> Saved:
    """The file is as untrusted as any upload. One thing that cannot be used does not keep out the rest."""
    sections = _sections(data)
    games = list(_readable(sections["games"], _game))
    documents = list(_readable(sections["keepsakes"], _document))
    photos = dict(_readable(sections["photos"], lambda fields: _photo(fields, redraw)))
    decks = [deck for deck in _readable(sections["decks"], _deck) if photos_of(deck.words).keys() <= photos.keys()]
    unreadable = sum(map(len, sections.values())) - len(games) - len(documents) - len(photos) - len(decks)
    return Saved(games, decks, documents, photos, unreadable)


def photos_named_in(text: str) -> list[str]:
    return _PHOTO_NAME.findall(text)


def owned_by(owner: str, journal: Iterable[Json]) -> list[Json]:
    first, *rest = journal
    return [first | {"fact": first["fact"] | {"device": owner}}, *rest]


def _owned(store: SqliteStore, owner: str) -> Iterator[tuple[str, Json]]:
    for code in store.lengths(owner):
        # A class's room belongs to its server and its pupils' devices.
        with suppress(StoreError, ValueError):
            if not store.holds_class(code):
                yield "games", {"code": code, "journal": owned_by("", store.read(code))}
    for deck_id, text in reversed(store.decks.decks(owner)):
        with suppress(BadInput):
            yield "decks", {"id": deck_id, "deck": parse(text)}
    for kind in store.documents.kinds(owner):
        for name, document in reversed(store.documents.all(owner, kind).items()):
            yield "keepsakes", {"kind": kind, "name": name, "document": document}


def _sections(data: bytes) -> dict[str, tuple[dict[str, Json], ...]]:
    if len(data) > LARGEST_FILE:
        raise BadInput(
            Reason.TOO_LARGE, what=Problem.of(Reason.A_FILE), most=LARGEST_FILE, megabytes=LARGEST_FILE // 10**6
        )
    text = data.decode(json.detect_encoding(data), errors="replace")
    if f'"{KIND}"' not in text:
        if f'"{DECK_KIND}"' in text:
            raise BadInput(Reason.DECK_FILE)
        raise BadInput(Reason.NOT_SAVED_THINGS)
    try:
        fields = need(dict, {"the file": parse(text)}, "the file")
        version = need(int, fields, "format")
        if version > FORMAT:
            raise BadInput(Reason.LATER_FILE)
        if version < 1:
            raise BadInput(Reason.MALFORMED, fault=f"there is no format {version}")
        things = tuple[dict[str, Json], ...]
        return {section: need(things, fields, section) for section in ("games", "decks", "keepsakes", "photos")}
    except BadInput as error:
        if error.reason is not Reason.MALFORMED:
            raise
        raise BadInput(Reason.DAMAGED_FILE, fault=str(error)) from None


def _readable(things: Iterable[dict[str, Json]], read_one: Callable[[dict[str, Json]], Any]) -> Iterator[Any]:
    for fields in things:
        with suppress(SwapfishError, LookupError, TypeError, ValueError):
            yield read_one(fields)


def _game(fields: dict[str, Json]) -> SavedGame:
    game = SavedGame(need(str, fields, "code"), need(tuple[dict[str, Json], ...], fields, "journal"))
    check_solo_journal(game.code, game.journal)
    return game


def _deck(fields: dict[str, Json]) -> Deck:
    deck = read_deck(fields["deck"], need(str, fields, "id"))
    check_savable(deck)
    return deck


def _document(fields: dict[str, Json]) -> Document:
    kept = Document(need(str, fields, "kind"), need(str, fields, "name"), need(dict, fields, "document"))
    named = _DOCUMENT_NAME.fullmatch(kept.kind) and _DOCUMENT_NAME.fullmatch(kept.name)
    if not named or len(json.dumps(kept.content, allow_nan=False)) > LONGEST_DOCUMENT:
        raise ValueError("not a document")
    return kept


def _photo(fields: dict[str, Json], redraw: Callable[[bytes], bytes]) -> tuple[str, bytes]:
    name = need(str, fields, "name")
    if not is_photo(name):
        raise ValueError("not a photo's name")
    return name, redraw(b64decode(need(str, fields, "jpeg"), validate=True))
