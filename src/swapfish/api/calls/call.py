"""What a call is, and what it may use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, get_type_hints

from swapfish.core.shapes import Json, plain, read
from swapfish.rooms.journal import Store


class Keepsakes(Protocol):
    """Documents that a device key owns for good, such as house rules. Each has a `format` of its own."""

    def put(self, owner: str, kind: str, name: str, document: Json) -> None: ...

    def get(self, owner: str, kind: str, name: str) -> Json:
        """`None` if there is no such document."""

    def all(self, owner: str, kind: str) -> dict[str, Json]:
        """By name, the last saved first."""

    def delete(self, owner: str, kind: str, name: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Caller:
    owner: str
    now: int
    keepsakes: Keepsakes
    rooms: Store


@dataclass(frozen=True, slots=True)
class Call:
    """A function of a `request`, and of a `caller` if it needs what is stored. It refuses by raising `BadInput`.

    One that takes no caller may be slow, since the server runs it in a worker process.
    """

    function: Callable[..., object]
    slow: bool = False
    """Runs in a worker although it has a caller."""

    @property
    def shapes(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @property
    def stored(self) -> bool:
        return "caller" in self.shapes

    def answer(self, body: Json, caller: Caller | None = None) -> Json:
        request = read(self.shapes["request"], body, "request")
        return plain(self.function(request, caller) if self.stored else self.function(request))
