"""From a paste or a file to words, and from words to pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from swapfish.core.errors import BadInput
from swapfish.files.lists import read_list
from swapfish.words.decks import Deck
from swapfish.words.listing import Layout, Listing
from swapfish.words.matching import match
from swapfish.words.packs import Hints, hinted
from swapfish.words.word import MOST_WORDS, Word


def listing_of(data: bytes, name: str, layout: Layout | None, sheet: str | None, hints: Hints | None) -> Listing:
    listing = read_list(data, name, layout, sheet=sheet)
    return replace(listing, words=hinted(listing.words, hints)) if hints else listing


def matched(words: Sequence[str]) -> list[Word]:
    if len(words) > MOST_WORDS:
        raise BadInput("too-many-words", f"at most {MOST_WORDS:,} words can be matched at once")
    return [match(word) for word in words]


def with_photos_renamed(deck: Deck, names: Mapping[str | None, str]) -> Deck:
    words = (replace(each, picture=names.get(each.picture, each.picture)) for each in deck.words)
    return replace(deck, words=tuple(words))
