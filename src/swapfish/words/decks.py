"""A named deck of words: what one may hold, how it is stored, and how several are combined."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from unicodedata import normalize

from swapfish.core.bounds import HALF_CHARACTER
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json, need, plain, quoted, read
from swapfish.words.matching import gallery
from swapfish.words.merging import added_copies, stem, told_apart
from swapfish.words.packs import FIRST_PACKS
from swapfish.words.word import LONGEST_WORD, PHOTO, Word, check_words

FORMAT = 1
LONGEST_NAME = 100
# So that a deck's export, which holds its photos, is never too large to import.
MOST_PHOTOS = 100

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_PHOTO = re.compile(PHOTO + r"[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class Deck:
    id: str
    """A pack's name, or the random id that the client gave a teacher's own deck."""
    name: str
    words: tuple[Word, ...]


def check_savable(deck: Deck) -> None:
    if not _ID.fullmatch(deck.id):
        raise BadInput(Code.DECK_ID, f"a deck's id is 1 to 64 letters, digits, - or _, not {quoted(deck.id)}")
    if deck.id in FIRST_PACKS:
        raise BadInput(Reason.PACK_IS_FIXED, name=quoted(deck.id))
    if not deck.name.strip():
        raise BadInput(Reason.DECK_NAME)
    check_name(deck.name)
    check_cards(deck.words)


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise BadInput(Reason.DECK_NAME_TOO_LONG, most=LONGEST_NAME, length=len(name))
    # JSON can spell half of an emoji, but UTF-8 cannot carry it to a page or a PDF.
    if HALF_CHARACTER.search(name):
        raise BadInput(Reason.DECK_NAME_BROKEN, name=quoted(name))


def check_cards(words: Sequence[Word]) -> None:
    """The words are sound, and each picture is ours or has a photo's name. Only a store knows if that exists."""
    check_words(words)
    for each in words:
        if each.picture is not None and each.picture not in _known_pictures() and not is_photo(each.picture):
            raise BadInput(Reason.NO_SUCH_PICTURE, text=quoted(each.word), picture=quoted(each.picture), word=each.word)
    if (count := len(photos_of(words))) > MOST_PHOTOS:
        raise BadInput(Reason.TOO_MANY_PHOTOS, most=MOST_PHOTOS, photos=count)


def is_photo(picture: str) -> bool:
    return _PHOTO.fullmatch(picture) is not None


def photos_of(words: Iterable[Word]) -> dict[str, str]:
    """Each photo, with a word that shows it."""
    return {each.picture: each.word for each in words if each.picture and is_photo(each.picture)}


def combine(decks: Sequence[Sequence[Word]]) -> tuple[Word, ...]:
    """A card in several decks keeps its first spelling and every hint, and its copies add up."""
    for each in (each for deck in decks for each in deck):
        if len(each.word) > LONGEST_WORD:
            check_words([each])  # which refuses it, before it is normalized
    # "Egg" is "egg" and "apples" is "apple", unless a deck itself has both, as with "Turkey" and "turkey".
    cased = _twice_in_a_deck(decks, lambda each: _spelling(each).casefold())
    counted = _twice_in_a_deck(decks, _pictured_stem)
    cards: list[list[Word]] = []
    by_spelling: dict[str, list[Word]] = {}
    by_stem: dict[str, list[Word]] = {}

    def key(word: Word) -> str:
        spelling = _spelling(word)
        return spelling if spelling.casefold() in cased else spelling.casefold()

    for each in (each for deck in decks for each in deck):
        pictured = _pictured_stem(each)
        card = by_stem.get(pictured) if each.picture and pictured not in counted else None
        card = card or by_spelling.get(key(each))
        if card and (both := told_apart(card[0], each)):
            if both[0] == card[0]:
                each = both[1]
                card = by_spelling.get(key(each))
            elif by_spelling.setdefault(key(both[0]), card) is card:
                by_spelling.pop(key(card[0]), None)
                card[0], card = both[0], by_spelling.get(key(each))
        if card is None:
            cards.append(card := [])
            by_spelling[key(each)] = card
        card.append(each)
        by_stem.setdefault(pictured, card)
    words = tuple(map(_one_card, cards))
    check_cards(words)
    return words


def _twice_in_a_deck(decks: Sequence[Sequence[Word]], key: Callable[[Word], str]) -> set[str]:
    return {text for deck in decks for text, count in Counter(map(key, deck)).items() if count > 1}


def _pictured_stem(word: Word) -> str:
    return f"{word.picture} {stem(_spelling(word))}"


def _one_card(alike: Sequence[Word]) -> Word:
    pictures = [each.picture for each in alike if each.picture is not None]
    hints = dict.fromkeys(part for each in alike if each.hint for part in each.hint.split(" / "))
    first = alike[0]
    # A spoken form that is only the word again was never filled in.
    spoken = (
        each.spoken
        for each in alike
        if each.word.lower() == first.word.lower() and (each.picture or each.spoken != each.word)
    )
    return replace(
        first,
        spoken=next(spoken, first.spoken),
        # A teacher's own photo is harder to get back than one of our pictures.
        picture=max(pictures, key=is_photo, default=None),
        hint=" / ".join(hints) or None,
        forms=next((each.forms for each in alike if each.forms), None),
        copies=added_copies(each.copies for each in alike),
    )


def write_deck(deck: Deck) -> dict[str, Json]:
    """The form that is saved and exported. It has no id, since that means something only to the deck's owner."""
    # Decks are compared by content, so one with no corrections must be written as it always was.
    words = [{key: value for key, value in each.items() if key != "forms" or value} for each in plain(deck.words)]
    return {"format": FORMAT, "name": deck.name, "words": words}


def read_deck(stored: Json, deck_id: str = "") -> Deck:
    fields = read(dict, stored, "the deck")
    version = need(int, fields, "format")
    if version > FORMAT:
        raise BadInput(Reason.LATER_DECK)
    if version < 1:
        raise BadInput(Reason.MALFORMED, fault=f"there is no deck format {version}")
    return Deck(deck_id, need(str, fields, "name"), need(tuple[Word, ...], fields, "words"))


def _spelling(word: Word) -> str:
    return " ".join(normalize("NFC", word.word).split())


@cache
def _known_pictures() -> frozenset[str]:
    return frozenset(each.picture for each in gallery())
