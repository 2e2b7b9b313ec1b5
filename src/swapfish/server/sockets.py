"""A room by WebSocket, spoken in bare ASGI because every move of a class passes through here.

The client sends its key. After that, an empty message is a heartbeat and any other is a command. The server sends the
whole view once and then its changes, with the answers to commands.
"""

import asyncio
import logging
import re
from contextlib import suppress
from urllib.parse import parse_qs

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import read
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import AnyRoom, device_of
from swapfish.rooms.room import Role, Viewer
from swapfish.rooms.views import Problem
from swapfish.server.answers import encoded
from swapfish.server.bodies import parsed
from swapfish.server.differences import differences
from swapfish.server.gate import Gate, address_of, from_our_pages
from swapfish.server.host import Host

SILENCE_SECONDS = 30
MOST_ANSWERS_OWED = 100

_PATH = re.compile(r"/api/rooms/([^/]+)/socket")

logger = logging.getLogger("swapfish")


async def serve_socket(host: Host, gate: Gate, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    found = _PATH.fullmatch(scope["path"])
    if not (found and from_our_pages(Headers(scope=scope))):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    # After a close for any cause the client polls, and learns of the problem that way.
    with suppress(SwapfishError, TimeoutError, OSError):
        async with asyncio.timeout(SILENCE_SECONDS):
            # In a message rather than the address, which proxies log.
            key = (await receive()).get("text") or ""
        role = read(Role, parse_qs(scope["query_string"].decode("latin-1")).get("as", ["player"])[0], "as")
        room, viewer = await gate.admit(found[1], device_of(key), role, address_of(scope))
        await _Socket(host, gate, room, viewer).run(receive, send)
    with suppress(RuntimeError, OSError):
        await send({"type": "websocket.close"})


class _Socket:
    def __init__(self, host: Host, gate: Gate, room: AnyRoom, viewer: Viewer) -> None:
        self.viewer = viewer
        self._host, self._gate, self._room = host, gate, room
        self._loop = asyncio.get_running_loop()
        self._sent: object = None
        self._answers: list[dict[str, object]] = []
        self._outbox: asyncio.Future[bytes] = self._loop.create_future()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._heard = True
        self._owed = self._behind = False

    async def run(self, receive: Receive, send: Send) -> None:
        self._host.watch(self._room.code, self)
        tasks = [asyncio.create_task(each) for each in (self._speak(send), self._listen(receive))]
        for task in tasks:
            task.add_done_callback(self._finished)
        try:
            while self._heard and not self._ended.done():
                self._heard = False
                await asyncio.wait([self._ended], timeout=SILENCE_SECONDS)
        finally:
            self._host.unwatch(self._room.code, self)
            for task in tasks:
                task.cancel()

    def tell(self, room: AnyRoom, failure: StoreError | None) -> None:
        if failure:
            for answer in self._answers:
                answer.setdefault("trouble", Problem.of(failure))
        else:
            for answer in self._answers:
                answer.setdefault("trouble", None)
        if self._outbox.done():
            self._behind = True  # a slow client gets only the latest
            return
        try:
            update = room.update(self.viewer)
        except Exception as error:
            self._end(error)
            return
        message: dict[str, object] = {"version": update.version, "clock": update.clock}
        if self._sent is None:
            message["view"] = update.view
        elif changes := differences(self._sent, update.view):
            message["changes"] = changes
        elif not self._owed:
            return
        if self._answers:
            message["answers"], self._answers = self._answers, []
        self._sent, self._owed = update.view, False
        self._outbox.set_result(encoded(message))

    def close(self) -> None:
        if not self._ended.done():
            self._ended.set_result(None)

    async def _listen(self, receive: Receive) -> None:
        host, room, text = self._host, self._room, ""
        while host.lobby.loaded(room.code) is room and len(self._answers) < MOST_ANSWERS_OWED:
            self._gate.count_request(self.viewer.device)
            self._heard = self._owed = True
            if text:
                request = read(Request, parsed(text), "request")
                self._answers.append({"id": request.id, "refusal": host.act(room, request, self.viewer)})
            else:
                room.attend(host.now(), self.viewer)
            host.tell_when_saved(room, self)
            message = await receive()
            if message["type"] == "websocket.disconnect":
                return
            text = message.get("text") or ""

    async def _speak(self, send: Send) -> None:
        while True:
            await send({"type": "websocket.send", "text": (await self._outbox).decode()})
            self._outbox = self._loop.create_future()
            if self._behind:
                self._behind = False
                self._host.tell_when_saved(self._room, self)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._end(None if task.cancelled() else task.exception())

    def _end(self, error: BaseException | None) -> None:
        if error and not isinstance(error, SwapfishError | OSError):
            logger.error("A socket failed", exc_info=error)
        self.close()
