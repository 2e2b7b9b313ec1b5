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

from swapfish.cli.serve import KEEP_DAYS
from swapfish.rooms.clock import GRACE
from swapfish.server.gate import Limits, Rate
from swapfish.server.host import Host, wall_clock
from swapfish.server.network import Network
from swapfish.server.server import server_for
from swapfish.store.sqlite import SqliteStore

SWAPFISH = (sys.executable, "-m", "swapfish")
STARTER_KEY = "0123456789abcdef" * 2
# Tests play far faster than children do.
UNLIMITED = Limits(requests=Rate(1e6, 10**6), openings=Rate(1e6, 10**6))


@contextmanager
def serving(data_dir, *, seed=0, port=0, speed=1, **options) -> Iterator[str]:
    """Yields the base URL. The rooms' time runs `speed` times as fast as real time."""
    began = wall_clock()

    def now():
        return began + int((wall_clock() - began) * speed)

    with closing(SqliteStore(Path(data_dir))) as store:
        # Heartbeats still come in real time, so the grace between them is stretched to match.
        host = Host(store, Random(seed), now, grace=int(GRACE * speed))
        with hosting(host, port, **options) as url:
            yield url


@contextmanager
def hosting(host, port=0, *, limits=UNLIMITED, addresses=()) -> Iterator[str]:
    """Like `serving`, for a test that brings its own store or time."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        network = Network(listener.getsockname()[1], STARTER_KEY, addresses=lambda: list(addresses))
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
