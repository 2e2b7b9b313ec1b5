"""The real server for tests: in a thread, or as the `swapfish` command."""

import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from swapfish.api import KEEP_DAYS
from swapfish.api.gate import UNLIMITED
from swapfish.api.host import Host
from swapfish.rooms.clock import GRACE
from swapfish.server.network import LocalNetwork
from swapfish.server.runtime import ServerRuntime, wall_clock
from swapfish.server.server import server_for
from swapfish.store.sqlite import SqliteStore

SWAPFISH = (sys.executable, "-m", "swapfish")
STARTER_KEY = "0123456789abcdef" * 2


@contextmanager
def serving(data_dir, *, seed=0, port=0, speed=1, **options) -> Iterator[str]:
    """Yields the base URL. The rooms' time runs `speed` times as fast as real time."""
    began = wall_clock()

    def now():
        return began + int((wall_clock() - began) * speed)

    # Heartbeats still come in real time, so the grace between them is stretched to match.
    options = {"seed": seed, "port": port, "grace": int(GRACE * speed)} | options
    with closing(SqliteStore(Path(data_dir))) as store, hosting(store, now, **options) as url:
        yield url


@contextmanager
def hosting(store, now, *, seed=0, port=0, grace=GRACE, limits=UNLIMITED, addresses=()) -> Iterator[str]:
    """Like `serving`, for a test that brings its own store or time. Tests play far faster than children do."""
    host = Host(store, ServerRuntime(store.folder), Random(seed), now, grace)
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        network = LocalNetwork(listener.getsockname()[1], STARTER_KEY, addresses=lambda: list(addresses))
        server = server_for(host, network, limits, KEEP_DAYS)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            while not server.started:
                assert thread.is_alive(), "the server did not start"
                time.sleep(0.01)
            yield url
        finally:
            server.should_exit = True
            thread.join()


@dataclass(frozen=True)
class Running:
    url: str
    process: subprocess.Popen


@contextmanager
def running(*flags, command=SWAPFISH, browser=False, **popen) -> Iterator[Running]:
    """Runs the command on a free port, unless the flags name one. They must name a `--data` folder."""
    assert "--data" in flags, "a test must not touch the user's own saved games"
    arguments = [*command, "--port", "0", *(() if browser else ["--no-browser"]), *flags]
    with subprocess.Popen([str(each) for each in arguments], stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            urls = (found[0] for line in process.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+/", line)))
            url = next(urls, None)
            assert url, f"swapfish exited with {process.wait()} before it was ready"
            yield Running(url, process)
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
                raise
