"""A plain static file server, as far from helpful as a real one may be."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/school/card%20games/"


@dataclass
class StaticHost:
    folder: Path
    url: str = ""
    down: bool = False
    """It hangs up on every request, as if there were no network."""
    asked: list[str] = field(default_factory=list)
    held: dict[str, threading.Event] = field(default_factory=dict)
    """A file whose name ends like this is sent only once the event is set."""
    prefixes: dict[str, str] = field(default_factory=dict)
    """A script whose name ends like this begins with this text."""
    extras: dict[str, bytes] = field(default_factory=dict)
    """By path. They are served before the folder's files, and a page can PUT one."""


def with_few_pictures(script: str) -> str:
    """A service worker that keeps only some of the 1,300, for a test that stays online."""
    listing, code = script.split("\n", 1)
    files = json.loads(listing.removeprefix("const FILES = ").removesuffix(";"))
    spare = {path for path in files if path.startswith("pictures/") and not path.startswith("pictures/a")}
    return f"const FILES = {json.dumps({path: files[path] for path in files if path not in spare})};\n{code}"


@contextmanager
def static_host(folder: Path) -> Iterator[StaticHost]:
    host = StaticHost(folder)

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

        def do_PUT(self):
            host.extras[self.path] = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(204)
            self.end_headers()

        def do_GET(self):
            if self.path in host.extras and not host.down:
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript" if self.path.endswith(".js") else "text/plain")
                self.end_headers()
                self.wfile.write(host.extras[self.path])
                return
            for ending, release in host.held.items():
                if self.path.endswith(ending):
                    release.wait(60)
            if host.down:
                return
            host.asked.append(self.path.removeprefix(SUB_PATH))
            self.directory = str(host.folder)
            self.path = self.path.removeprefix(SUB_PATH[:-1]) if self.path.startswith(SUB_PATH) else "/elsewhere"
            with suppress(ConnectionError):
                prefix = next((text for ending, text in host.prefixes.items() if self.path.endswith(ending)), None)
                if prefix is None:
                    super().do_GET()
                    return
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript")
                self.end_headers()
                self.wfile.write(prefix.encode() + Path(self.translate_path(self.path)).read_bytes())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        thread = threading.Thread(target=server.serve_forever, args=[0.05])
        thread.start()
        try:
            yield host
        finally:
            server.shutdown()
            thread.join()
