"""A request and its response, whatever carries them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from swapfish.core.bounds import LONGEST_TEXT
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.rooms.lobby import device_of


@dataclass(frozen=True, slots=True)
class Limit:
    what: Reason
    most: int
    """Bytes."""
    longest_text: int = LONGEST_TEXT

    def check(self, size: int) -> None:
        if size > self.most:
            reason = Reason.TOO_MANY_BYTES if self.most % 10**6 else Reason.TOO_LARGE
            raise BadInput(reason, what=Problem.of(self.what), most=self.most, megabytes=self.most // 10**6)


COMMAND = Limit(Reason.A_REQUEST, 16_384)


async def _no_wait(limit: Limit) -> None:
    pass


@dataclass
class Request:
    method: str
    path: str
    """With no slash before it."""
    query: Mapping[str, str]
    key: str
    receive: Callable[[Limit], Awaitable[bytes]]
    """Gives the body, and stops taking it in once it is over the limit."""
    address: str = ""
    """Of the sender's network."""
    turn: Callable[[Limit], Awaitable[None]] = _no_wait
    """For one whose answer is large: waits until no other with this limit is being answered."""
    parts: dict[str, str] = field(default_factory=dict)
    """What stands for each `{name}` in the route's path."""
    limit: Limit = COMMAND
    size: int = 0
    """Of the body, once it has been read."""

    @cached_property
    def owner(self) -> str:
        return device_of(self.key)

    async def body(self) -> bytes:
        body = await self.receive(self.limit)
        self.size = len(body)
        return body


@dataclass(frozen=True, slots=True)
class File:
    content: bytes
    media_type: str
    name: str | None = None
    """To download it under. A file with none is shown, and its address always means the same bytes."""


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    body: object
    """A `File`, or what goes as JSON."""
