"""Keeps rooms moving on the event loop, and wakes the sockets that watch them."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import Lobby
from swapfish.rooms.room import Room

TICK_SECONDS = 0.1

logger = logging.getLogger("swapfish")


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Host:
    """Rooms are only ever touched from the event loop, with no `await` in between, so each has one writer."""

    def __init__(self, lobby: Lobby, now: Callable[[], int] = wall_clock) -> None:
        self.lobby = lobby
        self.now = now
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._troubled: set[str] = set()

    @contextmanager
    def changing(self, room: Room) -> Iterator[None]:
        """Tell the watchers about whatever the block commits."""
        version = room.version
        try:
            yield
        except StoreError as error:
            if error.code == "overtaken":
                self.lobby.forget(room.code)
            raise
        finally:
            if room.version != version:
                self._troubled.discard(room.code)
                for changed in self._watchers.get(room.code, ()):
                    changed.set()

    @contextmanager
    def watching(self, code: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._watchers.setdefault(code, set()).add(changed)
        try:
            yield changed
        finally:
            self._watchers[code].discard(changed)
            if not self._watchers[code]:
                del self._watchers[code]

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            now = self.now()
            for room in self.lobby.awake(now):
                try:
                    with self.changing(room):
                        room.tick(now)
                except Exception as error:
                    # One room's trouble must not stop the others, nor fill the log ten times a second.
                    if room.code not in self._troubled:
                        logger.error("A game is held up: %s", error, exc_info=not isinstance(error, StoreError))
                    self._troubled.add(room.code)
