"""Taking in the bodies of requests. Large ones wait on disk, and are in memory one of a kind at a time."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from starlette.requests import ClientDisconnect, Request

from swapfish.api.request import Limit
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.saved.file import LARGEST_FILE
from swapfish.server.fair_queue import FairQueue

LARGE = 250_000
MOST_ON_DISK = 2 * LARGEST_FILE
SILENCE_SECONDS = 60

_READING = Problem.of(Reason.READING_FILE)


class Uploads:
    """`held` lasts until its request has been answered."""

    def __init__(self, folder: Path) -> None:
        # Not the system's temporary folder, which may be memory.
        self._folder = folder
        self._queues: defaultdict[Limit, FairQueue] = defaultdict(FairQueue)
        self._on_disk = 0

    async def body(self, http: Request, held: AsyncExitStack, limit: Limit) -> bytes:
        declared = http.headers.get("Content-Length", "")
        if declared.isdecimal():
            limit.check(int(declared))
        try:
            with SpooledTemporaryFile(LARGE, dir=str(self._folder)) as file:
                await self._receive(http, held, limit, file)
                large = file.tell() > LARGE
                file.seek(0)
                if not large:
                    return file.read()
                await self.turn(held, limit)
                return await asyncio.to_thread(file.read)
        except (ClientDisconnect, TimeoutError):
            raise BadInput(Reason.MALFORMED, fault="the request broke off") from None
        except OSError as error:
            raise BadInput(Reason.NO_DISK_SPACE, doing=_READING, fault=str(error.strerror)) from None

    async def turn(self, held: AsyncExitStack, limit: Limit) -> None:
        await held.enter_async_context(self._queues[limit].take(_READING))

    async def _receive(self, http: Request, held: AsyncExitStack, limit: Limit, file: IO[bytes]) -> None:
        counted, loop = 0, asyncio.get_running_loop()
        held.callback(lambda: self._count(-counted))
        async with asyncio.timeout(SILENCE_SECONDS) as silence:
            async for chunk in http.stream():
                silence.reschedule(loop.time() + SILENCE_SECONDS)
                limit.check(size := file.tell() + len(chunk))
                if size > LARGE:
                    self._count(size - counted)
                    counted = size
                    if self._on_disk > MOST_ON_DISK:
                        raise BadInput(Reason.SERVER_BUSY, doing=_READING)
                file.write(chunk)

    def _count(self, size: int) -> None:
        self._on_disk += size
