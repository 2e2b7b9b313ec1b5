"""A WebSocket client with no task of its own, so that thousands fit on one core beside the server."""

import asyncio
from collections.abc import Callable

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.uri import parse_uri


class Wire(asyncio.Protocol):
    def __init__(self, url: str, hear: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(url))
        self._hear, self._lost = hear, lost
        self._opened: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    async def open(self) -> None:
        """Raises `OSError` while the server is down."""
        await asyncio.get_running_loop().create_connection(
            lambda: self, self._protocol.uri.host, self._protocol.uri.port
        )
        if not await self._opened:
            raise ConnectionResetError

    def say(self, text: bytes) -> None:
        if not self._transport.is_closing():
            self._protocol.send_text(text)
            self._flush()

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Response):
                self._opened.set_result(event.status_code == 101)
            elif isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
            elif isinstance(event, Frame) and event.opcode is Opcode.CLOSE:
                self.close()

    def connection_lost(self, error: Exception | None) -> None:
        if not self._opened.done():
            self._opened.set_result(False)
        self._lost()

    def _flush(self) -> None:
        self._transport.write(b"".join(self._protocol.data_to_send()))
