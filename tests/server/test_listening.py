"""A listener that asyncio has closed, as it does on Windows after one failed accept."""

import asyncio
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from starlette.responses import PlainTextResponse

from swapfish.server import listening
from swapfish.server.network import LocalNetwork


class WindowsLoop(asyncio.SelectorEventLoop):
    """Accepts with the Windows loop's own code, over a stand-in for its completion port."""

    _start_serving = BaseProactorEventLoop._start_serving

    def __init__(self):
        super().__init__()
        self.next_device_drops = False
        self._accept_futures = {}
        self._proactor = SimpleNamespace(accept=lambda listener: self.create_task(self._accept(listener)))

    async def _accept(self, listener):
        connection, address = await self.sock_accept(listener)
        if self.next_device_drops:
            self.next_device_drops = False
            connection.close()
            raise OSError(64, "The specified network name is no longer available")
        return connection, address

    def _stop_serving(self, listener):
        self._accept_futures.pop(listener.fileno()).cancel()
        super()._stop_serving(listener)


def test_the_port_is_opened_again_and_is_not_advertised_until_then(monkeypatch):
    with listening.listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}/"
    network = LocalNetwork(port, "key", addresses=lambda: ["127.0.0.1"])
    network.config = uvicorn.Config(PlainTextResponse("here"), interface="asgi3", log_config=None, ws="none")

    def advertised():
        return [each.url for each in network.addresses(url, "#/").addresses]

    def address_is_gone(*_):
        raise OSError("cannot assign the requested address")

    async def visit():
        async with httpx.AsyncClient(trust_env=False, verify=False) as device:
            return (await device.get(url)).text

    async def lesson():
        network.open()
        assert await visit() == "here"
        with monkeypatch.context() as patch:
            patch.setattr(listening, "listen", address_is_gone)
            asyncio.get_running_loop().next_device_drops = True
            with pytest.raises(httpx.TransportError):
                await visit()
            await asyncio.sleep(0.2)
            assert advertised() == []
        while not advertised():
            await asyncio.sleep(0.02)
        assert (await visit(), advertised()) == ("here", [url])
        await network.close()

    with asyncio.Runner(loop_factory=WindowsLoop) as runner:
        runner.run(asyncio.wait_for(lesson(), 30))
