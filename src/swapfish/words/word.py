"""One word, as it stands on a card. Journals and saved decks hold these, so a change here is a change of format."""

from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import category, normalize

from swapfish.core.errors import BadInput

PHOTO = "photo-"
# 200 dots an inch across 15 cm of a flashcard.
LONGEST_SIDE = 1_200
LARGEST_JPEG = 300_000
MOST_WORDS = 2_000
MOST_COPIES = 100
USUAL_COPIES = 8
LONGEST_WORD = 100
LONGEST_HINT = 200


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


def check_words(words: Iterable[Word]) -> None:
    """Raises `BadInput` unless these can be the words of one deck."""
    deck, seen = tuple(words), set()
    if not deck:
        raise BadInput("no-words", "there are no words")
    if len(deck) > MOST_WORDS:
        raise BadInput("too-many-words", f"too many words: {len(deck):,}, and the limit is {MOST_WORDS:,}")
    for number, each in enumerate(deck, start=1):
        if not each.word.strip():
            raise BadInput("word", f"word {number} is empty: type it or remove it")
        name = shown(each.word)
        if not each.spoken.strip():
            raise BadInput("word", f"the spoken form of {name} is empty")
        _check_text(each.word, f"the word {name}", LONGEST_WORD)
        _check_text(each.spoken, f"the spoken form of {name}", LONGEST_HINT)
        _check_text(each.hint or "", f"the hint for {name}", LONGEST_HINT)
        if each.copies is not None:
            check_copies(each.copies, name)
        spelling = " ".join(normalize("NFC", each.word).split())
        if spelling in seen:
            raise BadInput("repeated-word", f"{name} is there twice: keep one, and give it more copies if you like")
        seen.add(spelling)


def copies_for(words: int, students: int, hand: int) -> int:
    """The usual copies, or as many as a short list needs to leave a stack over."""
    return max(USUAL_COPIES, -(-(students * hand + USUAL_COPIES) // words))


def check_copies(copies: int, whose: str) -> None:
    if type(copies) is not int or not 1 <= copies <= MOST_COPIES:
        raise BadInput("copies", f"{whose} needs 1 to {MOST_COPIES} copies, not {copies!r}")


def shown(text: str, longest: int = 40) -> str:
    """A teacher's text, short and safe to put in a message."""
    short = text if len(text) <= longest else text[: longest - 3] + "..."
    return '"' + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short) + '"'


def _check_text(text: str, what: str, longest: int) -> None:
    if len(text) > longest:
        raise BadInput("too-long", f"{what} has {len(text):,} characters, and the limit is {longest}")
    if any(category(letter) in ("Cc", "Cs") for letter in text):
        raise BadInput("word", f"{what} holds a line break or another character that cannot be shown: retype it")
