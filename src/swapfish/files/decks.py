"""An exported deck, whose photos are as untrusted as any upload."""

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import quoted
from swapfish.words.decks import Deck, photos_of
from swapfish.words.exports import read_export


def read_deck_file(data: bytes) -> tuple[Deck, dict[str, bytes]]:
    """The deck, and each of its photos re-encoded."""
    deck, photos = read_export(data)
    for photo, word in photos_of(deck.words).items():
        from swapfish.files.photos import reencode

        try:
            photos[photo] = reencode(photos[photo])
        except BadInput as error:
            raise BadInput(Reason.UNUSABLE_PHOTO, text=quoted(word), cause=error.problem) from None
    return deck, photos
