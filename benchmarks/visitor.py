"""What one ill-meaning visitor costs a server: how long others wait, and the most memory that any process takes."""

import argparse
import asyncio
import json
import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from io import BytesIO
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from school.servers import Server

Sent = tuple[str, bytes]
MARKS = "a" + "\u0323\u0301" * 40_000
SAVED = b'{"kind": "swapfish-saved", "format": 1, "decks": [], "keepsakes": [], "photos": [], "games": ['
TRIAL = {"setup": {"kind": "go-fish", "preset": "standard", "players": []}, "pupils": 4}
PLAN = {"words": [{"word": word, "spoken": word} for word in "abcd"], "students": 6, "seed": 1}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _workbook() -> bytes:
    """A hundred sheets that are all one part, which uses one long text many times."""
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheets = "".join(f'<sheet name="{n}" sheetId="{n + 1}" r:id="r"/>' for n in range(100))
    link = '<Relationships><Relationship Id="r" Type="' + links + '/{}" Target="{}"/></Relationships>'
    rows = '<row><c t="s"><v>0</v></c></row>' * 4_900
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as parts:
        parts.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        parts.writestr("xl/workbook.xml", f'<workbook xmlns:r="{links}"><sheets>{sheets}</sheets></workbook>')
        parts.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "one.xml"))
        parts.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 1_000}</t></si></sst>")
        parts.writestr("xl/one.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    return file.getvalue()


CASES: dict[str, Callable[[], list[Sent]]] = {
    "a word of 80,000 marks": lambda: [("words/match", _json([MARKS]))],
    "2,000 words of 200 marks": lambda: [("words/match", _json([f"{n}{MARKS[:196]}" for n in range(2_000)]))],
    "30 MB of {},": lambda: [("saved", SAVED + b"{}," * 10**7 + b"{}]}")],
    "six imports of 100 MB": lambda: [("saved", SAVED + b" " * 10**8 + b"]}")] * 6,
    "100 sheets of one part": lambda: [("lists", _workbook())],
    "55 trials": lambda: [("calls/try-go-fish", _json(TRIAL))] * 55,
}


def _ask(url: str, key: str, path: str, body: bytes | None = None) -> tuple[str, float]:
    """The code of the refusal, if any, and the seconds taken."""
    began, connection = time.monotonic(), HTTPConnection(url.split("/")[2])
    try:
        connection.request("POST" if body else "GET", f"/api/{path}", body, {"X-Swapfish-Key": key * 16})
        found = re.search(rb'^\{(?:"refusal":\{)?"code":"([\w-]+)', connection.getresponse().read())
    except OSError:
        return "cut off", time.monotonic() - began
    finally:
        connection.close()
    return found[1].decode() if found else "done", time.monotonic() - began


def measure(sent: list[Sent]) -> dict[str, object]:
    with TemporaryDirectory() as data, ThreadPoolExecutor(len(sent) + 1) as pool:
        server = Server([sys.executable, "-m", "swapfish", "--no-browser", "--data", data, "--port"])
        asyncio.run(server.start())
        try:
            _ask(server.url, "t", "plans", _json(PLAN))
            visits = [pool.submit(_ask, server.url, "v", *each) for each in sent]
            time.sleep(0.05)
            plan, waits = pool.submit(_ask, server.url, "t", "plans", _json(PLAN)), list[float]()
            until = time.monotonic() + 20
            while not waits or (time.monotonic() < until and not all(each.done() for each in (plan, *visits))):
                waits.append(_ask(server.url, "t", "rooms")[1])
                time.sleep(0.02)
            return {
                "visitor": sorted({each.result()[0] for each in visits if each.done()}),
                "longest_wait_ms": round(max(waits) * 1000),
                "teachers_plan": plan.result()[0],
                "plan_s": round(plan.result()[1], 2),
                "server_mb": round(server.peak_megabytes),
                "worker_mb": round(server.workers_peak_megabytes),
            }
        finally:
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json, results = parser.parse_args().json, {name: measure(case()) for name, case in CASES.items()}
    print(json.dumps(results) if as_json else "\n".join(f"{name}: {result}" for name, result in results.items()))


if __name__ == "__main__":
    main()
