"""Adding saved things to those that a device has. Nothing is overwritten, and nothing comes in twice."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from swapfish.core.shapes import Json
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import CODE_LENGTH, CODE_LETTERS
from swapfish.saved.decks import stored_form, stored_photos
from swapfish.saved.file import Document, Saved, SavedGame, owned_by, photos_named_in
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import Deck

Step = Literal["game", "deck", "document", "known", "differing", "other"]


@dataclass(frozen=True, slots=True)
class Imported:
    games: int
    decks: int
    keepsakes: int
    """Documents: house rules, saved classes, their progress and paper lessons."""
    known: int
    """Things that were here already."""
    differing: int
    """Documents that were left out, since another of the same name is here."""
    unreadable: int


class Importing:
    """`forget` is told of each room whose journal has grown behind its back."""

    def __init__(self, store: SqliteStore, owner: str, now: int, forget: Callable[[str], None]) -> None:
        self._store, self._owner, self._now, self._forget = store, owner, now, forget
        self._opened_at: dict[int, list[str]] = {}

    def steps(self, saved: Saved) -> Iterator[Step]:
        """Each is saved by itself, so an import that breaks off is finished by doing it again."""
        for name, jpeg in saved.photos.items():
            self._store.decks.add_photo(self._owner, jpeg, self._now, name)
            yield "other"
        for code in self._store.lengths(self._owner):
            with suppress(StoreError, IndexError):
                self._opened_at.setdefault(self._store.read(code)[0]["at"], []).append(code)
            yield "other"
        yield from map(self._game, saved.games)
        yield from map(self._deck, saved.decks)
        yield from map(self._document, saved.documents)

    def _game(self, game: SavedGame) -> Step:
        """A game that has been played on in both places is kept twice."""
        journal = owned_by(self._owner, game.journal)
        self._keep_photos(journal[:2])
        alike = self._opened_at.setdefault(journal[0]["at"], [])
        for code in alike:
            here = self._store.read(code)
            if here[: len(journal)] == journal[: len(here)]:
                if len(here) >= len(journal):
                    return "known"
                self._store.append(code, len(here), journal[len(here) :])
                self._forget(code)
                return "game"
        code = self._free_code(game.code)
        self._store.create(code, self._owner, journal)
        alike.append(code)
        return "game"

    def _free_code(self, code: str) -> str:
        while len(code) != CODE_LENGTH or set(code) - set(CODE_LETTERS) or self._store.owner(code) is not None:
            digest = sha256(ascii((code, self._owner, self._now)).encode()).digest()
            code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])
        return code

    def _deck(self, deck: Deck) -> Step:
        """A deck that differs from the one with its id comes in beside it."""
        decks, text = self._store.decks, stored_form(deck)
        here = dict(decks.decks(self._owner))
        if text in here.values():
            return "known"
        while deck.id in here:
            deck = replace(deck, id=sha256((deck.id + text).encode()).hexdigest()[:32])
        decks.save(self._owner, deck.id, text, stored_photos(decks, deck.words), self._now)
        return "deck"

    def _document(self, kept: Document) -> Step:
        here = self._store.documents.get(self._owner, kept.kind, kept.name)
        if here is not None:
            return "known" if here == kept.content else "differing"
        self._keep_photos(kept.content)
        self._store.documents.put(self._owner, kept.kind, kept.name, kept.content)
        return "document"

    def _keep_photos(self, thing: Json) -> None:
        self._store.decks.keep_for_room(photos_named_in(json.dumps(thing)))


def summary(saved: Saved, steps: Iterable[Step]) -> Imported:
    count = Counter(steps)
    return Imported(
        count["game"], count["deck"], count["document"], count["known"], count["differing"], saved.unreadable
    )
