"""Saving the moves of many rooms in one commit, since a commit costs far more than a move."""

from collections.abc import Sequence

from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import SqliteStore


class Batch:
    """A store whose appends are durable only after `save`. Until then, nobody may be told of them."""

    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        self._waiting: dict[str, tuple[int, list[Json]]] = {}
        self.create = store.create
        self.owner = store.owner
        self.holds_class = store.holds_class
        self.read = store.read
        self.recent = store.recent
        self.lengths = store.lengths

    def append(self, code: str, start: int, entries: Sequence[Json]) -> None:
        self._waiting.setdefault(code, (start, []))[1].extend(entries)

    def with_ended_games(self) -> list[str]:
        """The rooms in which a game ends among the entries that wait."""
        return [code for code, (_, entries) in self._waiting.items() if any(map(_ends_a_game, entries))]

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
