"""The API for one tab. Its worker calls these methods, and stores what they wrote before the page is told."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, unquote

from swapfish.api import KEEP_DAYS
from swapfish.api.connection import PATH, Connection, admit
from swapfish.api.context import Context
from swapfish.api.gate import UNLIMITED, Gate
from swapfish.api.host import Host
from swapfish.api.request import File, Limit, Request, Response
from swapfish.api.routes import dispatch
from swapfish.api.upkeep import tidy
from swapfish.browser.inside.runtime import BrowserRuntime, NoNetwork, run_to_end
from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import plain
from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import SqliteStore


class Adapter:
    """Sockets are numbered by the page. `now` is the page's time, in milliseconds since 1970."""

    def __init__(self, folder: str, now: int, rng: Random | None = None) -> None:
        self.now = now
        # With no log beside it, the one file is whole after every commit, and SQLite notices another tab's pages.
        self.store = SqliteStore(Path(folder), journal_mode="MEMORY", may_be_empty=True)
        self._runtime = BrowserRuntime(self.store)
        self._host = Host(self.store, self._runtime, rng or Random(), lambda: int(self.now))
        self._context = Context(self._host, Gate(self._host.loader, self._runtime, UNLIMITED), NoNetwork(), KEEP_DAYS)
        self._connections: dict[int, tuple[Connection, str, str]] = {}
        self._outbox: list[tuple[int, str | None]] = []
        self._outdated: StoreError | None = None
        run_to_end(tidy(self._context))

    def fetch(self, method: str, target: str, key: str, body: bytes) -> tuple[int, str, bytes]:
        """The status, the media type and the content."""

        async def receive(limit: Limit) -> bytes:
            limit.check(len(body))
            return body

        if self._outdated:
            response: Response | None = Response(503, self._outdated.problem)
        else:
            self._host.note_day()
            response = run_to_end(dispatch(self._context, Request(method, *_split(target), key, receive)))
        response = response or Response(404, None)
        if isinstance(response.body, File):
            return response.status, response.body.media_type, response.body.content
        return response.status, "application/json", _json(response.body).encode()

    def connect(self, socket: int, target: str, key: str) -> None:
        def send(message: object) -> None:
            self._outbox.append((socket, _json(message)))
            connection.sent()

        def closed() -> None:
            if self._connections.pop(socket, None):
                self._outbox.append((socket, None))

        path, query = _split(target)
        with suppress(SwapfishError):
            if not self._outdated and (found := PATH.fullmatch(path)):
                room, viewer = run_to_end(admit(self._context, found["code"], query, key))
                connection = Connection(self._context, room, viewer, send, closed)
                self._connections[socket] = connection, target, key
                connection.receive("")
                return
        self._outbox.append((socket, None))

    def receive(self, socket: int, text: str) -> None:
        if socket in self._connections:
            self._connections[socket][0].receive(text)

    def disconnect(self, socket: int) -> None:
        if socket in self._connections:
            self._connections.pop(socket)[0].close()

    def tick(self) -> None:
        if not self._outdated:
            self._host.tick()

    def finish(self) -> str:
        """Ends each job. Gives JSON that lists sockets and their messages, with null for one that has closed."""
        self._runtime.run_due()
        messages, self._outbox = self._outbox, []
        return json.dumps(messages)

    def catch_up(self) -> None:
        """Another tab has written. Rooms that it left alone stay in memory, and so their clocks run on."""
        try:
            self.store.check_version()
        except StoreError as error:
            self._outdated = error
        stale = {
            room.code
            for room in self._host.lobby.rooms
            if self._outdated or room.version != self.store.length(room.code)
        }
        following = [each for each in self._connections.items() if each[1][0].room.code in stale]
        for socket, _ in following:
            self.disconnect(socket)
        for code in stale:
            self._host.drop(code)
        for socket, (_, target, key) in following:
            self.connect(socket, target, key)


def _split(target: str) -> tuple[str, dict[str, str]]:
    path, _, query = target.partition("?")
    return unquote(path), dict(parse_qsl(query, keep_blank_values=True))


def _json(value: object) -> str:
    return json.dumps(plain(value), separators=(",", ":"))
