"""All that differs between the editions. An adapter provides these."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar, TypeVarTuple

from swapfish.api.request import File
from swapfish.core.shapes import Json
from swapfish.printing.job import PrintJob
from swapfish.store.sqlite import SqliteStore

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

Work = Literal["read", "plan", "export", "report", "import", "print", "bot"]
"""What a slow job is for, which decides whom it queues behind and how long it may take."""


class Event(Protocol):
    def set(self) -> None: ...

    async def wait(self) -> object: ...


class Runtime(Protocol):
    """A job and its arguments may go to another process, so they must pickle."""

    redraw_photo: Callable[[bytes], bytes]
    """A job: any upload as a JPEG that is safe to keep and show, or `BadInput`."""

    def parse(self, text: bytes | str) -> Json: ...

    def seconds(self) -> float:
        """From a clock that is never set back."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def spawn(self, task: Coroutine[Any, Any, None]) -> None: ...

    def event(self) -> Event: ...

    async def sleep(self, seconds: float) -> None:
        """Even a sleep of 0 lets the games go on."""

    async def in_thread(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For work on large values that is sure to end. It must touch neither a room nor the store."""

    async def in_worker(self, work: Work, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For work that may be slow or crash."""

    async def with_store(self, job: Callable[[SqliteStore, *Arguments], Result], *arguments: *Arguments) -> Result:
        """`in_worker`, for a job that needs what is stored."""

    async def print_kit(self, name: str, job: Callable[[*Arguments], PrintJob], *arguments: *Arguments) -> File: ...


@dataclass(frozen=True, slots=True)
class JoinAddress:
    url: str
    """Of the server's home page."""
    qr: tuple[str, ...]
    """The rows of a QR code that leads into the room, with "1" for dark."""


@dataclass(frozen=True, slots=True)
class JoinAddresses:
    """How pupils reach a room. With no addresses, they cannot."""

    addresses: tuple[JoinAddress, ...]
    open: bool
    networked: bool
    """Whether the computer is on a network at all."""
    reached: int = 0
    """Devices that are at the room now, other than those that lead it and this computer's own browsers."""


class Network(Protocol):
    def let_in(self, key: str) -> None: ...

    def addresses(self, page: str, route: str) -> JoinAddresses: ...

    def is_here(self, address: str, page: str) -> bool:
        """Whether a request from that address comes from the server's own computer."""
