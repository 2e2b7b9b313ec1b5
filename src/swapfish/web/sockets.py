"""Views by WebSocket. The client sends its key, then any text as a heartbeat; each is answered with an update."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from swapfish.core.errors import Objection
from swapfish.core.shapes import plain
from swapfish.web.host import Host

SILENCE_SECONDS = 30


def sockets(host: Host) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/rooms/{code}/socket")
    async def watch(code: str, socket: WebSocket) -> None:
        await socket.accept()
        try:
            # In a message rather than the address, which proxies log.
            key = await _hear(socket)
            with host.watching(code) as changed:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_listen(host, socket, code, key, changed))
                    tasks.create_task(_tell(host, socket, code, key, changed))
        except* (WebSocketDisconnect, Objection, TimeoutError):
            # The client now polls, and learns of any problem that way.
            with suppress(RuntimeError, WebSocketDisconnect):
                await socket.close()

    return router


async def _hear(socket: WebSocket) -> str:
    async with asyncio.timeout(SILENCE_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _listen(host: Host, socket: WebSocket, code: str, key: str, changed: asyncio.Event) -> None:
    while True:
        host.lobby.room(code, key).clock.attend(host.now())
        changed.set()
        await _hear(socket)


async def _tell(host: Host, socket: WebSocket, code: str, key: str, changed: asyncio.Event) -> None:
    """The view is built when the socket is ready for it, so a slow client gets only the latest."""
    sent = None
    while True:
        await changed.wait()
        changed.clear()
        update = host.lobby.room(code, key).update()
        await socket.send_json(plain(replace(update, view=None) if update.view == sent else update))
        sent = update.view
