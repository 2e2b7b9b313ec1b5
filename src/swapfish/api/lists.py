"""From a paste or a file to words, and from words to pictures."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from swapfish.api.answers import Answer
from swapfish.api.context import Context
from swapfish.api.decks import hints_asked
from swapfish.api.request import Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import read
from swapfish.words.exports import is_export, read_deck_file
from swapfish.words.listing import Layout, Listing, Reading
from swapfish.words.matching import Pictured, gallery, match, meanings
from swapfish.words.packs import Hints, hinted
from swapfish.words.retyping import retyped
from swapfish.words.word import LONGEST_HINT, MOST_WORDS, Word


@dataclass(frozen=True, slots=True)
class Retyping:
    word: Word
    """As it was before the typing began."""
    text: str
    hints: tuple[str, ...] = ()
    """Some of the list's, which tell its hint language."""


@dataclass(frozen=True, slots=True)
class Matched(Word):
    meanings: tuple[Word, ...] = ()
    """To choose from, if it has several."""


async def read_file(context: Context, request: Request) -> Answer:
    """A `listing` for a list of words, and a `deck` for an exported deck."""
    runtime, query, data = context.runtime, request.query, await request.body()
    hints, layout = hints_asked(request), _layout_asked(request)
    if not await runtime.in_thread(is_export, data):
        choices = _choices_asked(request)
        return Answer(listing=await runtime.in_worker("read", _listing, data, dict(query), layout, choices, hints))
    deck, photos = await runtime.in_worker("read", read_deck_file, data, runtime.redraw_photo)
    if photos:
        await context.check_quota(request)
    # A photo keeps its name, so that the same file gives the same deck each time.
    for photo, jpeg in photos.items():
        context.store.photos.add_photo(request.owner, jpeg, context.host.now(), photo)
        await runtime.sleep(0)
    return Answer(deck=deck)


async def match_words(context: Context, request: Request) -> list[Matched]:
    words = await context.read(request, tuple[str, ...], "words")
    if len(words) > MOST_WORDS:
        raise BadInput(Reason.TOO_MANY_TO_MATCH, most=MOST_WORDS)
    hints = hints_asked(request)
    return await context.runtime.in_thread(lambda: [_matched(word, hints) for word in words])


def _matched(word: str, hints: Hints | None) -> Matched:
    if len(word) > LONGEST_HINT:
        return Matched(word, word)
    found = match(word)
    return Matched(found.word, found.spoken, found.picture, meanings=meanings(word, hints))


def retype(request: Retyping) -> Word:
    return retyped(request.word, request.text, request.hints)


async def pictures(context: Context, request: Request) -> tuple[Pictured, ...]:
    return await context.runtime.in_thread(gallery)


def _layout_asked(request: Request) -> Layout | None:
    query = request.query
    if "columns" not in query:
        return None
    header = query.get("header", "false")
    fields = {"columns": query["columns"].split(","), "header": {"true": True, "false": False}.get(header, header)}
    layout: Layout = read(Layout, fields, "layout")
    return layout


def _choices_asked(request: Request) -> dict[str, Reading]:
    """As in "3:skip,lines:paired": the key of each doubt, and one of its alternatives."""
    pairs = (each.partition(":") for each in request.query.get("choices", "").split(",") if each)
    return {key: read(Reading, reading, "choices") for key, _, reading in pairs}


def _listing(
    data: bytes, query: Mapping[str, str], layout: Layout | None, choices: Mapping[str, Reading], hints: Hints | None
) -> Listing:
    from swapfish.files.lists import read_list  # a first turn on the site need not wait for the reader

    sheet, encoding = query.get("sheet") or None, query.get("encoding") or None
    listing = read_list(data, query.get("name", ""), layout, sheet=sheet, encoding=encoding, choices=choices)
    asked = {
        typed.word: tuple(replace(each, hint=typed.hint or each.hint, copies=typed.copies) for each in found)
        for typed in listing.words
        if (found := meanings(typed.word, hints, typed.hint or ""))
    }
    return replace(listing, words=hinted(listing.words, hints) if hints else listing.words, meanings=asked)
