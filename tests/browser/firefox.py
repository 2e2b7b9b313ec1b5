"""The system's own Firefox, through WebDriver BiDi, which needs no driver. Playwright's needs a build of its own."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

PATIENCE = 60


class Firefox:
    """Scripts are function bodies, as in Selenium. `errors` has what the page has thrown or logged as one."""

    def __init__(self, socket):
        self._socket, self._numbers, self.errors = socket, count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="interactive")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="interactive")

    def until(self, script, *arguments):
        """The script's first truthy result."""
        expression = f"JSON.stringify((function () {{ {script} }})(...{json.dumps(arguments)}) ?? null)"
        target, deadline = {"context": self._tab}, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            done = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
            assert done["type"] == "success", done["exceptionDetails"]["text"]
            if result := json.loads(done["result"]["value"]):
                return result
            time.sleep(0.05)
        raise AssertionError(f"waited for {script}")

    def _send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def firefox(url) -> Iterator[Firefox]:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "install Firefox (on Debian: firefox-esr)"
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # With no names resolved, Firefox's own requests go nowhere.
        preferences = {"ui.prefersReducedMotion": 1, "network.dns.disabled": True}
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items())
        Path(profile, "user.js").write_text("\n".join(lines))
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        log = Path(profile, "log")
        with (
            log.open("wb") as output,
            subprocess.Popen(command, stdout=output, stderr=output, env={"HOME": profile}) as process,
        ):
            try:
                deadline = time.monotonic() + PATIENCE
                while not (address := re.search(r"(ws://\S+)\n", log.read_text())):
                    assert process.poll() is None, log.read_text()
                    assert time.monotonic() < deadline, "Firefox did not start"
                    time.sleep(0.05)
                with connect(f"{address[1]}/session", proxy=None, ping_interval=None) as socket:
                    browser = Firefox(socket)
                    browser.open(url)
                    yield browser
            finally:
                process.terminate()
