"""A device's line to either server: as the client's `Link` keeps it, or as boardgame.io's client does."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import orjson

from school.wire import Wire

# In seconds, as in client/src/net/link.ts.
HEARTBEAT = {"pupil": 5.0, "teacher": 1.5, "projector": 1.5}


class Device(ABC):
    def __init__(self, url: str) -> None:
        self.view: Any = None
        self.connections = 0
        self.answers: dict[str, Any] = {}
        """Each command's refusal, or `None`."""
        self.on_news: Callable[[], None] = lambda: None
        self._url = url
        self._wire: Wire | None = None

    @property
    @abstractmethod
    def game(self) -> Any: ...  # noqa: ANN401

    @abstractmethod
    def send(self, name: str, command: dict[str, Any]) -> None: ...

    @abstractmethod
    def _hear(self, text: bytes) -> None: ...

    def beat(self) -> None:  # noqa: B027
        """Called several times a second."""

    def _greet(self) -> None:  # noqa: B027
        """Called when the socket opens."""

    async def connect(self) -> None:
        while self.view is None:
            if self._wire is None:
                self._wire = Wire(self._url, self._hear, self._lost)
                self.connections += 1
                try:
                    await self._wire.open()
                    self._greet()
                except OSError:
                    self._wire = None
            await asyncio.sleep(0.05 if self._wire else 0.25)

    def close(self) -> None:
        if self._wire:
            self._wire.close()

    def _say(self, text: bytes) -> None:
        if self._wire:
            self._wire.say(text)

    def _lost(self) -> None:
        self.view = self._wire = None
        self.on_news()


class OurDevice(Device):
    def __init__(self, server: str, code: str, role: str, key: str = "") -> None:
        super().__init__(f"{server.replace('http', 'ws')}api/rooms/{code}/socket?as={role}")
        self._key, self._every, self._said_at = key or secrets.token_hex(16), HEARTBEAT[role], 0.0

    @property
    def game(self) -> Any:  # noqa: ANN401
        return self.view and self.view["game"]

    def send(self, name: str, command: dict[str, Any]) -> None:
        self._say(orjson.dumps({"id": name, "command": command}))

    async def order(self, **command: object) -> None:
        name = secrets.token_hex(16)
        self.send(name, command)
        while name not in self.answers:
            await asyncio.sleep(0.02)
        if refusal := self.answers.pop(name):
            raise SystemExit(f"the server refused to set up a class: {refusal['message']}")

    def beat(self) -> None:
        if self.view and time.monotonic() - self._said_at >= self._every:
            self._say(b"")

    def _greet(self) -> None:
        self._say(self._key.encode())

    def _say(self, text: bytes) -> None:
        self._said_at = time.monotonic()
        super()._say(text)

    def _hear(self, text: bytes) -> None:
        message = orjson.loads(text)
        self.view = message.get("view", self.view)
        for path, value in message.get("changes", {}).items():
            *parents, name = path.split(".")
            part = self.view
            for parent in parents:
                part = part[parent]
            if name.endswith("+"):
                part[name[:-1]] = part[name[:-1]][-value[0] :] + value[1:]
            else:
                part[name] = value
        for answer in message.get("answers", ()):
            self.answers[answer["id"]] = answer["trouble"] or answer["refusal"]
        self.on_news()


class PeerDevice(Device):
    """Speaks Socket.IO. The peer acknowledges a move only by showing it."""

    def __init__(self, server: str, game: str, match: str, seat: int, seats: int) -> None:
        super().__init__(f"{server.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket")
        self._space, self._match, self._seat, self._seats = f"/{game},".encode(), match, str(seat), seats
        self._state = 0

    @property
    def game(self) -> Any:  # noqa: ANN401
        return self.view

    def send(self, name: str, command: dict[str, Any]) -> None:
        action = {"type": "MAKE_MOVE", "payload": {"type": "command", "args": [command], "playerID": self._seat}}
        self._emit("update", action, self._state, self._match, self._seat)
        self.answers[name] = None

    def _emit(self, *event: object) -> None:
        self._say(b"42" + self._space + orjson.dumps(event))

    def _hear(self, text: bytes) -> None:
        if text.startswith(b"42"):
            event, _, state, *_ = orjson.loads(text[2 + len(self._space) :])
            if event in ("sync", "update"):
                state = state.get("state", state)
                self.view, self._state = state["G"], state["_stateID"]
                self.on_news()
        elif text.startswith(b"40"):
            self._emit("sync", self._match, self._seat, None, self._seats)
        elif text.startswith(b"0"):
            self._say(b"40" + self._space)
        elif text == b"2":
            self._say(b"3")
