"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from swapfish.core.errors import Objection
from swapfish.store.sqlite import SqliteStore
from swapfish.web.answers import objection
from swapfish.web.calls import call_routes
from swapfish.web.decks import deck_routes
from swapfish.web.host import Host
from swapfish.web.kits import kit_routes
from swapfish.web.lists import list_routes
from swapfish.web.pages import CLIENT, PICTURES, Pages
from swapfish.web.photos import keep_tidy, photo_routes
from swapfish.web.routes import routes
from swapfish.web.sockets import sockets
from swapfish.web.worker import Worker

READING_SECONDS = 30
PRINTING_SECONDS = 90


def create_app(host: Host, store: SqliteStore) -> FastAPI:
    decks = store.decks
    # Two, so that one teacher's large kit does not hold up another's preview.
    reader, printer = Worker(READING_SECONDS), Worker(PRINTING_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(host.keep_time()), asyncio.create_task(keep_tidy(host, decks))]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            reader.stop()
            printer.stop()

    # No generated API pages: they load their scripts from another origin.
    app = FastAPI(lifespan=lifespan, openapi_url=None, exception_handlers={Objection: objection})
    app.include_router(routes(host, decks))
    app.include_router(sockets(host))
    app.include_router(deck_routes(host, decks, reader))
    app.include_router(list_routes(host, decks, reader))
    app.include_router(photo_routes(host, decks, reader))
    app.include_router(call_routes(host, store, reader))
    app.include_router(kit_routes(decks, reader, printer))
    app.mount("/pictures", Pages(directory=PICTURES))
    app.mount("/", Pages(directory=CLIENT, html=True))
    return app
