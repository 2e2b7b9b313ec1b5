"""Starting the server: the port, the data folder and the browser."""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
import uvicorn

from swapfish.core.errors import BadInput
from swapfish.rooms.lobby import Lobby
from swapfish.store.sqlite import SqliteStore
from swapfish.web.app import create_app
from swapfish.web.bodies import COMMAND
from swapfish.web.host import Host


def run(port: int, data: Path, *, lan: bool, browser: bool) -> None:
    with _listen(port, lan) as listener, closing(SqliteStore(data)) as store:
        port = listener.getsockname()[1]
        address = f"http://127.0.0.1:{port}/"
        print(f"Swapfish is ready at {address}")
        for own in _lan_addresses() if lan else ():
            print(f"On other devices, open http://{own}:{port}/")
        print(f"Games are saved in {data}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            # The port already listens, so the browser's request waits for the server instead of failing.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server_for(Host(Lobby(store, SystemRandom())), store).run([listener])


def server_for(host: Host, store: SqliteStore) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(host, store),
        log_level="warning",
        access_log=False,
        ws="websockets-sansio",
        ws_max_size=COMMAND.most,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} is already in use. If Swapfish is running, it is at http://127.0.0.1:{port}/"
        else:
            cause = f"cannot listen on port {port}: {os.strerror(error.errno or 0).lower()}."
        raise BadInput("port", f"{cause}\nChoose another port with --port N.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_addresses() -> list[str]:
    own = [ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    return [str(address) for address in own if not (address.is_loopback or address.is_link_local)]
