"""Writing children's evidence down as games end. It is done where slow work is, so that no move waits for it."""

import logging
from collections.abc import Iterable

from swapfish.api.runtime import Runtime
from swapfish.core.errors import SwapfishError
from swapfish.saved.evidence import catch_up, migrate
from swapfish.store.sqlite import SqliteStore

# A class's tables end at about the same time, and are then read together.
GATHER_SECONDS = 5
# Unfinished games are read again each time, so a busy server rests so many times as long as it last read.
RESTS, LONGEST_REST_SECONDS = 10, 60
# One job is short, so that other slow work gets its turn.
ENTRIES_A_JOB = 10_000

logger = logging.getLogger("swapfish")


class EvidenceWriter:
    def __init__(self, store: SqliteStore, runtime: Runtime) -> None:
        self._store, self._runtime = store, runtime
        self._waiting: dict[str, None] = {}
        self._running = False

    def catch_up_soon(self, codes: Iterable[str]) -> None:
        self._waiting |= dict.fromkeys(codes)
        if self._waiting and not self._running:
            self._running = True
            self._runtime.spawn(self._catch_up_waiting())

    async def catch_up(self, codes: list[str]) -> None:
        while codes:
            codes = await self._runtime.with_store(catch_up, codes, ENTRIES_A_JOB)

    async def before_export(self, owner: str) -> None:
        """Games on one device need no reading, since their journals go along."""
        await self._migrate(owner)
        await self.catch_up(self._store.evidence.unread(owner, classes_only=True))

    async def catch_up_all(self, owner: str) -> None:
        """Puts all that the owner has played into rows."""
        await self._migrate(owner)
        await self.catch_up(self._store.evidence.unread(owner))

    async def _migrate(self, owner: str) -> None:
        if self._store.evidence.old_progress(owner):
            await self._runtime.with_store(migrate, owner)

    async def _catch_up_waiting(self) -> None:
        runtime, took = self._runtime, 0.0
        try:
            while self._waiting:
                await runtime.sleep(min(LONGEST_REST_SECONDS, max(GATHER_SECONDS, RESTS * took)))
                codes, self._waiting, began = list(self._waiting), {}, runtime.seconds()
                await self.catch_up(codes)
                took = runtime.seconds() - began
        except SwapfishError as error:
            # The cursors have not moved, so nothing is lost.
            logger.error("Games could not be counted yet: %s", error)
        finally:
            self._running = False
