"""From a paste or a file to words, and from words to pictures."""

import asyncio

from fastapi import APIRouter, Request, Response

from swapfish.core.shapes import read
from swapfish.desk.lists import matched, with_photos_renamed
from swapfish.desk.messages import Answer
from swapfish.server import bodies, jobs
from swapfish.server.answers import Refusing, long_answer
from swapfish.server.bodies import owner_of
from swapfish.server.host import Host
from swapfish.server.worker import Worker
from swapfish.store.decks import DeckStore
from swapfish.words.listing import Layout, Listing
from swapfish.words.matching import gallery
from swapfish.words.packs import Hints


def list_routes(host: Host, decks: DeckStore, reader: Worker) -> APIRouter:
    router, uploads = APIRouter(prefix="/api"), APIRouter(route_class=Refusing)

    @uploads.post("/lists")
    async def read_file(request: Request) -> Response:
        data, name = await bodies.raw(request, bodies.FILE), request.query_params.get("name", "")
        sheet, asked = request.query_params.get("sheet") or None, request.query_params.get("hints")
        hints = read(Hints, asked, "hints") if asked else None
        found = await reader.run("reading the file", jobs.read_file, data, name, _layout(request), sheet, hints)
        if isinstance(found, Listing):
            return await long_answer(lambda: Answer(listing=found))
        deck, photos = found
        renamed: dict[str | None, str] = {}
        for photo, jpeg in photos.items():
            renamed[photo] = decks.add_photo(owner_of(request), jpeg, host.now())
            await asyncio.sleep(0)  # the games go on between photos
        return await long_answer(lambda: Answer(deck=with_photos_renamed(deck, renamed)))

    @router.post("/words/match")
    async def match(request: Request) -> Response:
        owner_of(request)
        words = await bodies.typed(request, tuple[str, ...], "words")
        return await long_answer(lambda: matched(words))

    @router.get("/gallery")
    async def pictures(request: Request) -> Response:
        owner_of(request)
        return await long_answer(gallery)

    router.include_router(uploads)
    return router


def _layout(request: Request) -> Layout | None:
    query = request.query_params
    if "columns" not in query:
        return None
    header = query.get("header", "false")
    fields = {"columns": query["columns"].split(","), "header": {"true": True, "false": False}.get(header, header)}
    layout: Layout = read(Layout, fields, "layout")
    return layout
