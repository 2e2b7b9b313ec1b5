"""A room's time, in milliseconds. It runs only while someone is there, so a game waits for a child called to dinner."""

from typing import Literal

Pace = Literal["slow", "normal", "quick"]

# Bots and the client's animations both count in beats, which keeps them in step at any pace.
BEAT: dict[Pace, int] = {"slow": 1400, "normal": 1000, "quick": 450}

# How long the clock runs after the last sign of life. The client gives one at least every two seconds.
GRACE = 4_000


class Clock:
    def __init__(self, played: int, grace: int) -> None:
        self.played = played
        self._grace = grace
        self._read_at = 0
        self._runs_until = 0

    def advance(self, now: int) -> int:
        self.played += max(0, min(now, self._runs_until) - self._read_at)
        self._read_at = now
        return self.played

    def attend(self, now: int) -> None:
        self.advance(now)
        self._runs_until = now + self._grace

    def stopped_for(self, now: int) -> int:
        return max(0, now - self._runs_until)
