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

from swapfish.rooms.clock import GRACE
from swapfish.rooms.lobby import Lobby
from swapfish.store.sqlite import SqliteStore
from swapfish.web.host import Host, wall_clock
from swapfish.web.server import server_for

SWAPFISH = (sys.executable, "-m", "swapfish")


@contextmanager
def serving(data_dir, *, seed=0, port=0, speed=1) -> Iterator[str]:
    """Yields the base URL. The rooms' time runs `speed` times as fast as real time."""
    began = wall_clock()

    def now():
        return began + int((wall_clock() - began) * speed)

    with closing(SqliteStore(Path(data_dir))) as store:
        # Heartbeats still come in real time, so the grace between them is stretched to match.
        lobby = Lobby(store, Random(seed), grace=int(GRACE * speed))
        with hosting(Host(lobby, now), store, port) as url:
            yield url


@contextmanager
def hosting(host, store, port=0) -> Iterator[str]:
    """Like `serving`, for a test that brings its own store or time."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server = server_for(host, store)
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
