"""What one tab's page may ask. The worker calls `answer`, and saves what it changed before the page is told."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random

from swapfish.browser.inside.store import BrowserStore
from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import Json, parse, plain, read
from swapfish.games.trading.setup import TradingSetup
from swapfish.rooms.lobby import Lobby, device_of
from swapfish.rooms.setup import Setup
from swapfish.rooms.solo import SoloRoom
from swapfish.rooms.views import Problem
from swapfish.words.decks import photos_of

# The database is one browser's alone, so its things need not be lost with a key.
KEY = "the-owner-of-this-browser"
OWNER = device_of(KEY)


class Tab:
    """Whatever a first turn does not need is imported when it is asked for."""

    def __init__(self, folder: str, rng: Random | None = None) -> None:
        self.store = BrowserStore(Path(folder))
        self.lobby = Lobby(self.store, rng or Random())
        self.now = 0
        self._seen: set[str] = set()

    def answer(self, name: str, body: str, data: bytes, now: int) -> str | bytes:
        """A file, or JSON with a `result` or a `problem`."""
        self.now = int(now)
        try:
            result = self._job(name, data)(parse(body))
        except SwapfishError as objection:
            return json.dumps({"problem": plain(Problem.of(objection))})
        return result if isinstance(result, bytes) else json.dumps({"result": plain(result)})

    def catch_up(self) -> None:
        """Another tab has written. Rooms that it left alone stay in memory, and so their clocks run on."""
        lengths = self.store.lengths(OWNER)
        for code in self._seen:
            if (room := self.lobby.loaded(code)) and room.version != lengths.get(code):
                self.lobby.forget(code)

    def _job(self, name: str, data: bytes) -> Callable[[Json], object]:
        self.store.check_version()
        rooms: dict[str, Callable[[Json], object]] = {
            "open": self._open,
            "unfinished": lambda _: self.lobby.unfinished(KEY),
            "watch": self._watch,
            "send": lambda body: self._room(body).handle(body["request"], self.now),
            "record": lambda body: self._room(body).record(),
            "call": self._call,
        }
        if name in rooms:
            return rooms[name]
        from swapfish.browser.inside.desk import Desk

        job: Callable[[Json], object] = getattr(Desk(self.store, OWNER, self.now, data, self.lobby.forget), name)
        return job

    def _open(self, body: Json) -> Json:
        setup = read(Setup, body, "setup")
        opening = self.lobby.open_with(setup, KEY, self.now)
        if opening["code"] and isinstance(setup, TradingSetup):
            self.store.decks.keep_for_room(photos_of(setup.words or ()))
        return opening

    def _room(self, body: Json) -> SoloRoom:
        self._seen.add(body["code"])
        return self.lobby.room(body["code"], KEY)

    def _watch(self, body: Json) -> object:
        """The update, unless the page has this version already."""
        room = self._room(body)
        room.attend(self.now)
        room.tick(self.now)
        return None if room.version == body["version"] else room.update()

    def _call(self, body: Json) -> Json:
        from swapfish.api.calls.call import Caller
        from swapfish.api.calls.table import call_named

        return call_named(body["name"]).answer(
            body["request"], Caller(OWNER, self.now, self.store.keepsakes, self.store)
        )
