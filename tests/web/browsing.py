"""A device that reaches its room as the client does."""

import json
from contextlib import contextmanager
from random import Random

import httpx
from websockets.sync.client import connect

from tests.rooms.playing import KEY, next_command, request


class Browser(httpx.Client):
    def __init__(self, url, code=None, key=KEY):
        super().__init__(base_url=url, headers={"X-Swapfish-Key": key}, trust_env=False, timeout=30)
        self.code, self.key, self.rng = code, key, Random(0)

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
    def socket(self, path=None):
        address = self.base_url.copy_with(scheme="ws").join(path or f"{self.room}/socket")
        with connect(str(address), proxy=None) as socket:
            yield socket


def heard(socket):
    return json.loads(socket.recv(timeout=30))
