"""One word, as it stands on a card. Journals and saved decks hold these, so a change here is a change of format."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Literal
from unicodedata import category, normalize

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason

PHOTO = "photo-"
# 200 dots an inch across 15 cm of a flashcard.
LONGEST_SIDE = 1_200
LARGEST_JPEG = 300_000
MOST_WORDS = 2_000
MOST_COPIES = 100
USUAL_COPIES = 8
LONGEST_WORD = 100
LONGEST_HINT = 200

Form = Literal["spoken", "thing", "liked", "place", "role", "word"]
"""A field of `Word` or of `WordForms`."""


@dataclass(frozen=True, slots=True)
class WordForms:
    """A teacher's corrections. An empty one is worked out from the spoken form."""

    thing: str = ""
    """As it follows "Do you have"."""
    liked: str = ""
    """As it follows "I like"."""
    place: str = ""
    """As it follows "go to"."""
    role: str = ""
    """As it follows "to be"."""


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
    forms: WordForms | None = None


def check_words(words: Iterable[Word]) -> None:
    """Raises `BadInput` unless these can be the words of one deck."""
    deck, seen = tuple(words), set()
    if not deck:
        raise BadInput(Reason.NO_WORDS)
    if len(deck) > MOST_WORDS:
        raise BadInput(Reason.TOO_MANY_WORDS, words=len(deck), most=MOST_WORDS)
    for number, each in enumerate(deck, start=1):
        if not each.word.strip():
            raise BadInput(Reason.EMPTY_WORD, number=number)
        name = shown(each.word)
        if not each.spoken.strip():
            raise BadInput(Reason.EMPTY_SPOKEN_FORM, text=name)
        check_text(each.word, LONGEST_WORD, Reason.THE_WORD, text=name)
        for form in each.spoken, *(astuple(each.forms) if each.forms else ()):
            check_text(form, LONGEST_HINT, Reason.THE_SPOKEN_FORM, text=name)
        check_text(each.hint or "", LONGEST_HINT, Reason.THE_HINT, text=name)
        if each.copies is not None:
            check_copies(each.copies, name)
        spelling = " ".join(normalize("NFC", each.word).split())
        if spelling in seen:
            raise BadInput(Reason.REPEATED_WORD, text=name)
        seen.add(spelling)


def copies_for(words: int, students: int, hand: int) -> int:
    """The usual copies, or as many as a short list needs to leave a stack over."""
    return max(USUAL_COPIES, -(-(students * hand + USUAL_COPIES) // words))


def check_copies(copies: int, shown_word: str = "") -> None:
    """Those of one word, or else the number for the whole deck."""
    if type(copies) is not int or not 1 <= copies <= MOST_COPIES:
        if shown_word:
            raise BadInput(Reason.COPIES_OF_WORD, text=shown_word, most=MOST_COPIES, given=repr(copies))
        raise BadInput(Reason.COPIES, most=MOST_COPIES, given=repr(copies))


def shown(text: str, longest: int = 40) -> str:
    """A teacher's text, short and safe to put in a message."""
    short = text if len(text) <= longest else text[: longest - 3] + "..."
    return '"' + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short) + '"'


def check_text(typed: str, longest: int, field: Reason, text: str = "") -> None:
    """`text` is the word that the field belongs to, as it is shown."""
    if len(typed) > longest:
        raise BadInput(Reason.TOO_LONG, what=Problem.of(field, text=text), length=len(typed), most=longest)
    if any(category(letter) in ("Cc", "Cs") for letter in typed):
        raise BadInput(Reason.CONTROL_CHARACTER, what=Problem.of(field, text=text))
