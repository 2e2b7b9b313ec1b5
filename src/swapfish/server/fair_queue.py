"""Sharing what only one request can use at a time, so that nobody's queue is everybody's."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason

MOST_WAITING_BY_KEY = 50
MOST_WAITING_BY_ADDRESS = 200

asker: ContextVar[tuple[str, str]] = ContextVar("asker", default=("", ""))
"""The address and the key of the request that is being answered."""


@dataclass
class _Line:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class FairQueue:
    """Addresses take turns, and so do the keys at one address."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, ...], _Line] = {}
        self._last = asyncio.Lock()

    @asynccontextmanager
    async def take(self, doing: Problem) -> AsyncIterator[None]:
        # Only the head of each line stands in the next.
        address, key = asker.get()
        async with (
            self._head_of((address, key), MOST_WAITING_BY_KEY, doing),
            self._head_of((address,), MOST_WAITING_BY_ADDRESS, doing),
            self._last,
        ):
            yield

    @asynccontextmanager
    async def _head_of(self, name: tuple[str, ...], longest: int, doing: Problem) -> AsyncIterator[None]:
        line = self._lines.setdefault(name, _Line())
        if line.length >= longest:
            raise BadInput(Reason.SERVER_BUSY, doing=doing)
        line.length += 1
        try:
            async with line.lock:
                yield
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[name]
