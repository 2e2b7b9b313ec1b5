"""A connection to a room as a WebSocket, in bare ASGI because every move of a class passes through here."""

import asyncio
import logging
from collections.abc import Coroutine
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
from swapfish.server.shortcut import Shortcut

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
        await _Socket(context, *admitted, scope["state"]["shortcut"], send).run(receive)
    with suppress(RuntimeError, OSError):
        await send({"type": "websocket.close"})


class _Socket:
    def __init__(self, context: Context, room: AnyRoom, viewer: Viewer, shortcut: Shortcut, send: Send) -> None:
        self._shortcut, self._send = shortcut, send
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._heard = True
        self._connection = Connection(context, room, viewer, self._post, lambda: self._ended.set_result(None))

    async def run(self, receive: Receive) -> None:
        self._start(self._listen(receive))
        try:
            while self._heard and not self._ended.done():
                self._heard = False
                await asyncio.wait([self._ended], timeout=SILENCE_SECONDS)
        finally:
            self._shortcut.on_text = None
            self._connection.close()
            for task in self._tasks:
                task.cancel()

    async def _listen(self, receive: Receive) -> None:
        self._hear("")
        self._shortcut.on_text = self._hear
        while (message := await receive())["type"] != "websocket.disconnect":
            self._hear(message.get("text") or "")
        self._connection.close()

    def _hear(self, text: str) -> None:
        self._heard = True
        try:
            self._connection.receive(text)
        except Exception:
            logger.exception("A socket failed")
            self._connection.close()

    def _post(self, message: object) -> None:
        text = encoded(message)
        if self._shortcut.send_at_once(text):
            self._connection.sent()
        else:
            self._start(self._send_when_ready(text))

    async def _send_when_ready(self, text: bytes) -> None:
        await self._send({"type": "websocket.send", "text": text.decode()})
        self._connection.sent()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, OSError):
            logger.error("A socket failed", exc_info=error)
        if error:
            self._connection.close()
