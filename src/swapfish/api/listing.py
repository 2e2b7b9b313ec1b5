"""Working out how far an unfinished game has got, for a room that was imported or that an earlier release saved."""

import logging
from collections.abc import Iterable

from swapfish.api.loading import Loader
from swapfish.api.runtime import Runtime
from swapfish.core.errors import SwapfishError
from swapfish.store.sqlite import SqliteStore

logger = logging.getLogger("swapfish")


class Listing:
    def __init__(self, store: SqliteStore, loader: Loader, runtime: Runtime) -> None:
        self._store, self._loader, self._runtime = store, loader, runtime
        self._waiting: dict[str, None] = {}

    def fill_in_soon(self, codes: Iterable[str]) -> None:
        running = bool(self._waiting)
        self._waiting |= dict.fromkeys(codes)
        if self._waiting and not running:
            self._runtime.spawn(self._fill_in())

    async def _fill_in(self) -> None:
        while self._waiting:
            code = next(iter(self._waiting))
            try:
                whole = (await self._loader.load(code)).checkpoint()
                self._store.keep_how_far(code, whole.state.how_far(whole.clock))
            except SwapfishError as error:
                logger.error("An unfinished game could not be read: %s", error)
            finally:
                del self._waiting[code]
