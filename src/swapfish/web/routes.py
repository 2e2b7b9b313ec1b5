"""Commands by POST and views by GET. A refused move is a normal answer, not an HTTP error."""

import asyncio

from fastapi import APIRouter, Request, Response

from swapfish.core.errors import BadInput
from swapfish.core.shapes import plain
from swapfish.rooms.market.setup import TradingSetup
from swapfish.rooms.setup import Setup
from swapfish.rooms.views import Opening, Problem
from swapfish.store.decks import DeckStore
from swapfish.web import bodies
from swapfish.web.answers import answer
from swapfish.web.bodies import key_of, owner_of
from swapfish.web.host import Host
from swapfish.web.photos import stored_photos
from swapfish.words.decks import check_cards


def routes(host: Host, decks: DeckStore) -> APIRouter:
    router = APIRouter(prefix="/api/rooms")

    @router.get("")
    async def unfinished(request: Request) -> Response:
        return answer(host.lobby.unfinished(key_of(request)))

    @router.post("")
    async def open_room(request: Request) -> Response:
        setup = await bodies.typed(request, Setup, "setup")
        owner_of(request)
        photos: list[str] = []
        if isinstance(setup, TradingSetup) and setup.words is not None:
            try:
                await asyncio.to_thread(check_cards, setup.words)
                photos = stored_photos(decks, setup.words)
            except BadInput as refusal:
                return answer(plain(Opening(None, Problem.of(refusal))))
        opening = host.lobby.open_with(setup, key_of(request), host.now())
        if opening["code"]:
            decks.keep_for_room(photos)
        return answer(opening)

    @router.get("/{code}")
    async def look(code: str, request: Request) -> Response:
        return answer(host.lobby.room(code, key_of(request)).look(host.now()))

    @router.post("/{code}/commands")
    async def command(code: str, request: Request) -> Response:
        message = await bodies.command(request)
        room = host.lobby.room(code, key_of(request))
        with host.changing(room):
            return answer(room.handle(message, host.now()))

    @router.get("/{code}/record")
    async def record(code: str, request: Request) -> Response:
        return answer(host.lobby.room(code, key_of(request)).record())

    return router
