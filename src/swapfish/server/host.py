"""Keeps rooms moving on the event loop. It saves their moves together, and only then tells anyone."""

import asyncio
import logging
import time
from collections.abc import Callable
from random import Random
from typing import Protocol

from swapfish.core.errors import SwapfishError
from swapfish.games.gofish.bot_jobs import BotJob
from swapfish.rooms.clock import GRACE
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import AnyRoom, Lobby
from swapfish.rooms.room import Mark, Viewer
from swapfish.rooms.views import Problem
from swapfish.server.worker import Worker
from swapfish.store.batch import Batch
from swapfish.store.sqlite import SqliteStore

TICK_SECONDS = 0.1
# The least time between commits. A lone move is saved at once; on a busy server, a move waits for others.
GATHER_SECONDS = 0.02
PONDERING_SECONDS = 20

logger = logging.getLogger("swapfish")


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Watcher(Protocol):
    viewer: Viewer

    def tell(self, room: AnyRoom, failure: StoreError | None) -> None:
        """Called only when all that the room holds is saved. With a failure, its latest moves have been taken back."""

    def close(self) -> None: ...


class Host:
    """Rooms are only ever touched from the event loop, with no `await` in between, so each has one writer."""

    def __init__(
        self, store: SqliteStore, rng: Random, now: Callable[[], int] = wall_clock, grace: int = GRACE
    ) -> None:
        self.store = store
        self.now = now
        self.failure: StoreError | None = None
        """Why the last commit failed, if it did."""
        self._batch = Batch(store)
        self.lobby = Lobby(self._batch, rng, grace, self._delegate)
        self._watchers: dict[str, dict[str, set[Watcher]]] = {}
        self._unsaved: dict[AnyRoom, _Unsaved] = {}
        self._saving: asyncio.Handle | None = None
        self._saved_at = 0.0
        self._troubled: set[str] = set()
        self._thinker = Worker(PONDERING_SECONDS)
        self._thoughts: set[asyncio.Task[None]] = set()

    def act(self, room: AnyRoom, request: Request, viewer: Viewer) -> Problem | None:
        """The answer holds only once the room is saved: follow with `saved` or `tell_when_saved`."""
        mark = room.mark()
        try:
            return room.act(request, self.now(), viewer)
        finally:
            self._note(room, mark)

    async def saved(self, room: AnyRoom, then: Callable[[], bytes]) -> bytes:
        """What `then` makes of the room at a moment when all of it is saved. Raises `StoreError`."""
        if room not in self._unsaved:
            return then()
        made: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._unsaved[room].requests.append((made, then))
        return await made

    def tell_when_saved(self, room: AnyRoom, watcher: Watcher) -> None:
        if unsaved := self._unsaved.get(room):
            unsaved.watchers.add(watcher)
        else:
            watcher.tell(room, None)

    def watch(self, code: str, watcher: Watcher) -> None:
        self._watchers.setdefault(code, {}).setdefault(watcher.viewer.device, set()).add(watcher)

    def unwatch(self, code: str, watcher: Watcher) -> None:
        devices = self._watchers[code]
        devices[watcher.viewer.device].discard(watcher)
        if not devices[watcher.viewer.device]:
            del devices[watcher.viewer.device]
        if not devices:
            del self._watchers[code]

    def delete(self, code: str) -> None:
        self.save()
        self.store.delete(code)
        self._drop(code)

    def save(self) -> None:
        if self._saving:
            self._saving.cancel()
        unsaved, self._unsaved, self._saving = self._unsaved, {}, None
        if not unsaved:
            return
        failures = self._batch.save()
        self._saved_at = time.monotonic()
        self.failure = next((error for error in failures.values() if error.code != "overtaken"), None)
        for room, waiting in unsaved.items():
            if failure := failures.get(room.code):
                self._complain(room, failure)
                room.go_back(waiting.mark)
            else:
                self._troubled.discard(room.code)
            self._announce(room, waiting, failure)
            if failure and failure.code == "overtaken":
                self._drop(room.code)

    async def keep_time(self) -> None:
        try:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                self.tick()
        finally:
            self.save()
            self._thinker.stop()

    def tick(self) -> None:
        now = self.now()
        for room in self.lobby.awake(now):
            mark = room.mark()
            try:
                room.tick(now)
            except Exception as error:
                self._complain(room, error)
            self._note(room, mark)

    def _note(self, room: AnyRoom, mark: Mark) -> None:
        if room.version == mark.version or room in self._unsaved:
            return
        self._unsaved[room] = _Unsaved(mark)
        if self._saving is None:
            wait = min(GATHER_SECONDS, self._saved_at + GATHER_SECONDS - time.monotonic())
            self._saving = asyncio.get_running_loop().call_later(max(0, wait), self.save)

    def _announce(self, room: AnyRoom, waiting: "_Unsaved", failure: StoreError | None) -> None:
        news, devices = room.take_news(), self._watchers.get(room.code, {})
        for device in devices if news.everyone else news.devices:
            waiting.watchers.update(devices.get(device, ()))
        for watcher in waiting.watchers:
            watcher.tell(room, failure)
        for made, then in waiting.requests:
            if made.cancelled():
                continue
            try:
                if failure:
                    raise failure
                made.set_result(then())
            except Exception as error:
                made.set_exception(error)

    def _drop(self, code: str) -> None:
        """Its devices then poll, and learn that way what has become of it."""
        self.lobby.forget(code)
        for watchers in self._watchers.get(code, {}).values():
            for watcher in watchers:
                watcher.close()

    def _complain(self, room: AnyRoom, error: Exception) -> None:
        # One room's trouble must not stop the others, nor fill the log ten times a second.
        if room.code not in self._troubled:
            logger.error("A game is held up: %s", error, exc_info=None if isinstance(error, SwapfishError) else error)
        self._troubled.add(room.code)

    def _delegate(self, room: AnyRoom, table: int, job: BotJob) -> None:
        thought = asyncio.create_task(self._think(room, table, job))
        self._thoughts.add(thought)
        thought.add_done_callback(self._thoughts.discard)

    async def _think(self, room: AnyRoom, table: int, job: BotJob) -> None:
        move = None
        try:
            move = await self._thinker.run("a bot's move", job.work)
        except SwapfishError as error:
            self._complain(room, error)
            await asyncio.sleep(1)
        if self.lobby.loaded(room.code) is room:
            mark = room.mark()
            room.bot_job_done(table, job, move, self.now())
            self._note(room, mark)


class _Unsaved:
    """Where a room stood at its last commit, and who is waiting for the next."""

    __slots__ = ("mark", "requests", "watchers")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.watchers: set[Watcher] = set()
        self.requests: list[tuple[asyncio.Future[bytes], Callable[[], bytes]]] = []
