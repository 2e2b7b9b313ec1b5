"""A device's shelf: saving, deleting, combining and exporting decks."""

import asyncio
import logging
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from swapfish.core.shapes import plain, read
from swapfish.desk.messages import Answer, Shelf
from swapfish.desk.shelf import shelf_of, stored_form, stored_photos
from swapfish.server import bodies
from swapfish.server.answers import Refusing, answer, download, long_answer
from swapfish.server.bodies import owner_of
from swapfish.server.host import Host
from swapfish.server.photos import load_photos
from swapfish.server.worker import Worker
from swapfish.store.decks import DeckStore
from swapfish.words.decks import Deck, check_cards, check_name, combine
from swapfish.words.exports import write_export
from swapfish.words.packs import Hints
from swapfish.words.word import Word

logger = logging.getLogger("swapfish")


def deck_routes(host: Host, decks: DeckStore, reader: Worker) -> APIRouter:
    router, changes = APIRouter(prefix="/api/decks"), APIRouter(route_class=Refusing)

    @router.get("")
    async def shelf(request: Request) -> Response:
        stored = decks.decks(owner_of(request))
        asked = request.query_params.get("hints")
        hints = read(Hints, asked, "hints") if asked else None
        return await long_answer(lambda: _shelf(hints, stored))

    @changes.put("/{deck_id}")
    async def save(deck_id: str, request: Request) -> Response:
        deck = replace(await bodies.typed(request, Deck, "deck"), id=deck_id)
        text = await asyncio.to_thread(stored_form, deck)
        decks.save(owner_of(request), deck_id, text, stored_photos(decks, deck.words), host.now())
        return await long_answer(lambda: Answer(deck=deck))

    @changes.delete("/{deck_id}")
    async def delete(deck_id: str, request: Request) -> Response:
        # Deleting what is not there succeeds, so a retry is harmless and nobody learns of another's deck.
        decks.delete(owner_of(request), deck_id, host.now())
        return answer(plain(Answer()))

    @changes.post("/combine")
    async def combined(request: Request) -> Response:
        words = await asyncio.to_thread(combine, await bodies.typed(request, tuple[tuple[Word, ...], ...], "decks"))
        stored_photos(decks, words)
        return await long_answer(lambda: Answer(deck=Deck("", "", words)))

    @changes.post("/export")
    async def export(request: Request) -> Response:
        deck = await bodies.typed(request, Deck, "deck")
        check_name(deck.name)
        await asyncio.to_thread(check_cards, deck.words)
        file = await reader.run("exporting the deck", write_export, deck, await load_photos(decks, deck.words))
        return download(file, "application/json", "deck.swapfish.json")

    router.include_router(changes)
    return router


def _shelf(hints: Hints | None, stored: list[tuple[str, str]]) -> Shelf:
    shelf, faults = shelf_of(hints, stored)
    for fault in faults:
        logger.error("A saved deck cannot be shown: %s", fault)
    return shelf
