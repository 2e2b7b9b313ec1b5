"""A process for slow work on files that anyone may have made, so that neither its time nor its crash reaches a game."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from swapfish.core.errors import BadInput, Problem, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.server.fair_queue import FairQueue

# Then the process ends, and gives back the memory of its largest job.
IDLE_SECONDS = 300

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger("swapfish")


class Worker:
    """Does one job at a time, within `seconds`. Its process starts when first needed, and again after any failure."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._queue = FairQueue()
        self._child: _Child | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, doing: Problem, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """The job's result or error. Any other end is a `BadInput` that begins with `doing`."""
        async with self._queue.take(doing):
            outcome, value = await self._ask(doing, (job, arguments))
        if outcome == "refused":
            raise value
        if outcome == "failed":
            logger.error("%s failed:\n%s", doing.message.capitalize(), value)
            raise BadInput(Reason.FAILED, doing=doing)
        result: Result = value
        return result

    def stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self._child:
            self._child.kill()
        self._child = self._idle = None

    async def _ask(self, doing: Problem, task: object) -> tuple[str, Any]:
        if self._idle:
            self._idle.cancel()
        try:
            if not (self._child and self._child.alive):
                self.stop()
                self._child = _Child(self._seconds)
            async with asyncio.timeout(self._seconds):
                reply = await asyncio.to_thread(self._child.ask, task)
        except BaseException as error:
            # Also when the request is cancelled, or the next job would be handed this one's result.
            self.stop()
            if isinstance(error, TimeoutError):
                raise BadInput(Reason.TOO_SLOW, doing=doing, seconds=f"{self._seconds:g}") from None
            if isinstance(error, EOFError | OSError):
                raise BadInput(Reason.CRASHED, doing=doing) from None
            raise
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)
        return reply


class _Child:
    def __init__(self, seconds: float) -> None:
        # Spawned, since a fork would share the server's port and its database connection.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, seconds), name="swapfish-worker", daemon=True)
        with theirs:
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def ask(self, task: object) -> tuple[str, Any]:
        self._pipe.send(task)
        reply: tuple[str, Any] = self._pipe.recv()
        return reply

    def kill(self) -> None:
        """A thread that is still in `ask` gets an error. The pipe closes itself once that thread has let go."""
        self._process.kill()


def _work(pipe: Connection, seconds: float) -> None:
    # Ctrl+C reaches every process of the terminal, and the server ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    with Path(os.devnull).open("w") as nowhere:
        while True:
            try:
                job, arguments = pipe.recv()
                # Native code can keep Python's threads from running. This timer ends even such an orphan.
                faulthandler.dump_traceback_later(2 * seconds, file=nowhere, exit=True)
                pipe.send(_outcome(job, arguments))
                faulthandler.cancel_dump_traceback_later()
            except (EOFError, OSError):
                return


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, object]:
    try:
        return "done", job(*arguments)
    except SwapfishError as error:
        return "refused", error
    except BaseException:  # a panic in Rust is not an Exception
        return "failed", traceback.format_exc()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
