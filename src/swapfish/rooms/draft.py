"""Facts that are being tried out. A room saves all of a draft or none of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Generic, Protocol, Self, TypeVar

from swapfish.rooms.clock import Pace
from swapfish.rooms.facts import Maker
from swapfish.rooms.journal import Fact


class RoomState(Protocol):
    @property
    def pace(self) -> Pace: ...

    def apply(self, fact: Fact, clock: int) -> Self:
        """The state after this fact, or `Refused`."""

    def sequel(self, fact: Fact) -> Fact | None:
        """What follows of itself from the fact just applied."""


State = TypeVar("State", bound=RoomState)


class Draft(Generic[State]):
    __slots__ = ("clock", "facts", "rng", "state")

    def __init__(self, state: State, clock: int, rng: Random) -> None:
        self.state = state
        self.clock = clock
        self.rng = rng
        self.facts: list[tuple[Fact, Maker]] = []

    def add(self, fact: Fact, maker: Maker = "person") -> None:
        self.state = self.state.apply(fact, self.clock)
        self.facts.append((fact, maker))
        if sequel := self.state.sequel(fact):
            self.add(sequel, "automatic")

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Takes back what the block added, if it fails."""
        state, count = self.state, len(self.facts)
        try:
            yield
        except Exception:
            self.state = state
            del self.facts[count:]
            raise
