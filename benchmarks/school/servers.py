"""A server in a process of its own, and what it has used."""

import asyncio
import json
import os
import re
import sqlite3
import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from swapfish.store.sqlite import FILE_NAME


class Server:
    """`command` takes the port as its last argument."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command, self.url, self._port = command, "", "0"
        self._process: subprocess.Popen[str] | None = None
        self._earlier_cpu = self._earlier_peak = 0.0

    async def start(self) -> None:
        self._process = subprocess.Popen([*self._command, self._port], stdout=subprocess.PIPE, text=True)
        assert self._process.stdout
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", await asyncio.to_thread(self._process.stdout.readline))
        if not found:
            raise SystemExit(f"the server did not start: {' '.join(self._command)}")
        self.url, self._port = found[0], found[1]

    def kill(self) -> None:
        if self._process:
            self._earlier_cpu, self._earlier_peak = self.cpu_seconds, self.peak_megabytes
            with self._process as process:
                process.kill()
            self._process = None

    @property
    def cpu_seconds(self) -> float:
        """User and system, of every thread."""
        ticks = self._proc("stat").rpartition(")")[2].split()[11:13]
        return self._earlier_cpu + sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    @property
    def workers_cpu_seconds(self) -> float:
        """Of the child processes that are running."""
        ticks = 0
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                fields = file.read_text().rpartition(")")[2].split()
                if self._process and int(fields[1]) == self._process.pid:
                    ticks += sum(map(int, fields[11:13]))
        return ticks / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self) -> float:
        return max(self._earlier_peak, _peak_megabytes(self._proc("status")))

    @property
    def workers_peak_megabytes(self) -> float:
        """Of the largest that still runs."""
        workers = self._proc(f"task/{self._process.pid}/children").split() if self._process else []
        return max((_peak_megabytes(Path(f"/proc/{pid}/status").read_text()) for pid in workers), default=0)

    def _proc(self, name: str) -> str:
        return Path(f"/proc/{self._process.pid}/{name}").read_text() if self._process else ""


def _peak_megabytes(status: str) -> float:
    found = re.search(r"VmHWM:\s*(\d+)", status)
    return int(found[1]) * 1024 / 1e6 if found else 0


def stolen_seconds() -> float:
    """How long a virtual machine has been kept waiting by its host. A run with much of that measures the host."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def commands_in(data: Path) -> list[str]:
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        return [json.loads(entry)["command"] for (entry,) in database.execute("SELECT entry FROM journal")]


def count_lost(acknowledged: Iterable[str], journaled: Iterable[str]) -> int:
    """The acknowledged commands that are missing or doubled."""
    times = Counter(journaled)
    return sum(times[name] != 1 for name in acknowledged)
