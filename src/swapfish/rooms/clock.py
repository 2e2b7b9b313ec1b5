"""A room's time, in milliseconds. It runs only while someone is there, so a game waits for a child called to dinner."""

from typing import Literal

Pace = Literal["slow", "normal", "quick"]

# Bots and the client's animations both count in beats, which keeps them in step at any pace.
BEAT: dict[Pace, int] = {"slow": 1400, "normal": 1000, "quick": 450}

# How long the clock runs after the last sign of life. The client gives one at least every two seconds.
GRACE = 4_000
# In a class each device gives one every five seconds, so it has so many times as long.
CLASS_GRACES = 3


class Clock:
    """It counts only the steps forward between readings, so setting the computer's clock back does no harm."""

    def __init__(self, played: int, grace: int) -> None:
        self.played = played
        self.held = False
        """By a teacher who has frozen the screens."""
        self._grace = grace
        self._read_at = 0
        self._alone = grace

    @property
    def stopped_for(self) -> int:
        """As of the last reading."""
        return max(0, self._alone - self._grace)

    def advance(self, now: int) -> int:
        step = max(0, now - self._read_at)
        if not self.held:
            self.played += min(step, max(0, self._grace - self._alone))
        self._alone += step
        self._read_at = now
        return self.played

    def attend(self, now: int) -> None:
        self.advance(now)
        self._alone = 0
