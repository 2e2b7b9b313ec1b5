"""A connection to a room as a WebSocket, in bare ASGI because every move of a class passes through here."""

import asyncio
import logging
from contextlib import suppress

from starlette.datastructures import Headers, QueryParams
from starlette.types import Receive, Scope, Send

from swapfish.api.connection import PATH, Connection, admit
from swapfish.api.context import Context
from swapfish.core.errors import SwapfishError
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import Viewer
from swapfish.server.http import address_of, from_our_pages
from swapfish.server.runtime import encoded

SILENCE_SECONDS = 30

logger = logging.getLogger("swapfish")


async def serve_socket(context: Context, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    found = PATH.fullmatch(scope["path"][1:])
    if not (found and from_our_pages(Headers(scope=scope))):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    with suppress(SwapfishError, TimeoutError, OSError):
        async with asyncio.timeout(SILENCE_SECONDS):
            # In a message rather than the address, which proxies log.
            key = (await receive()).get("text") or ""
        admitted = await admit(context, found["code"], QueryParams(scope["query_string"]), key, address_of(scope))
        await _Socket(context, *admitted).run(receive, send)
    with suppress(RuntimeError, OSError):
        await send({"type": "websocket.close"})


class _Socket:
    def __init__(self, context: Context, room: AnyRoom, viewer: Viewer) -> None:
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Future[bytes] = self._loop.create_future()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._heard = True
        self._connection = Connection(context, room, viewer, self._post, lambda: self._ended.set_result(None))

    async def run(self, receive: Receive, send: Send) -> None:
        tasks = [asyncio.create_task(each) for each in (self._speak(send), self._listen(receive))]
        for task in tasks:
            task.add_done_callback(self._finished)
        try:
            while self._heard and not self._ended.done():
                self._heard = False
                await asyncio.wait([self._ended], timeout=SILENCE_SECONDS)
        finally:
            self._connection.close()
            for task in tasks:
                task.cancel()

    def _post(self, message: object) -> None:
        self._outbox.set_result(encoded(message))

    async def _listen(self, receive: Receive) -> None:
        self._connection.receive("")
        while (message := await receive())["type"] != "websocket.disconnect":
            self._heard = True
            self._connection.receive(message.get("text") or "")

    async def _speak(self, send: Send) -> None:
        while True:
            await send({"type": "websocket.send", "text": (await self._outbox).decode()})
            self._outbox = self._loop.create_future()
            self._connection.sent()

    def _finished(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, OSError):
            logger.error("A socket failed", exc_info=error)
        self._connection.close()
