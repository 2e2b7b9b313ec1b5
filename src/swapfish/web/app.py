"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from swapfish.core.errors import Objection
from swapfish.web.host import Host
from swapfish.web.pages import CLIENT, PICTURES, Pages
from swapfish.web.routes import objection, routes
from swapfish.web.sockets import sockets


def create_app(host: Host) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        timekeeper = asyncio.create_task(host.keep_time())
        yield
        timekeeper.cancel()

    # No generated API pages: they load their scripts from another origin.
    app = FastAPI(lifespan=lifespan, openapi_url=None, exception_handlers={Objection: objection})
    app.include_router(routes(host))
    app.include_router(sockets(host))
    app.mount("/pictures", Pages(directory=PICTURES))
    app.mount("/", Pages(directory=CLIENT, html=True))
    return app
