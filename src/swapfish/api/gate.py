"""Who gets in, and how often. A whole school may share one address, so no limit on an address can shut it out."""

from collections.abc import Callable
from dataclasses import dataclass

from swapfish.api import KEY_QUOTA, QUOTA
from swapfish.api.loading import Loader
from swapfish.api.runtime import Runtime
from swapfish.core.errors import SwapfishError
from swapfish.core.reasons import Reason
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.lobby import CODE_LENGTH, AnyRoom, tidy_code
from swapfish.rooms.room import Role, Viewer

MOST_REMEMBERED = 50_000


class TooOften(SwapfishError):
    """The same request can be sent again in a moment."""


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True, slots=True)
class Limits:
    requests: Rate = Rate(30, 120)
    """To rooms, from one device."""
    openings: Rate = Rate(0.5, 30)
    """Of rooms, by one device."""
    openings_by_address: Rate = Rate(10, 2_000)
    guesses: Rate = Rate(2, 100)
    """Wrong codes from one address. Beyond these, a code that is new to the address waits its turn."""
    longest_wait: float = 4
    key_quota: int = KEY_QUOTA
    quota: int = QUOTA


_ENDLESS = Rate(1e6, 10**6)
UNLIMITED = Limits(_ENDLESS, _ENDLESS, _ENDLESS, _ENDLESS)


class TokenBuckets:
    """A token bucket for each name."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._full_at: dict[str, float] = {}

    def take(self, name: str, longest_wait: float = 0) -> float | None:
        """The seconds to wait for a token, or `None`, taking none, if that is longer than `longest_wait`."""
        now, rate = self._clock(), self._rate
        if len(self._full_at) > MOST_REMEMBERED:
            owing = sorted((each for each in self._full_at.items() if each[1] > now), key=lambda each: -each[1])
            self._full_at = dict(owing[: MOST_REMEMBERED // 2])
        full_at = max(now, self._full_at.get(name, now)) + 1 / rate.per_second
        wait = full_at - now - rate.burst / rate.per_second
        if wait > longest_wait + 1e-9:
            return None
        self._full_at[name] = full_at
        return max(0, wait)

    def give_back(self, name: str) -> None:
        if name in self._full_at:
            self._full_at[name] -= 1 / self._rate.per_second


class Gate:
    def __init__(self, loader: Loader, runtime: Runtime, limits: Limits) -> None:
        self._loader, self._limits, self._sleep, clock = loader, limits, runtime.sleep, runtime.seconds
        self._requests = TokenBuckets(limits.requests, clock)
        self._openings = TokenBuckets(limits.openings, clock)
        self._openings_by_address = TokenBuckets(limits.openings_by_address, clock)
        self._guesses = TokenBuckets(limits.guesses, clock)
        # Apart, so that wrong codes cannot crowd out right ones.
        self._right: dict[tuple[str, str], None] = {}
        self._wrong: dict[tuple[str, str], None] = {}
        self._addresses: dict[str, str] = {}

    def count_request(self, device: str) -> None:
        if self._requests.take(device) is None:
            most = round(self._limits.requests.per_second)
            raise TooOften(Reason.TOO_OFTEN, most=most)

    def count_opening(self, device: str, address: str) -> None:
        if self._openings.take(device) is None or self._openings_by_address.take(address) is None:
            raise TooOften(Reason.TOO_MANY_ROOMS)

    def mark_known(self, code: str, address: str) -> None:
        """The code is known at this address, so asking for it there is no guess."""
        _remember(self._right, (address, code))

    def address_of(self, device: str) -> str:
        """Where a pupil's device last came from."""
        return self._addresses.get(device, "")

    async def admit(self, typed: str, device: str, role: Role, address: str) -> tuple[AnyRoom, Viewer]:
        """A guess waits before it is looked up, since a right code that came back sooner would give itself away."""
        if role == "pupil":
            self._addresses[device] = address
            if len(self._addresses) > MOST_REMEMBERED:
                del self._addresses[next(iter(self._addresses))]
        code = typed if typed.isascii() and typed.isalnum() and typed.isupper() else tidy_code(typed)
        tried, room = (address, code[: CODE_LENGTH + 1]), self._loader.lobby.loaded(code)
        known = tried in self._right or tried in self._wrong or (isinstance(room, Classroom) and room.knows(device))
        if role == "player" or known:
            return await self._loader.admit(code, device, role)
        wait = self._guesses.take(address, self._limits.longest_wait)
        if wait is None:
            raise TooOften(Reason.TOO_MANY_GUESSES)
        if wait:
            await self._sleep(wait)
        try:
            self._loader.lobby.check_way_in(code, device, role)
        except SwapfishError:
            _remember(self._wrong, tried)
            raise
        self._guesses.give_back(address)
        self.mark_known(code, address)
        return await self._loader.admit(code, device, role)


def _remember(codes: dict[tuple[str, str], None], tried: tuple[str, str]) -> None:
    codes[tried] = None
    if len(codes) > MOST_REMEMBERED:
        del codes[next(iter(codes))]
