"""What a route's handler may use."""

from dataclasses import dataclass
from typing import Any

from swapfish.api.gate import Gate
from swapfish.api.host import Host
from swapfish.api.quota import Quota
from swapfish.api.request import COMMAND, Limit, Request
from swapfish.api.runtime import Network, Runtime
from swapfish.core.bounds import check_crowding, check_json, is_plainly_small
from swapfish.core.shapes import Json
from swapfish.games.registry import read_json
from swapfish.store.sqlite import SqliteStore


@dataclass(frozen=True, slots=True)
class Context:
    host: Host
    gate: Gate
    network: Network
    keep_days: int
    quota: Quota | None = None
    """A browser has its own."""

    @property
    def store(self) -> SqliteStore:
        return self.host.store

    @property
    def runtime(self) -> Runtime:
        return self.host.runtime

    async def check_quota(self, request: Request, adding: int = 0) -> None:
        if self.quota:
            await self.quota.check(request.owner, adding)

    async def json(self, request: Request) -> Json:
        body = await request.body()
        if len(body) <= COMMAND.most:
            return self.parse(body, request.limit)
        await self.runtime.in_thread(check_crowding, body)
        return await self.runtime.in_thread(self.parse, body, request.limit)

    def parse(self, text: bytes | str, limit: Limit = COMMAND) -> Json:
        """Every request and every socket's message comes through here."""
        value = self.runtime.parse(text)
        if not (isinstance(text, str) and limit is COMMAND and is_plainly_small(text)):
            check_json(value, limit.longest_text)
        return value

    async def read(self, request: Request, shape: Any, where: str) -> Any:  # noqa: ANN401
        """The body as the given type. A deck may have thousands of words."""
        return await self.runtime.in_thread(read_json, shape, await self.json(request), where)
