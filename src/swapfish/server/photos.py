"""Uploading and showing a teacher's photos, and finding those that a deck names."""

import asyncio
import logging
from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from swapfish.core.shapes import plain
from swapfish.desk.messages import Answer
from swapfish.desk.shelf import each_photo
from swapfish.rooms.journal import StoreError
from swapfish.server import bodies, jobs
from swapfish.server.answers import Refusing, answer
from swapfish.server.host import Host
from swapfish.server.worker import Worker
from swapfish.store.decks import DeckStore
from swapfish.words.word import Word

TIDYING_SECONDS = 60 * 60
# A name always means the same bytes.
_HEADERS = {"Cache-Control": "private, max-age=604800, immutable", "X-Content-Type-Options": "nosniff"}

logger = logging.getLogger("swapfish")


def photo_routes(host: Host, decks: DeckStore, reader: Worker) -> APIRouter:
    router, uploads = APIRouter(), APIRouter(route_class=Refusing)

    @uploads.post("/api/photos")
    async def upload(request: Request) -> Response:
        jpeg = await reader.run("reading the picture", jobs.read_photo, await bodies.raw(request, bodies.PHOTO))
        return answer(plain(Answer(picture=decks.add_photo(bodies.owner_of(request), jpeg, host.now()))))

    # An <img> cannot send the key. The name, which cannot be guessed, is the right to see the photo.
    @router.get("/photos/{name}.jpg")
    async def show(name: str) -> Response:
        jpeg = decks.photo(name)
        return Response(status_code=404) if jpeg is None else Response(jpeg, 200, _HEADERS, "image/jpeg")

    router.include_router(uploads)
    return router


async def load_photos(decks: DeckStore, words: Iterable[Word]) -> dict[str, bytes]:
    photos = {}
    for name, jpeg in each_photo(decks, words):
        photos[name] = jpeg
        await asyncio.sleep(0)  # the games go on between photos
    return photos


async def keep_tidy(host: Host, decks: DeckStore) -> None:
    while True:
        try:
            decks.drop_unused_photos(host.now())
        except StoreError as error:
            logger.error("%s", error)
        await asyncio.sleep(TIDYING_SECONDS)
