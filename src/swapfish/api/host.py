"""Keeps rooms moving. It saves their moves together, and only then tells anyone."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Protocol

from swapfish.api.evidence import EvidenceWriter
from swapfish.api.listing import Listing
from swapfish.api.loading import Loader, Turns
from swapfish.api.room_children import RoomChildren
from swapfish.api.run_rooms import RunRooms
from swapfish.api.runtime import Event, Runtime
from swapfish.core.errors import Problem, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.games.registry import open_lobby
from swapfish.rooms.checkpoints import CHECKPOINT_AFTER, CHECKPOINT_AT_REST_AFTER
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.clock import GRACE
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import AnyUpdate, Mark, Viewer
from swapfish.rooms.table import BotJob
from swapfish.store.batch import Batch
from swapfish.store.days import DAY
from swapfish.store.sqlite import SqliteStore

# The least time between commits. A lone move is saved at once; on a busy server, a move waits for others.
GATHER_SECONDS = 0.02
# In milliseconds: the most that a crash can add to a countdown.
CLOCKS_SAVED_EVERY = 2_000

logger = logging.getLogger("swapfish")


class Watcher(Protocol):
    viewer: Viewer

    def tell(self, room: AnyRoom, failure: StoreError | None) -> None:
        """Called only when all that the room holds is saved. With a failure, its latest moves have been taken back."""

    def close(self) -> None: ...


class Host:
    """Rooms are touched from one thread, with no `await` in between, so each has one writer."""

    def __init__(
        self, store: SqliteStore, runtime: Runtime, rng: Random, now: Callable[[], int], grace: int = GRACE
    ) -> None:
        self.store = store
        self.runtime = runtime
        self.now = now
        """Milliseconds since 1970."""
        self.failure: StoreError | None = None
        """Why the last commit failed, if it did."""
        self.evidence = EvidenceWriter(store, runtime)
        self.runs = RunRooms(store, now)
        self.children = RoomChildren(store, now, self.runs.act)
        self._batch = Batch(store)
        self.lobby = open_lobby(self._batch, rng, grace, lambda *job: runtime.spawn(self._run_bot(*job)))
        self.lobby.saved_clock = store.clock
        self.turns = Turns(runtime)
        self.loader = Loader(self.lobby, runtime, self.turns)
        self.listing = Listing(store, self.loader, runtime)
        self._watchers: dict[str, dict[str, set[Watcher]]] = {}
        self._unsaved: dict[AnyRoom, _Unsaved] = {}
        self._commit: Event | None = None
        self._saved_at = 0.0
        self._logged: set[str] = set()
        self._day: int | None = None
        self._clocks: dict[str, int] = {}
        self._clocks_saved_at = 0

    def act(self, room: AnyRoom, request: Request, viewer: Viewer) -> Problem | None:
        """The answer holds only once the room is saved: follow with `saved_update` or `tell_when_saved`."""
        with self.changing(room):
            return self.children.act(room, request, viewer)

    @contextmanager
    def changing(self, room: AnyRoom) -> Iterator[None]:
        """What the block adds to the room is saved with the next commit. It must not `await`."""
        mark = room.mark()
        try:
            yield
        finally:
            self._note(room, mark)

    async def saved_update(self, room: AnyRoom, viewer: Viewer) -> AnyUpdate:
        """As of a moment when all of the room is saved. Raises `StoreError`."""
        if room not in self._unsaved:
            return room.update(viewer)
        assert self._commit
        waiter = _Waiter(viewer)
        self._unsaved[room].watchers.add(waiter)
        await self._commit.wait()
        if isinstance(waiter.outcome, Exception):
            raise waiter.outcome
        return waiter.outcome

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
        self.drop(code)

    def drop(self, code: str) -> None:
        """Forgets a room whose journal has changed behind its back. Its devices then poll, and so learn of that."""
        self.lobby.forget(code)
        for watchers in list(self._watchers.get(code, {}).values()):
            for watcher in list(watchers):
                watcher.close()

    def save(self) -> None:
        unsaved, commit, self._unsaved, self._commit = self._unsaved, self._commit, {}, None
        if not commit:
            return
        commit.set()  # its waiters wake only after this has returned
        ended = self._batch.with_ended_games()
        failures = self._batch.save()
        self.evidence.catch_up_soon(code for code in ended if code not in failures)
        self._saved_at = self.runtime.seconds()
        self.failure = next((error for error in failures.values() if error.code != Reason.OVERTAKEN.code), None)
        for room, waiting in unsaved.items():
            if failure := failures.get(room.code):
                self._log(room, failure)
                room.go_back(waiting.mark)
            else:
                self._logged.discard(room.code)
                if isinstance(room, Classroom) and len(room.state.rounds) > len(waiting.mark.state.rounds):
                    self.runtime.later(0, partial(self._save_results, room))
            self._announce(room, waiting, failure)
            if failure and failure.code == Reason.OVERTAKEN.code:
                self.drop(room.code)

    def tick(self) -> None:
        """An adapter calls this ten times a second."""
        now = self.now()
        self.note_day()
        self.keep_checkpoints(most=1)
        for room in self.lobby.awake(now):
            mark = room.mark()
            try:
                room.tick(now)
            except Exception as error:
                self._log(room, error)
            self._note(room, mark)
        if abs(now - self._clocks_saved_at) >= CLOCKS_SAVED_EVERY:
            self.save_clocks()

    def save_clocks(self) -> None:
        """Of the rooms that are counting down, so that a restart does not set them back to their last move."""
        self._clocks_saved_at = self.now()
        clocks = {room.code: room.clock.played for room in self.lobby.rooms if room.counts_down}
        if moved := dict(clocks.items() - self._clocks.items()):
            with suppress(StoreError):  # the next move reports it
                self.store.save_clocks(moved)
        self._clocks = clocks

    def keep_checkpoints(self, most: int | None = None) -> None:
        """Of the rooms that are due one, the furthest behind first. With no limit, all are taken to be at rest."""

        def behind(room: AnyRoom) -> int:
            return room.version - room.checkpointed

        due = [
            room
            for room in self.lobby.rooms
            if behind(room) >= CHECKPOINT_AT_REST_AFTER
            and (most is None or room.clock.stopped_for or behind(room) >= CHECKPOINT_AFTER)
            and room not in self._unsaved
        ]
        for room in sorted(due, key=behind, reverse=True)[:most]:
            try:
                self.lobby.keep_checkpoint(room)
            except Exception as error:  # the journal has it all
                logger.error("A room's checkpoint could not be saved: %s", error)

    def note_day(self) -> None:
        if (today := self.now() // DAY) != self._day:
            self._day = today
            with suppress(StoreError):  # a day that is not counted only keeps things longer
                self.store.days.note(self.now())

    def _note(self, room: AnyRoom, mark: Mark) -> None:
        if room.version == mark.version or room in self._unsaved:
            return
        self._unsaved[room] = _Unsaved(mark)
        if self._commit is None:
            self._commit = self.runtime.event()
            wait = min(GATHER_SECONDS, self._saved_at + GATHER_SECONDS - self.runtime.seconds())
            self.runtime.later(max(0, wait), self.save)

    def _save_results(self, room: Classroom) -> None:
        """After the class has been told of them."""
        try:
            self.runs.save_results(room)
        except SwapfishError as error:  # the room still has them, and the console's next look tries again
            logger.error("A round's scores could not be saved to its lesson yet: %s", error)

    def _announce(self, room: AnyRoom, waiting: "_Unsaved", failure: StoreError | None) -> None:
        news, devices = room.take_news(), self._watchers.get(room.code, {})
        for device in devices if news.everyone else news.devices:
            waiting.watchers.update(devices.get(device, ()))
        for watcher in waiting.watchers:
            watcher.tell(room, failure)

    def _log(self, room: AnyRoom, error: Exception) -> None:
        # One room's fault must not stop the others, nor fill the log ten times a second.
        if room.code not in self._logged:
            logger.error("A game is held up: %s", error, exc_info=None if isinstance(error, SwapfishError) else error)
        self._logged.add(room.code)

    async def _run_bot(self, room: AnyRoom, table: int, job: BotJob) -> None:
        move = None
        try:
            move = await self.runtime.in_worker("bot", job.work)
        except SwapfishError as error:
            self._log(room, error)
            await self.runtime.sleep(1)
        if self.lobby.loaded(room.code) is room:
            mark = room.mark()
            room.bot_job_done(table, job, move, self.now())
            self._note(room, mark)


class _Unsaved:
    """Where a room stood at its last commit, and who is waiting for the next."""

    __slots__ = ("mark", "watchers")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.watchers: set[Watcher] = set()


class _Waiter:
    """A request that waits for a commit."""

    outcome: AnyUpdate | Exception

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    def tell(self, room: AnyRoom, failure: StoreError | None) -> None:
        try:
            self.outcome = failure or room.update(self.viewer)
        except Exception as error:
            self.outcome = error

    def close(self) -> None:
        pass
