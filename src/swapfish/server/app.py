"""The ASGI application: the API's routes, its sockets, and else the built client."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from swapfish.api.context import Context
from swapfish.api.request import Response
from swapfish.api.routes import dispatch
from swapfish.api.upkeep import devices_stay_let_in, tidy
from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.server import keys
from swapfish.server.http import from_our_pages, no_such_page, request_of, response_for
from swapfish.server.network import LocalNetwork
from swapfish.server.pages import CLIENT, PICTURES, Pages
from swapfish.server.runtime import ServerRuntime
from swapfish.server.sockets import serve_socket
from swapfish.server.uploads import Uploads

TICK_SECONDS = 0.1
TIDYING_SECONDS = 60 * 60

_OTHER_SITE = Refused(Reason.OTHER_SITE)


def create_app(context: Context, network: LocalNetwork) -> ASGIApp:
    runtime = context.runtime
    assert isinstance(runtime, ServerRuntime)
    uploads = Uploads(context.store.folder)

    async def keep_ticking() -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            context.host.tick()

    async def keep_tidying() -> None:
        while True:
            # Here a worker reads them, so that no report has to wait for an earlier release's games.
            await tidy(context, classes_only=False)
            await asyncio.sleep(TIDYING_SECONDS)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        if devices_stay_let_in(context.store, context.host.now()):
            network.open()
        runtime.spawn(keep_ticking())
        runtime.spawn(keep_tidying())
        try:
            yield
        finally:
            await network.close()
            await runtime.stop()
            context.host.save()
            context.host.save_clocks()
            context.host.keep_checkpoints()

    pages = Starlette(
        routes=[Mount("/pictures", Pages(directory=PICTURES)), Mount("/", Pages(directory=CLIENT, html=True))],
        exception_handlers=dict.fromkeys((404, 405), no_such_page),
        lifespan=lifespan,
    )

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_socket(context, scope, receive, send)
            return
        response = None
        if scope["type"] == "http":
            if scope["path"].startswith("/api/") and not from_our_pages(Headers(scope=scope)):
                response = Response(403, _OTHER_SITE.problem)
            elif (scope["method"], scope["path"]) == ("POST", keys.PATH):
                async with request_of(scope, receive, uploads) as request:
                    answer = await keys.answer(context, network, scope, request)
                await answer(scope, receive, send)
                return
            else:
                async with request_of(scope, receive, uploads) as request:
                    response = await dispatch(context, request)
        await (response_for(response) if response else pages)(scope, receive, send)

    return app
