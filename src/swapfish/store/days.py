"""The days on which Swapfish ran. Things expire by these, so neither a holiday nor a wrong date deletes anything."""

import sqlite3

from swapfish.core.reasons import Reason
from swapfish.store.transactions import reading, writing

DAY = 24 * 60 * 60_000


class DayStore:
    """Times are in milliseconds since 1970. Only days that are over count."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def note(self, now: int) -> None:
        """Later days are forgotten: either they were wrong or this one is, and to forget only keeps things longer."""
        today = now // DAY
        if self._value("SELECT max(day) FROM days") != today:
            with writing(self._database, Reason.DOCUMENT_NOT_SAVED):
                self._database.execute("DELETE FROM days WHERE day >= ?", (today,))
                self._database.execute("INSERT INTO days VALUES (?)", (today,))

    def ago(self, days: int, now: int) -> int:
        """Swapfish has run on so many days since any time before this one."""
        query = "SELECT day FROM days WHERE day < ? ORDER BY day DESC LIMIT 1 OFFSET ?"
        return self._value(query, now // DAY, days - 1) * DAY

    def earliest_expiry(self, used_at: int, days: int, now: int) -> int:
        """Each day on which Swapfish does not run puts it off by one."""
        first, last = used_at // DAY + 1, now // DAY - 1
        ran = self._value("SELECT count(*) FROM days WHERE day BETWEEN ? AND ?", first, last)
        missed = max(0, last - first + 1) - ran
        return max(now, used_at + (days + missed) * DAY)

    def _value(self, query: str, *values: int) -> int:
        with reading(Reason.THE_SAVED_GAME):
            row = self._database.execute(query, values).fetchone()
            return int(row[0] or 0) if row else 0
