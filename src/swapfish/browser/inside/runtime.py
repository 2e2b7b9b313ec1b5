"""The API's runtime in a web worker. Nothing waits, since each job must end within one IndexedDB transaction."""

import time
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from swapfish.api.request import File
from swapfish.api.runtime import Arguments, JoinAddresses, Result, Work
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, parse
from swapfish.printing.job import PrintJob
from swapfish.store.sqlite import SqliteStore
from swapfish.words.word import LARGEST_JPEG

PRINT_JOB = "application/vnd.swapfish.print-job+json"
"""The page has Typst make the PDF from this."""


def run_to_end(task: Coroutine[Any, Any, Result]) -> Result:
    try:
        task.send(None)
    except StopIteration as end:
        result: Result = end.value
        return result
    raise RuntimeError("the API waited for something that is not its runtime's")


class BrowserRuntime:
    def __init__(self, store: SqliteStore) -> None:
        self.redraw_photo: Callable[[bytes], bytes] = _checked_jpeg
        self._store = store
        self._due: deque[Callable[[], None]] = deque()

    def run_due(self) -> None:
        while self._due:
            self._due.popleft()()

    def parse(self, text: bytes | str) -> Json:
        return parse(text if isinstance(text, str) else text.decode(errors="replace"))

    def seconds(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        self._due.append(callback)

    def spawn(self, task: Coroutine[Any, Any, None]) -> None:
        self._due.append(lambda: run_to_end(task))

    def event(self) -> "_Event":
        return _Event(self)

    async def sleep(self, seconds: float) -> None:
        pass

    async def in_thread(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return job(*arguments)

    async def in_worker(self, work: Work, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            return job(*arguments)
        except ModuleNotFoundError:
            if work != "read":
                raise
            # Spreadsheets, and any file if chardet could not be fetched.
            raise BadInput(Reason.PASTE_INSTEAD) from None

    async def with_store(self, job: Callable[[SqliteStore, *Arguments], Result], *arguments: *Arguments) -> Result:
        return job(self._store, *arguments)

    async def print_kit(self, name: str, job: Callable[[*Arguments], PrintJob], *arguments: *Arguments) -> File:
        from swapfish.printing.browser import job_json

        return File(job_json(job(*arguments)), PRINT_JOB, name)


class NoNetwork:
    def let_in(self, key: str) -> None:
        raise Refused(Reason.NEEDS_SERVER)

    def addresses(self, page: str, route: str) -> JoinAddresses:
        return JoinAddresses((), open=False, networked=False)

    def is_here(self, address: str, page: str) -> bool:
        return True


class _Event:
    """What would set it is among the callbacks that are due."""

    def __init__(self, runtime: BrowserRuntime) -> None:
        self._runtime = runtime

    def set(self) -> None:
        pass

    async def wait(self) -> None:
        self._runtime.run_due()


def _checked_jpeg(data: bytes) -> bytes:
    """There is no Pillow here. The page redraws uploads, and a server redraws whatever is imported there."""
    if not data.startswith(b"\xff\xd8\xff") or len(data) > LARGEST_JPEG:
        raise BadInput(Reason.DAMAGED_PHOTO_IN_FILE)
    return data
