"""Starting the server: the port, the data folder and the browser."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom

import uvicorn

from swapfish.api.context import Context
from swapfish.api.gate import Gate, Limits
from swapfish.api.host import Host
from swapfish.api.quota import Quota
from swapfish.api.request import COMMAND
from swapfish.api.upkeep import devices_stay_let_in
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.server.app import create_app
from swapfish.server.listening import ReopeningServer, listen
from swapfish.server.network import LocalNetwork, lan_addresses, starter_key
from swapfish.server.runtime import ServerRuntime, wall_clock
from swapfish.server.shortcut import Shortcut
from swapfish.store.sqlite import SqliteStore

MOST_OPEN_FILES = 65_536


def run(port: int, data: Path, *, lan: bool, browser: bool, keep_days: int, limits: Limits) -> None:
    with _listen(port, lan) as listener, closing(SqliteStore(data)) as store:
        port, key = listener.getsockname()[1], starter_key(data)
        address = f"http://127.0.0.1:{port}/"
        print(f"Swapfish is ready at {address}")
        for own in lan_addresses() if lan else ():
            print(f"On other devices, open http://{own}:{port}/")
        first_page = f"{address}#/starter/{key}"
        button = "" if lan else ", and a button that lets other devices in"
        print(f"For this computer's decks, classes and games{button}, open {first_page}")
        if not lan and devices_stay_let_in(store, wall_clock()):
            print("A class is in progress, so other devices are let in again.")
        print(f"Games are saved in {data}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            # The port already listens, so the browser's request waits for the server instead of failing.
            threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
        host = Host(store, ServerRuntime(data), SystemRandom(), wall_clock)
        server = server_for(host, LocalNetwork(port, key, everywhere=lan), limits, keep_days)
        _allow_many_sockets()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def server_for(host: Host, network: LocalNetwork, limits: Limits, keep_days: int) -> uvicorn.Server:
    quota = Quota(host.store, host.runtime, limits.key_quota, limits.quota)
    context = Context(host, Gate(host.loader, host.runtime, limits), network, keep_days, quota)
    network.config = uvicorn.Config(
        create_app(context, network),
        log_level="warning",
        access_log=False,
        ws=Shortcut,
        ws_max_size=COMMAND.most,
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # the client's heartbeats do that job
        timeout_graceful_shutdown=2,
    )
    return ReopeningServer(network.config)


def _allow_many_sockets() -> None:
    """For thousands of sockets: a file descriptor each, and a collector that looks at a few at a time."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    gc.freeze()
    gc.set_threshold(3_000, 0, 1_000)


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        return listen("0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} is already in use. If Swapfish is running, it is at http://127.0.0.1:{port}/"
        else:
            cause = f"cannot listen on port {port}: {os.strerror(error.errno or 0).lower()}."
        raise BadInput(Code.PORT, f"{cause}\nChoose another port with --port N.") from None
