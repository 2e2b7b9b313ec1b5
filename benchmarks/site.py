"""Bytes and seconds to the static site's home page and first turn, beside the start-up of bare Pyodide."""

import argparse
import gzip
import json
import mimetypes
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from swapfish.browser.runtime import cache_folder, unpack_pyodide

TARGETS = {"home_kb": 300, "first_turn_mb": 8, "ratio": 1.3, "second_visit_ratio": 0.4}
PATIENCE = 600_000
SLICE = 0.02
MOMENTS = ("home", "python", "table", "end")
PYTHON_FILES = (".wasm", ".bin", "python.js", "pyodide.js", "pyodide.asm.js", "pyodide-lock.json")

BARE = {
    "index.html": """<!doctype html><link rel="icon" href="data:,"><script>
        new Worker("bare.js", {type: "module"}).onmessage = () => { window.times = {end: performance.now()}; };
        </script>""",
    "bare.js": 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}
# A child who taps Play on the home page as soon as it is there. The turn is the child's own: an ask, or a pair to lay.
CHILD = """{
  const times = {};
  new MutationObserver(() => {
    const play = document.querySelector("a[href^='#/play/']");
    if (play && !times.home) times.home = performance.now(), requestAnimationFrame(() => play.click());
    if (document.querySelector("[data-python=ready]")) times.python ??= performance.now();
    if (document.querySelector("[data-spot^=card-]")) times.table ??= performance.now();
    if (document.querySelector("[data-task=ask], [data-task=lay]")) window.times ??= {...times, end: performance.now()};
  }).observe(document, {subtree: true, childList: true, attributes: true});
}"""
# Or the next visit would go back into the first one's game, and deal nothing.
ANOTHER_CHILD = """localStorage.clear();
localStorage.setItem("swapfish.1.go-fish-players", '[{"animal": "panda"}, {"animal": "otter", "bot": "gentle"}]')"""


class Files:
    """Served gzipped from memory, with GitHub Pages' ten minutes of caching. It counts the bodies that it sends."""

    def __init__(self, folder: Path) -> None:
        files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".pdf")
        self.gzipped = {file.relative_to(folder).as_posix(): gzip.compress(file.read_bytes(), 6) for file in files}
        self.sent: list[tuple[float, str, int]] = []

    @contextmanager
    def served(self) -> Iterator[str]:
        files = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self) -> None:
                path = self.path[1:] + ("index.html" if self.path.endswith("/") else "")
                if path not in files.gzipped:
                    self.send_error(404)
                    return
                body = b"" if self.headers["If-None-Match"] else files.gzipped[path]
                self.send_response(200 if body else 304)
                kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
                headers = {"Content-Type": kind, "Content-Encoding": "gzip", "Content-Length": str(len(body))}
                for name, value in (headers | {"ETag": '"1"', "Cache-Control": "max-age=600"}).items():
                    self.send_header(name, value)
                self.end_headers()
                files.sent.append((time.time(), path, len(body)))
                with suppress(ConnectionError):
                    self.wfile.write(body)

            def log_message(self, *_: object) -> None:
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/"
            finally:
                server.shutdown()


@contextmanager
def slowed(context: BrowserContext, speed: float) -> Iterator[None]:
    """Stops the whole browser for part of every 20 ms. Chromium's own throttle would spare the worker."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    assert group != os.getpgrp(), "the browser must have a process group of its own"
    done = threading.Event()

    def stutter() -> None:
        while speed < 1 and not done.wait(SLICE * speed):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(SLICE * (1 - speed))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(context: BrowserContext, files: Files, url: str, speed: float) -> tuple[Page, dict[str, float]]:
    page = context.new_page()
    page.add_init_script(CHILD)
    files.sent.clear()
    with slowed(context, speed):
        page.goto(url, wait_until="commit")
        times = page.wait_for_function("() => window.times", polling=250).json_value()
    ended = (page.evaluate("performance.timeOrigin") + times["end"]) / 1000
    fetched = sum(size for at, _, size in files.sent if at <= ended)
    return page, {key: times.get(key, 0) / 1000 for key in MOMENTS} | {"mb": fetched / 1e6}


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """On disk, since a private window's cache would not hold Pyodide."""
    names = ("chromium", "chromium-browser", "google-chrome", "chromium-headless-shell")
    path = os.environ.get("SWAPFISH_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=path, args=["--disable-gpu"], viewport={"width": 1024, "height": 768}
        )
        context.set_default_timeout(PATIENCE)
        try:
            yield context
        finally:
            context.close()


def home_bytes(playwright: Playwright, files: Files, url: str) -> tuple[int, int]:
    """All that the home page fetches but Python, which loads behind it; and all that working offline takes."""
    with new_profile(playwright) as context:
        page = context.new_page()
        files.sent.clear()
        page.goto(url)
        page.wait_for_selector("html[data-python=ready] a[href='#/go-fish']")
        home = sum(size for _, path, size in files.sent if not path.endswith(PYTHON_FILES))
        page.wait_for_selector("html[data-offline=ready]")
        return home, sum(size for _, _, size in files.sent)


def two_visits(playwright: Playwright, files: Files, url: str, speed: float) -> list[dict[str, float]]:
    with new_profile(playwright) as context:
        page, first = visit(context, files, url, speed)
        if first["home"]:
            page.wait_for_selector("html[data-offline=ready][data-snapshot=kept]")
            page.evaluate(ANOTHER_CHILD)
        page.close()
        page, second = visit(context, files, url, speed)
        if first["home"] and page.locator("html").get_attribute("data-snapshot") != "used":
            print("A second visit did not start from the snapshot.", file=sys.stderr)
        return [first, second]


def measure(site: Path, scratch: Path, speeds: list[float], runs: int) -> dict[str, Any]:
    shutil.copytree(site, scratch / "www/site")
    unpack_pyodide(scratch / "www/bare", cache_folder())
    for name, text in BARE.items():
        (scratch / "www/bare" / name).write_text(text)
    files, rows = Files(scratch / "www"), []
    with files.served() as url, sync_playwright() as playwright:
        home, offline = home_bytes(playwright, files, f"{url}site/")
        for speed in speeds:
            # In turns, so that whatever else the machine does falls on both.
            pairs = [
                [two_visits(playwright, files, url + each, speed) for each in ("site/", "bare/")] for _ in range(runs)
            ]
            for place, name in enumerate(("first", "second")):
                ours, bare = (
                    {key: median(pair[side][place][key] for pair in pairs) for key in (*MOMENTS, "mb")}
                    for side in (0, 1)
                )
                figures = {"home_s": ours["home"], "python_s": ours["python"], "dealt_s": ours["table"]}
                figures |= {"first_turn_s": ours["end"]}
                figures |= {"bare_s": bare["end"], "ratio": ours["end"] / bare["end"], "first_turn_mb": ours["mb"]}
                rows.append({"speed": speed, "visit": name} | {key: round(each, 2) for key, each in figures.items()})
    worst = {key: max(row[key] for row in rows) for key in ("first_turn_mb", "ratio")}  # type: ignore[type-var]
    found: dict[str, Any] = {"home_kb": round(home / 1e3, 1), **worst}
    found["second_visit_ratio"] = max(row["ratio"] for row in rows[1::2])  # type: ignore[type-var]
    met = {key: found[key] <= most for key, most in TARGETS.items()}
    return found | {"offline_mb": round(offline / 1e6, 2), "runs": runs, "met": met, "visits": rows}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench site", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind, of which the median is given")
    parser.add_argument("--speeds", type=float, nargs="+", default=[1, 0.25], help="shares of the CPU's speed")
    parser.add_argument("--site", type=Path, help="a folder that swapfish site has written, to save building one")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.runs < 1 or not all(0 < speed <= 1 for speed in flags.speeds):
        parser.error("--runs must be 1 or more, and each speed above 0 and at most 1")
    if flags.site and not (flags.site / "index.html").is_file():
        parser.error(f"{flags.site} has no index.html")
    with TemporaryDirectory() as scratch:
        site = flags.site or Path(scratch) / "site"
        if not flags.site:
            subprocess.run([sys.executable, "-m", "swapfish", "site", "-o", site], check=True, stdout=sys.stderr)
        found = measure(site, Path(scratch), flags.speeds, flags.runs)
    if flags.json:
        print(json.dumps(found))
        return
    for row in [list(found["visits"][0]), *(each.values() for each in found["visits"])]:
        print("".join(f"{cell:>15}" for cell in row))
    for key, most in TARGETS.items():
        print(f"{key}: {found[key]} (at most {most}: {'met' if found['met'][key] else 'MISSED'})")
    print(f"offline_mb: {found['offline_mb']}")


if __name__ == "__main__":
    main()
