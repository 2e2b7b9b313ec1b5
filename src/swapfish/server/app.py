"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from swapfish.core.errors import SwapfishError
from swapfish.rooms.views import Problem
from swapfish.server.answers import answer, objection
from swapfish.server.calls import call_routes
from swapfish.server.decks import deck_routes
from swapfish.server.gate import Gate, Limits, from_our_pages
from swapfish.server.host import Host
from swapfish.server.housekeeping import housekeeping_routes, keep_expiring
from swapfish.server.kits import kit_routes
from swapfish.server.lists import list_routes
from swapfish.server.network import Network
from swapfish.server.pages import CLIENT, PICTURES, Pages
from swapfish.server.photos import keep_tidy, photo_routes
from swapfish.server.routes import routes
from swapfish.server.saved import saved_routes
from swapfish.server.sockets import serve_socket
from swapfish.server.worker import Worker

READING_SECONDS = 30
PRINTING_SECONDS = 90

_OTHER_SITE = Problem("other-site", "other sites cannot use this server, and a proxy must pass on the Host header", {})


def create_app(host: Host, network: Network, limits: Limits, keep_days: int) -> ASGIApp:
    decks, gate = host.store.decks, Gate(host.lobby, limits)
    # Two, so that one teacher's large kit does not hold up another's preview.
    reader, printer = Worker(READING_SECONDS), Worker(PRINTING_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        chores = host.keep_time(), keep_tidy(host, decks), keep_expiring(host, reader, keep_days)
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            await network.close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            reader.stop()
            printer.stop()

    # No generated API pages: they load their scripts from another origin.
    app = FastAPI(lifespan=lifespan, openapi_url=None, exception_handlers={SwapfishError: objection})
    app.include_router(routes(host, gate, network, reader))
    app.include_router(housekeeping_routes(host, network, keep_days))
    app.include_router(deck_routes(host, decks, reader))
    app.include_router(list_routes(host, decks, reader))
    app.include_router(photo_routes(host, decks, reader))
    app.include_router(call_routes(host, reader))
    app.include_router(saved_routes(host, gate, printer))
    app.include_router(kit_routes(decks, reader, printer))
    app.mount("/pictures", Pages(directory=PICTURES))
    app.mount("/", Pages(directory=CLIENT, html=True))

    async def front(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_socket(host, gate, scope, receive, send)
        elif scope["type"] == "http" and scope["path"].startswith("/api/") and not from_our_pages(Headers(scope=scope)):
            await answer(_OTHER_SITE, 403)(scope, receive, send)
        else:
            await app(scope, receive, send)

    return front
