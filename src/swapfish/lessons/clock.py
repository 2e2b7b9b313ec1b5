"""A lesson's clock. It goes by the time of day, so it keeps running while the page is closed, as the class does."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, slots=True)
class Clock:
    """In milliseconds."""

    total: int
    spent: int = 0
    """Before `since`."""
    since: int | None = None
    """When it was last started, unless it has been stopped."""

    def left(self, now: int) -> int:
        # A computer's time can be set back.
        running = 0 if self.since is None else max(0, now - self.since)
        return max(0, self.total - self.spent - running)

    def running(self, now: int) -> bool:
        return self.since is not None and self.left(now) > 0

    def started(self, now: int) -> Self:
        return replace(self.stopped(now), since=now)

    def stopped(self, now: int) -> Self:
        return replace(self, spent=self.total - self.left(now), since=None)

    def rung(self) -> Self:
        return replace(self, spent=self.total, since=None)

    def lasting(self, total: int, now: int) -> Self:
        """Time added after the bell counts from now."""
        return replace(self.stopped(now) if self.since is None else self.started(now), total=total)
