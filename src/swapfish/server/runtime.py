"""The API's runtime on a server: asyncio, threads and worker processes."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from swapfish.api.request import File
from swapfish.api.runtime import Arguments, Result, Work
from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, parse, plain
from swapfish.printing.job import PrintJob
from swapfish.server.worker import Worker
from swapfish.store.sqlite import SqliteStore

try:
    import orjson
except ImportError:  # it has no build for 32-bit Windows
    orjson = None  # type: ignore[assignment]

READING_SECONDS, PRINTING_SECONDS, BOT_SECONDS = 30, 90, 20

_DOING: dict[Work, Reason] = {
    "read": Reason.READING_FILE,
    "plan": Reason.PLANNING,
    "export": Reason.EXPORTING_DECK,
    "report": Reason.READING_GAMES,
    "import": Reason.READING_FILE,
    "print": Reason.MAKING_KIT,
    "bot": Reason.MOVING_BOT,
}


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def encoded(body: object) -> bytes:
    try:
        if orjson is not None:
            return orjson.dumps(body, plain, orjson.OPT_NON_STR_KEYS)
    except TypeError:
        pass  # A refusal may quote half of a character, which then goes as JSON's escape for it.
    return json.dumps(plain(body), ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


class ServerRuntime:
    def __init__(self, folder: Path) -> None:
        self.redraw_photo: Callable[[bytes], bytes] = _redraw_photo
        self._folder = folder
        self._tasks: set[asyncio.Task[None]] = set()
        # Apart, so that one teacher's large kit holds up neither another's preview nor a bot.
        self._reader, printer = Worker(READING_SECONDS), Worker(PRINTING_SECONDS)
        self._workers: dict[Work, Worker] = {"print": printer, "import": printer, "bot": Worker(BOT_SECONDS)}

    def parse(self, text: bytes | str) -> Json:
        if orjson is not None:
            with suppress(orjson.JSONDecodeError):
                return orjson.loads(text)
        # The slower parser names the fault.
        return parse(text if isinstance(text, str) else text.decode(errors="replace"))

    def seconds(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(seconds, callback)

    def spawn(self, task: Coroutine[Any, Any, None]) -> None:
        started = asyncio.create_task(task)
        self._tasks.add(started)
        started.add_done_callback(self._tasks.discard)

    def event(self) -> asyncio.Event:
        return asyncio.Event()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def in_thread(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.to_thread(job, *arguments)

    async def in_worker(self, work: Work, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._workers.get(work, self._reader).run(Problem.of(_DOING[work]), job, *arguments)

    async def with_store(self, job: Callable[[SqliteStore, *Arguments], Result], *arguments: *Arguments) -> Result:
        return await self.in_worker("report", _with_store, self._folder, job, arguments)

    async def print_kit(self, name: str, job: Callable[[*Arguments], PrintJob], *arguments: *Arguments) -> File:
        return File(await self.in_worker("print", print_pdf, job, arguments), "application/pdf", name)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in self._reader, *self._workers.values():
            worker.stop()


# The jobs import their heavy packages themselves, so that only the workers load them.


def print_pdf(job: Callable[..., PrintJob], arguments: tuple[object, ...]) -> bytes:
    from swapfish.printing.typeset import pdf_of

    return pdf_of(job(*arguments))


def _redraw_photo(data: bytes) -> bytes:
    from swapfish.files.photos import reencode

    return reencode(data)


def _with_store(folder: Path, job: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
    with closing(SqliteStore(folder, in_use=True)) as store:
        return job(store, *arguments)
