"""Saving the moves of many rooms in one commit, since a commit costs far more than a move."""

from collections.abc import Sequence

from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.rooms.journal import StoreError
from swapfish.rooms.views import HowFar
from swapfish.store.sqlite import Appended, SqliteStore


class Batch:
    """A store whose appends are durable only after `save`. Until then, nobody may be told of them."""

    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        self._waiting: dict[str, Appended] = {}
        self.create = store.create
        self.owner = store.owner
        self.holds_class = store.holds_class
        self.is_taken = store.is_taken
        self.read = store.read
        self.length = store.length
        self.last_reset = store.last_reset
        self.checkpoint = store.checkpoint
        self.keep_checkpoint = store.keep_checkpoint
        self.unfinished = store.unfinished
        self.lengths = store.lengths

    def append(self, code: str, start: int, entries: Sequence[Json], how_far: HowFar | None = None) -> None:
        if earlier := self._waiting.get(code):
            start, entries = earlier.start, [*earlier.entries, *entries]
        self._waiting[code] = Appended(start, entries, how_far)

    def with_ended_games(self) -> list[str]:
        """The rooms in which a game ends among the entries that wait."""
        return [code for code, each in self._waiting.items() if any(map(_ends_a_game, each.entries))]

    def save(self) -> dict[str, StoreError]:
        """The rooms of which nothing was saved, and why."""
        waiting, self._waiting = self._waiting, {}
        try:
            self._store.append_all(waiting)
        except StoreError as error:
            if error.code != Reason.OVERTAKEN.code or len(waiting) == 1:
                return dict.fromkeys(waiting, error)
            # One room's trouble is its own.
            failures: dict[str, StoreError] = {}
            for code, journal in waiting.items():
                self._waiting = {code: journal}
                failures |= self.save()
            return failures
        return {}


def _ends_a_game(entry: Json) -> bool:
    fact = entry["fact"]
    return bool(fact.get("fact", fact)["kind"] == "finished")
