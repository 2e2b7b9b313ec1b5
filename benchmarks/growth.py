"""What a request costs after the usual history, and after ten times as much. docs/performance.md gives the method."""

import argparse
import asyncio
import json
import sys
import threading
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from school import history
from school.history import GROUP, KEY, OWNER
from school.servers import Server

from swapfish.browser.inside.adapter import Adapter
from swapfish.core.shapes import Json
from swapfish.rooms.animals import ANIMALS
from swapfish.server.runtime import wall_clock
from swapfish.store.sqlite import SqliteStore

HERE = Path(__file__).parent
LONG, OTHER = "CCCCCC", "DDDDDD"
FAMILY_ROOMS = [LONG, *(f"FFFFF{letter}" for letter in "CDFHJKMNP")]
REPEATS = 5
WORDS_A_DECK = 30

Fetch = Callable[[str, str, bytes], bytes]
Figures = dict[str, float]

one_lesson = cache(partial(history.played, history.one_lesson))
one_game = cache(partial(history.played, history.one_game))


class Visitor:
    def __init__(self, fetch: Fetch, has_neighbors: bool) -> None:
        self._fetch, self._has_neighbors = fetch, has_neighbors
        self.longest_wait = 0.0
        """Of another room, in milliseconds."""

    def ask(self, method: str, target: str, body: object = b"") -> Json:
        answer = json.loads(self._fetch(method, target, body if isinstance(body, bytes) else json.dumps(body).encode()))
        if isinstance(answer, dict) and answer.get("refusal"):
            raise SystemExit(f"{target} was refused: {answer['refusal']['message']}")
        return answer

    def timed(self, method: str, target: str, body: object = b"") -> float:
        start = time.perf_counter()
        self.ask(method, target, body)
        return 1000 * (time.perf_counter() - start)

    def usually(self, method: str, target: str, body: object = b"") -> float:
        return median(self.timed(method, target, body) for _ in range(REPEATS))

    @contextmanager
    def beside_another_room(self) -> Iterator[None]:
        look, done = partial(self.timed, "GET", f"api/rooms/{OTHER}?as=teacher"), threading.Event()

        def keep_looking() -> None:
            while self._has_neighbors and not done.wait(0.04):
                self.longest_wait = max(self.longest_wait, look())

        look()
        thread = threading.Thread(target=keep_looking)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


Edition = Callable[[Path], AbstractContextManager[Visitor]]


@contextmanager
def server(data: Path) -> Iterator[Visitor]:
    process = Server([sys.executable, "-m", "swapfish", "serve", "--no-browser", "--data", str(data), "--port"])
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(method: str, target: str, body: bytes) -> bytes:
        request = urllib.request.Request(process.url + target, body or None, {"X-Swapfish-Key": KEY}, method=method)
        with opener.open(request) as response:
            return bytes(response.read())

    try:
        asyncio.run(process.start())
        yield Visitor(fetch, has_neighbors=True)
    finally:
        process.kill()


@contextmanager
def site(data: Path) -> Iterator[Visitor]:
    """The site's own adapter, under this Python. Its page is answered only once all that a request began is done."""
    adapter = Adapter(str(data), wall_clock())

    def fetch(method: str, target: str, body: bytes) -> bytes:
        status, _, content = adapter.fetch(method, target, KEY, body)
        adapter.finish()
        if status >= 400:
            raise SystemExit(f"{target} failed: {content.decode()}")
        return content

    with closing(adapter.store):
        adapter.finish()
        yield Visitor(fetch, has_neighbors=False)


def wait_until(data: Path, condition: Callable[[SqliteStore], object]) -> None:
    with closing(SqliteStore(data, in_use=True)) as store:
        while not condition(store):
            time.sleep(0.2)


def long_room(edition: Edition, data: Path, target: str, group: str) -> Figures:
    """A room's first opening, its later ones, a report on it, and its deletion."""
    waits, loads = [], []
    with edition(data) as visitor, visitor.beside_another_room():
        figures = {"first_load_ms": visitor.timed("GET", target)}
        visitor.ask("POST", "api/calls/keep-group", {"id": group, "name": "A", "members": []})
        if edition is server:
            wait_until(data, lambda store: not store.evidence.unread(OWNER))
    waits.append(visitor.longest_wait)
    for _ in range(REPEATS):
        with edition(data) as visitor, visitor.beside_another_room():
            loads.append(visitor.timed("GET", target))
        waits.append(visitor.longest_wait)
    figures["load_ms"] = median(loads)
    with edition(data) as visitor, visitor.beside_another_room():
        figures["room_report_ms"] = visitor.usually("POST", "api/calls/room-report", {"code": LONG, "visit": None})
        figures["group_report_ms"] = visitor.usually("POST", "api/calls/group-report", {"id": group})
        figures["delete_ms"] = visitor.timed("DELETE", target)
        if edition is server:
            wait_until(data, lambda store: not store.is_taken(LONG))
    return figures | ({"other_room_ms": max(*waits, visitor.longest_wait)} if edition is server else {})


def fill(data: Path, journals: dict[str, Iterator[Json]]) -> None:
    """As an earlier release left them: with no checkpoint, no evidence and no row for the home page."""
    with closing(SqliteStore(data)) as store:
        for code, journal in (journals | {OTHER: iter(one_lesson()[:200])}).items():
            store.create(code, OWNER, list(journal))


def classes_in_turn(edition: Edition, data: Path, count: int) -> Figures:
    fill(data, {LONG: history.lessons(one_lesson(), count, resets=True)})
    return long_room(edition, data, f"api/rooms/{LONG}?as=teacher", GROUP)


def one_class(edition: Edition, data: Path, count: int) -> Figures:
    fill(data, {LONG: history.lessons(one_lesson(), count, resets=False)})
    return long_room(edition, data, f"api/rooms/{LONG}?as=teacher", GROUP)


def family(edition: Edition, data: Path, count: int) -> Figures:
    each = count // len(FAMILY_ROOMS)
    fill(data, {code: history.games(one_game(), each, room) for room, code in enumerate(FAMILY_ROOMS)})
    figures = long_room(edition, data, f"api/rooms/{LONG}", "home")
    with edition(data) as visitor, visitor.beside_another_room():
        figures["first_list_ms"] = visitor.timed("GET", "api/rooms")
        while not all(game["how_far"] for game in visitor.ask("GET", "api/rooms")):
            time.sleep(0.2)
        figures["list_ms"] = visitor.usually("GET", "api/rooms")
    if edition is server:
        figures["other_room_ms"] = max(figures["other_room_ms"], visitor.longest_wait)
    return figures


def imports(edition: Edition, data: Path, count: int) -> Figures:
    def deck(name: str) -> Json:
        words = [{"word": f"{name} word {number}", "spoken": "a word"} for number in range(WORDS_A_DECK)]
        return {"id": name, "deck": {"format": 1, "name": name, "words": words}}

    def saved_class(name: str) -> Json:
        members = [{"animal": animal, "label": name} for animal in list(ANIMALS)[: history.PUPILS]]
        return {"kind": "group", "name": name, "document": {"format": 1, "id": name, "name": name, "members": members}}

    with edition(data / "model") as visitor:
        visitor.ask("POST", "api/calls/new-lesson", {"id": "a", "kind": "trading", "game": {}, "settings": {}})
        (lesson,) = visitor.ask("GET", "api/saved")["keepsakes"]
    figures = {}
    for name, section, thing in (
        ("decks", "decks", deck),
        ("lessons", "keepsakes", lambda name: lesson | {"name": name}),
        ("classes", "keepsakes", saved_class),
    ):
        with edition(data / name) as visitor:
            visitor.ask("POST", "api/saved", history.saved_things(section, thing, 1))  # which starts the worker
            figures[f"{name}_ms"] = visitor.timed("POST", "api/saved", history.saved_things(section, thing, count))
            if len(visitor.ask("GET", "api/saved")[section]) != count:
                raise SystemExit(f"not all of the {name} were imported")
    return figures


# Each with its usual size.
CASES = {
    "classes": (classes_in_turn, 20),
    "one-class": (one_class, 20),
    "family": (family, 200),
    "imports": (imports, 20),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench growth", description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=list(CASES), default=list(CASES))
    parser.add_argument("--scale", type=float, default=1, help="of the usual sizes, from 0.05 to 1")
    parser.add_argument("--site", action="store_true", help="the site's adapter, in place of a server")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not 0.05 <= options.scale <= 1:
        parser.error("--scale must be from 0.05 to 1")
    rows = []
    for name in options.cases:
        case, size = CASES[name]
        size, found = round(size * options.scale), []
        for count in size, 10 * size:
            # Not in /tmp, which may be in memory, where a commit costs nothing.
            with TemporaryDirectory(prefix=".bench-", dir=HERE) as data:
                found.append(case(site if options.site else server, Path(data), count))
        for figure, usual in found[0].items():
            tenfold = found[1][figure]
            row = {"case": name, "size": size, "figure": figure, "usual": round(usual, 1), "tenfold": round(tenfold, 1)}
            rows.append(row | {"ratio": round(tenfold / usual, 2) if usual else None})
    if options.json:
        print(json.dumps({"figures": rows}))
        return
    lines: list[Iterable[object]] = [rows[0], *(row.values() for row in rows)]
    for cells in lines:
        print("".join(f"{cell!s:>16}" for cell in cells))


if __name__ == "__main__":
    main()
