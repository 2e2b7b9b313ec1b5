"""Letting other devices in, and the addresses at which they find this server."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import uvicorn

from swapfish.api.runtime import JoinAddress, JoinAddresses
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Reason
from swapfish.server.listening import ReopeningServer, listen

STARTER_FILE = "starter-key"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "virtual", "utun", "tun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """The likeliest first. They are listed from the adapters, with nothing sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            if isinstance(each.ip, str) and not ((own := ip_address(each.ip)).is_loopback or own.is_link_local):
                found.append((virtual, not own.is_private, each.ip))
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]


def starter_key(folder: Path) -> str:
    """Known only to whoever started the server. Coming from a loopback address proves nothing behind a proxy."""
    file = folder / STARTER_FILE
    with suppress(OSError, ValueError):
        if len(key := file.read_text().strip()) == 32 and key.isalnum():
            return key
    key = secrets.token_hex(16)
    with suppress(OSError):
        file.touch(0o600)
        file.write_text(key)
    return key


class LocalNetwork:
    def __init__(
        self, port: int, key: str, *, everywhere: bool = False, addresses: Callable[[], list[str]] = lan_addresses
    ) -> None:
        self.config: uvicorn.Config | None = None
        self._port, self._key, self._everywhere, self._addresses = port, key, everywhere, addresses
        self._wanted = False
        self._listeners: dict[str, tuple[ReopeningServer, asyncio.Task[None]]] = {}

    @property
    def starter_key(self) -> str:
        return self._key

    def is_starter(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self._key.encode())

    def let_in(self, key: str) -> None:
        if not self.is_starter(key):
            raise Refused(Reason.NOT_THE_STARTER)
        self.open()

    def open(self) -> None:
        self._wanted = True
        self._start_listeners()

    def addresses(self, page: str, route: str) -> JoinAddresses:
        """The teacher's own address for the server serves pupils too, unless it is loopback."""
        if not (len(route) < 200 and route.isascii() and route.startswith("#/")):
            raise BadInput(Reason.MALFORMED, fault="to must be a route of the page")
        own = self._addresses()
        if self._wanted:
            self._start_listeners()  # the computer may have joined another network since
        heard = {address for address, (server, _) in self._listeners.items() if not server.cut_off}
        urls = [f"http://{each}:{self._port}/" for each in own if self._everywhere or each in heard]
        if public := _non_loopback(page):
            urls = [public, *(url for url in urls if url != public)]
        addresses = tuple(JoinAddress(url, _qr(url + route)) for url in urls)
        return JoinAddresses(addresses, self._everywhere or self._wanted, bool(own))

    def is_here(self, address: str, page: str) -> bool:
        """Behind a proxy anyone may come from loopback, and the teacher's page then has another address."""
        return _non_loopback(page) is None if is_loopback(address) else address in self._addresses()

    async def close(self) -> None:
        for server, _ in self._listeners.values():
            server.should_exit = True
        await asyncio.gather(*(task for _, task in self._listeners.values()))

    def _start_listeners(self) -> None:
        """One listener for each address: "all addresses" would clash with the one on loopback."""
        assert self.config
        for address in () if self._everywhere else set(self._addresses()) - self._listeners.keys():
            try:
                listener = listen(address, self._port)
            except OSError:
                continue
            config = copy(self.config)
            config.lifespan, config.loaded = "off", False
            server = _Listener(config)
            self._listeners[address] = server, asyncio.create_task(server.serve([listener]))


class _Listener(ReopeningServer):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # they are the main server's


def is_loopback(name: str) -> bool:
    with suppress(ValueError):
        address = ip_address(name)
        address = getattr(address, "ipv4_mapped", None) or address
        return address.is_loopback or address.is_unspecified
    return name == "localhost" or name.endswith(".localhost")


def _non_loopback(page: str) -> str | None:
    try:
        parts = urlsplit(page)
        name = (parts.hostname or "").rstrip(".")
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https") or len(page) > 500 or not page.isascii():
        raise BadInput(Reason.MALFORMED, fault="page must be the address of the server's home page")
    if is_loopback(name):
        return None
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rpartition('/')[0]}/"


@lru_cache(maxsize=256)
def _qr(text: str) -> tuple[str, ...]:
    import segno

    return tuple("".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix)
