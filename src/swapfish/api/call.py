"""A route whose handler is a plain typed function, from which the client's types are generated."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn, get_type_hints

from swapfish.api.context import Context
from swapfish.api.request import COMMAND, Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain, quoted
from swapfish.games.registry import read_json
from swapfish.store.sqlite import SqliteStore


@dataclass(frozen=True, slots=True)
class Caller:
    owner: str
    now: int
    store: SqliteStore


@dataclass(frozen=True)
class Call:
    """A function of a `request`, and of a `caller` if it needs what is stored. It refuses by raising `BadInput`.

    One that takes no caller may be slow, since it runs in a worker.
    """

    function: Callable[..., object]
    slow: bool = False
    """Runs in a worker although it has a caller."""
    reads_games: bool = False
    """The caller's games are counted first, in short jobs, so that no backlog makes this one run out of time."""

    @property
    def shapes(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    def answer(self, body: Json, caller: Caller | None = None) -> Json:
        request = read_json(self.shapes["request"], body, "request")
        return plain(self.function(request, caller) if "caller" in self.shapes else self.function(request))

    async def __call__(self, context: Context, request: Request) -> Json:
        body = await context.read(request, dict, "request")
        if request.size > COMMAND.most and "caller" in self.shapes:
            await context.check_quota(request)  # a lesson goes on at the quota, but takes no long list of words
        return {"refusal": None, "result": await self.run(context, body, request.owner)}

    async def run(self, context: Context, body: Json, owner: str) -> Json:
        if "caller" not in self.shapes:
            return await context.runtime.in_worker("plan", self.answer, body)
        if self.reads_games:
            await context.host.evidence.catch_up_all(owner)
        if self.slow:
            return await context.runtime.with_store(self._answer_from, body, owner, context.host.now())
        return self._answer_from(context.store, body, owner, context.host.now())

    def _answer_from(self, store: SqliteStore, body: Json, owner: str, now: int) -> Json:
        return self.answer(body, Caller(owner, now, store))


async def unknown_call(context: Context, request: Request) -> NoReturn:
    raise BadInput(Reason.MALFORMED, fault=f"there is no call {quoted(request.parts['name'])}")
