"""The file in which a deck, with its photos, goes from one teacher to another."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping

from swapfish.core.bounds import check_crowding
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import need, parse, quoted
from swapfish.words.decks import Deck, check_cards, check_name, photos_of, read_deck, write_deck

KIND = "swapfish-deck"
LARGEST_EXPORT = 48_000_000


def write_export(deck: Deck, photos: Mapping[str, bytes]) -> bytes:
    encoded = {name: b64encode(photos[name]).decode() for name in photos_of(deck.words)}
    return json.dumps({"kind": KIND, **write_deck(deck), "photos": encoded}, ensure_ascii=False, indent=1).encode()


def is_export(data: bytes) -> bool:
    """Also true of one that is damaged, so that it is refused as a deck and not read as a list of words."""
    text = _text(data)
    return text.lstrip().startswith("{") and f'"{KIND}"' in text


def read_export(data: bytes) -> tuple[Deck, dict[str, bytes]]:
    """The deck, and the photos that it shows, which are as untrusted as any upload."""
    try:
        check_crowding(data)
        fields = parse(_text(data))
        deck = read_deck(fields)
        encoded = need(dict, fields, "photos")
        photos = {name: _photo(encoded.get(name), word) for name, word in photos_of(deck.words).items()}
    except BadInput as error:
        if error.reason is not Reason.MALFORMED:
            raise
        raise BadInput(Reason.DAMAGED_DECK, fault=str(error)) from None
    check_name(deck.name)
    check_cards(deck.words)
    return deck, photos


def read_deck_file(data: bytes, redraw: Callable[[bytes], bytes]) -> tuple[Deck, dict[str, bytes]]:
    """The deck, and each of its photos drawn afresh."""
    deck, photos = read_export(data)
    for photo, word in photos_of(deck.words).items():
        try:
            photos[photo] = redraw(photos[photo])
        except BadInput as error:
            raise BadInput(Reason.UNUSABLE_PHOTO, text=quoted(word), cause=error.problem) from None
    return deck, photos


def _text(data: bytes) -> str:
    # An editor may have saved it again, with a byte order mark or as UTF-16. Bytes that fit neither become
    # halves of characters, which the checks refuse.
    encoding = json.detect_encoding(data)
    return data.decode(encoding, errors="surrogateescape" if encoding.startswith("utf-8") else "replace")


def _photo(encoded: object, word: str) -> bytes:
    if not isinstance(encoded, str):
        raise BadInput(Reason.MALFORMED, fault=f"the photo of {quoted(word)} is missing")
    try:
        return b64decode(encoded, validate=True)
    except ValueError:
        raise BadInput(Reason.MALFORMED, fault=f"the photo of {quoted(word)} is garbled") from None
