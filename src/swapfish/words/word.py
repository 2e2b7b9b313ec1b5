"""One word, as it stands on a card. Journals and saved decks hold these, so a change here is a change of format."""

from dataclasses import dataclass

PHOTO = "photo-"
MOST_WORDS = 2_000
MOST_COPIES = 100


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    spoken: str
    """As it follows "I want": "an apple", "grapes", "milk", "to swim"."""
    picture: str | None = None
    """The name of a file in `swapfish/pictures`, `PHOTO` and the hash of an upload, or `None` for a text card."""
    hint: str | None = None
    copies: int | None = None
    """`None` takes the number chosen for the whole deck."""
