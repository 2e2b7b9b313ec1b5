"""The site's adapter, driven as its page and worker drive it, so that one suite can run over both editions."""

import json
from collections import defaultdict, deque
from contextlib import contextmanager, suppress
from itertools import count
from random import Random

import httpx
from websockets import ConnectionClosed

from swapfish.browser.inside.adapter import Adapter
from swapfish.core.errors import BadInput
from swapfish.files.photos import reencode


class Tab(httpx.BaseTransport):
    """Stands in for a server's address in `Browser`."""

    def __init__(self, folder, now):
        self.adapter, self.now = Adapter(str(folder), now(), Random(0)), now
        self.inboxes, self.numbers = defaultdict(deque), count()

    def run(self, method, *arguments):
        self.adapter.now = self.now()
        result = getattr(self.adapter, method)(*arguments)
        for socket, text in json.loads(self.adapter.finish()):
            self.inboxes[socket].append(text)
        return result

    def handle_request(self, request):
        target, body = request.url.raw_path.decode()[1:], request.read()
        if target == "api/photos":
            with suppress(BadInput):
                body = reencode(body)  # the page does this on a canvas
        self.run("tick")
        status, media_type, content = self.run("fetch", request.method, target, request.headers["X-Swapfish-Key"], body)
        return httpx.Response(status, headers={"Content-Type": media_type}, content=content)

    @contextmanager
    def socket(self, path):
        socket = _Socket(self, path)
        yield socket
        self.run("disconnect", socket.number)


class _Socket:
    def __init__(self, tab, path):
        self.tab, self.path, self.number = tab, path, next(tab.numbers)

    def send(self, text):
        path, self.path = self.path, None
        self.tab.run(*(("connect", self.number, path, text) if path else ("receive", self.number, text)))

    def recv(self, timeout):
        inbox = self.tab.inboxes[self.number]
        if not inbox:
            self.tab.run("tick")
        if (text := inbox.popleft()) is None:
            raise ConnectionClosed(None, None)
        return text
