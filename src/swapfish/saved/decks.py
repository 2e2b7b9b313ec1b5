"""A device's decks, and the photos that they show."""

import logging
from collections.abc import Iterable, Iterator

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import parse, quoted
from swapfish.store.photos import PhotoStore
from swapfish.words.decks import Deck, photos_of, read_deck
from swapfish.words.word import Word

logger = logging.getLogger("swapfish")


def readable_decks(stored: Iterable[tuple[str, str]]) -> Iterator[Deck]:
    """A deck that cannot be read stays stored, and must not hide the others."""
    for deck_id, text in stored:
        try:
            yield read_deck(parse(text), deck_id)
        except BadInput as fault:
            logger.error("A saved deck cannot be shown: %s", fault)


def stored_photos(store: PhotoStore, words: Iterable[Word]) -> list[str]:
    """The names of the words' photos, or `BadInput` if one is not in the store."""
    photos = photos_of(words)
    for name, word in photos.items():
        if not store.has_photo(name):
            raise _missing(word)
    return list(photos)


def each_photo(store: PhotoStore, words: Iterable[Word]) -> Iterator[tuple[str, bytes]]:
    for name, word in photos_of(words).items():
        if (jpeg := store.photo(name)) is None:
            raise _missing(word)
        yield name, jpeg


def _missing(word: str) -> BadInput:
    return BadInput(Reason.PHOTO_MISSING, text=quoted(word), word=word)
