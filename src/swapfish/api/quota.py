"""How much one key, and the whole server, may store. It is asked before something new is kept, never for a move."""

from math import inf

from swapfish.api.gate import MOST_REMEMBERED
from swapfish.api.runtime import Runtime
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.store.sizes import size_owned
from swapfish.store.sqlite import FILE_NAME, SqliteStore

MEGABYTE = 10**6
MEASURED_EVERY = 5
"""Seconds."""


class Quota:
    """In megabytes."""

    def __init__(self, store: SqliteStore, runtime: Runtime, by_key: int, in_all: int) -> None:
        self._store, self._runtime, self._by_key, self._in_all = store, runtime, by_key, in_all
        self._sizes: dict[str, int] = {}
        self._measured_at: dict[str, float] = {}

    async def check(self, owner: str, adding: int = 0) -> None:
        size = self._store.size() + adding
        if size > self._in_all * MEGABYTE:
            raise BadInput(Reason.SERVER_QUOTA, megabytes=self._in_all)
        # Until the whole database is that large, no key need be measured.
        if size > self._by_key * MEGABYTE and await self._owned(owner) + adding > self._by_key * MEGABYTE:
            raise BadInput(Reason.KEY_QUOTA, megabytes=self._by_key)

    async def _owned(self, owner: str) -> int:
        """Requests that come during a measurement go by the last one."""
        now = self._runtime.seconds()
        if now - self._measured_at.get(owner, -inf) >= MEASURED_EVERY:
            if len(self._measured_at) >= MOST_REMEMBERED:
                self._sizes, self._measured_at = {}, {}
            self._measured_at[owner] = now
            self._sizes[owner] = await self._runtime.in_thread(size_owned, self._store.folder / FILE_NAME, owner)
        return self._sizes.get(owner, 0)
