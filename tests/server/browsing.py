"""A device that reaches its room as the client does."""

import json
from contextlib import contextmanager
from functools import reduce
from operator import getitem
from random import Random

import httpx
from websockets.sync.client import connect

from tests.rooms.playing import KEY, next_command, request


class Browser(httpx.Client):
    def __init__(self, url, code=None, key=KEY, role="player", verify=False):
        headers, query = {"X-Swapfish-Key": key}, None if role == "player" else {"as": role}
        self.tab = url if isinstance(url, httpx.BaseTransport) else None
        where = {"base_url": "http://site.test/", "transport": url} if self.tab else {"base_url": url}
        super().__init__(**where, headers=headers, params=query, trust_env=False, timeout=30, verify=verify)
        self.code, self.key, self.role, self.rng = code, key, role, Random(0)

    @property
    def room(self):
        return f"api/rooms/{self.code}"

    def open(self, setup):
        self.code = self.post("api/rooms", json=setup).raise_for_status().json()["code"]

    def look(self):
        return self.get(self.room).raise_for_status().json()["view"]

    def command(self, message):
        return self.post(f"{self.room}/commands", json=message)

    def move(self, command):
        answer = self.command(request(command)).raise_for_status().json()
        assert answer["refusal"] is None
        return answer["update"]["view"]

    def play(self, until=lambda view: view["over"], wait=lambda: None):
        """Plays by polling. A refusal is let pass, since a bot may have moved since the last look."""
        for _ in range(10_000):
            view = self.look()
            if until(view):
                return view
            if command := next_command(view, self.rng):
                self.command(request(command)).raise_for_status()
            else:
                wait()
        raise AssertionError("the game does not get there")

    @contextmanager
    def socket(self, path=None, **options):
        path = path or f"{self.room}/socket?as={self.role}"
        scheme = self.base_url.scheme.replace("http", "ws")
        address = self.base_url.copy_with(scheme=scheme).join(path)
        with self.tab.socket(path) if self.tab else connect(str(address), proxy=None, **options) as socket:
            yield socket

    @contextmanager
    def line(self, **options):
        with self.socket(**options) as socket:
            socket.send(self.key)
            yield Line(socket)


class Line:
    """A socket that is in its room, and the view that its messages add up to."""

    def __init__(self, socket):
        self.socket, self.view, self.answers = socket, None, {}
        self.hear()

    def hear(self):
        self.message = heard(self.socket)
        self.view = self.message.get("view", self.view)
        patch(self.view, self.message.get("changes", {}))
        self.answers |= {answer["id"]: answer for answer in self.message.get("answers", [])}
        return self.view

    def beat(self):
        self.socket.send("")
        return self.hear()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def answer(self, message):
        while message["id"] not in self.answers:
            self.hear()
        return self.answers.pop(message["id"])


def patch(view, changes):
    for path, value in changes.items():
        *parents, name = path.removesuffix("+").split(".")
        part = reduce(getitem, parents, view)
        part[name] = part[name][-value[0] :] + value[1:] if path.endswith("+") else value


def heard(socket):
    return json.loads(socket.recv(timeout=30))
