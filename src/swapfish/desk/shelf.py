"""A device's decks, and the photos that they show."""

import json
from collections.abc import Iterable, Iterator

from swapfish.core.errors import BadInput
from swapfish.core.shapes import parse, quoted
from swapfish.desk.messages import Shelf
from swapfish.store.decks import DeckStore
from swapfish.words.decks import Deck, check_savable, photos_of, read_deck, write_deck
from swapfish.words.packs import PACKS, Hints, pack
from swapfish.words.word import Word


def shelf_of(hints: Hints | None, stored: Iterable[tuple[str, str]]) -> tuple[Shelf, list[BadInput]]:
    """The shelf, and why any deck is left off it. Such a deck stays stored, and must not hide the others."""
    own, faults = [], []
    for deck_id, text in stored:
        try:
            own.append(read_deck(parse(text), deck_id))
        except BadInput as fault:
            faults.append(fault)
    return Shelf(tuple(Deck(name, name, pack(name, hints)) for name in PACKS), tuple(own)), faults


def stored_form(deck: Deck) -> str:
    check_savable(deck)
    return json.dumps(write_deck(deck), ensure_ascii=False, separators=(",", ":"))


def stored_photos(decks: DeckStore, words: Iterable[Word]) -> list[str]:
    """The names of the words' photos, or `BadInput` if one is not in the store."""
    photos = photos_of(words)
    for name, word in photos.items():
        if not decks.has_photo(name):
            raise _missing(word)
    return list(photos)


def each_photo(decks: DeckStore, words: Iterable[Word]) -> Iterator[tuple[str, bytes]]:
    for name, word in photos_of(words).items():
        if (jpeg := decks.photo(name)) is None:
            raise _missing(word)
        yield name, jpeg


def _missing(word: str) -> BadInput:
    return BadInput("picture", f"the photo of {quoted(word)} is not in this Swapfish: upload it again", word=word)
