"""Listening on a port, and going on doing so."""

import asyncio
import socket
from contextlib import suppress

import uvicorn


def listen(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class ReopeningServer(uvicorn.Server):
    """Serves one socket. On Windows, asyncio closes it for good when one accept fails (CPython issue 93821).

    A tablet that drops off the network while it connects is enough for that.
    """

    _listener: socket.socket | None = None

    @property
    def cut_off(self) -> bool:
        return self._listener is not None and self._listener.fileno() == -1

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        (self._listener,) = sockets
        self._address = self._listener.getsockname()
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        if self.cut_off:
            with suppress(OSError):  # the address may be gone for now
                await self._reopen()
        return await super().on_tick(counter)

    async def _reopen(self) -> None:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        self._listener = listen(*self._address)
        loop = asyncio.get_running_loop()
        self.servers = [await loop.create_server(protocol, sock=self._listener, backlog=self.config.backlog)]
