"""Long pasts, made by repeating what was really played once."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import chain, combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from swapfish.core.shapes import Json, plain
from swapfish.games.registry import open_lobby, read_request, read_setup
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.lobby import device_of
from swapfish.rooms.room import Viewer
from swapfish.store.batch import Batch
from swapfish.store.sqlite import SqliteStore

KEY = "the-key-of-the-benchmark"
OWNER = device_of(KEY)
GROUP = "1a"
PUPILS, ENTRIES = 30, 2_000
BEGAN, HOUR = 1_700_000_000_000, 3_600_000
FISHING = {"kind": "go-fish", "preset": "pairs-to-10", "players": []}


class Playing:
    """One room, with no server."""

    def __init__(self, store: SqliteStore, setup: Json) -> None:
        self._store, self._batch, self._rng, self._now = store, Batch(store), Random(0), BEGAN
        lobby = open_lobby(self._batch, self._rng)
        code = lobby.open_with(read_setup(setup), KEY, self._now)["code"]
        self.room, self.owner = lobby.admit(code, OWNER, "teacher" if setup["kind"] == "class" else "player")

    def send(self, viewer: Viewer, **command: object) -> None:
        self._now += 500
        if refusal := self.room.act(read_request({"id": secrets.token_hex(16), "command": command}), self._now, viewer):
            raise SystemExit(f"a history could not be made: {refusal.message}")

    def fish(self, viewer: Viewer, game: Json) -> None:
        """The viewer's next move, if it has one."""
        screen = game["screen"]
        seat, hand = screen["table"]["seat"], screen["table"]["hand"]
        if game["over"]:
            self.send(viewer, kind="again")
        elif screen["task"] == "lay":
            self.send(viewer, kind="lay", seat=seat, terms=next([*p] for p in combinations(hand, 2) if sum(p) == 10))
        elif screen["task"] == "ask":
            whom = self._rng.choice(screen["askable"])
            self.send(viewer, kind="ask", seat=seat, whom=whom, value=10 - self._rng.choice(hand))

    def wait(self) -> None:
        self._now += 1_000
        self.room.attend(self._now, self.owner)
        self.room.tick(self._now)

    def view(self, viewer: Viewer) -> Any:  # noqa: ANN401
        return plain(self.room.update(viewer).view)

    def journal(self) -> list[Json]:
        self._batch.save()
        return self._store.read(self.room.code)


def one_lesson(store: SqliteStore) -> list[Json]:
    """An opening, the class coming in, a lesson of Go Fish, and a reset."""
    playing = Playing(store, {"kind": "class", "game": FISHING | {"group": GROUP}})
    pupils = [Viewer(f"tablet-{number}", "pupil") for number in range(PUPILS)]
    for pupil, animal in zip(pupils, ANIMALS, strict=False):
        playing.send(pupil, kind="enter", animal=animal)
    playing.send(playing.owner, kind="deal")
    while playing.room.version < ENTRIES:
        for pupil in pupils:
            playing.fish(pupil, playing.view(pupil)["game"])
    playing.send(playing.owner, kind="finish")
    playing.send(playing.owner, kind="next-class", group=GROUP)
    return playing.journal()


def one_game(store: SqliteStore) -> list[Json]:
    """An opening, and a child's game against a bot."""
    playing = Playing(store, FISHING | {"players": [{"animal": "fox"}, {"animal": "otter", "bot": "steady"}]})
    while not (game := playing.view(playing.owner))["over"]:
        playing.fish(playing.owner, game)
        playing.wait()
    return playing.journal()


def played(script: Callable[[SqliteStore], list[Json]]) -> list[Json]:
    with TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        return script(store)


def lessons(lesson: Sequence[Json], count: int, *, resets: bool) -> Iterator[Json]:
    """With no resets, one class keeps its room all year."""
    kinds = [entry["fact"]["kind"] for entry in lesson]
    dealt, cleared = kinds.index("table-dealt"), kinds.index("cleared")
    again = [lesson[cleared], *lesson[1:cleared]] if resets else lesson[dealt:cleared]
    return chain(lesson[:cleared], *(_later(again, hours) for hours in range(1, count)))


def games(game: Sequence[Json], count: int, room: int) -> Iterator[Json]:
    """The last has just been dealt."""
    first = room * (count + 1)
    whole = (_later(game[1:], first + number) for number in range(count))
    return chain(_later(game[:1], first), *whole, _later(game[1:2], first + count))


def saved_things(section: str, thing: Callable[[str], Json], count: int) -> bytes:
    empty: dict[str, list[Json]] = {name: [] for name in ("games", "decks", "keepsakes", "evidence", "photos")}
    things = [thing(f"thing{number}") for number in range(count)]
    return json.dumps({"kind": "swapfish-saved", "format": 2, **empty, section: things}).encode()


def _later(entries: Sequence[Json], hours: int) -> Iterator[Json]:
    for entry in entries:
        times = {"at": entry["at"] + hours * HOUR, "clock": entry["clock"] + hours * HOUR}
        yield entry | times | {"command": entry["command"] and secrets.token_hex(16)}
