"""A device's decks: listing, saving, deleting, combining and exporting them."""

from dataclasses import replace

from swapfish.api.answers import Answer, Shelf
from swapfish.api.context import Context
from swapfish.api.photos import load_photos
from swapfish.api.request import File, Request
from swapfish.core.shapes import read
from swapfish.saved.decks import readable_decks, stored_photos
from swapfish.saved.lessons import Lessons
from swapfish.store.documents import DECK
from swapfish.words.decks import Deck, check_cards, check_name, check_savable, combine, write_deck
from swapfish.words.exports import write_export
from swapfish.words.packs import PACKS, Hints, pack
from swapfish.words.word import Word


def hints_asked(request: Request) -> Hints | None:
    return read(Hints, asked, "hints") if (asked := request.query.get("hints")) else None


async def shelf(context: Context, request: Request) -> Shelf:
    stored, hints = context.store.documents.texts(request.owner, DECK), hints_asked(request)
    return await context.runtime.in_thread(
        lambda: Shelf(tuple(Deck(name, name, pack(name, hints)) for name in PACKS), tuple(readable_decks(stored)))
    )


async def save(context: Context, request: Request) -> Answer:
    deck = replace(await context.read(request, Deck, "deck"), id=request.parts["id"])
    await context.runtime.in_thread(check_savable, deck)
    stored_photos(context.store.photos, deck.words)
    context.store.documents.put(request.owner, DECK, deck.id, write_deck(deck), context.host.now())
    return Answer(deck=deck)


async def delete(context: Context, request: Request) -> Answer:
    # Deleting what is not there succeeds, so a retry is harmless and nobody learns of another's deck.
    Lessons(context.store, request.owner, context.host.now()).keep_words_of(request.parts["id"])
    context.store.documents.delete(request.owner, DECK, request.parts["id"], context.host.now())
    return Answer()


async def combined(context: Context, request: Request) -> Answer:
    words = await context.runtime.in_thread(combine, await context.read(request, tuple[tuple[Word, ...], ...], "decks"))
    stored_photos(context.store.photos, words)
    return Answer(deck=Deck("", "", words))


async def export(context: Context, request: Request) -> File:
    deck = await context.read(request, Deck, "deck")
    check_name(deck.name)
    await context.runtime.in_thread(check_cards, deck.words)
    file = await context.runtime.in_worker("export", write_export, deck, await load_photos(context, deck.words))
    return File(file, "application/json", "deck.swapfish.json")
