"""Starts Swapfish with a launcher, and checks that it serves its page, deals a game, and prints or says why not."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

GAME = {"kind": "go-fish", "preset": "rook", "players": [{"animal": "fox"}, {"animal": "otter", "bot": "gentle"}]}


def answer(url: str, body: object = None) -> bytes:
    headers = {"Content-Type": "application/json", "X-Swapfish-Key": "trying-the-launcher-0123456789ab"}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    try:
        return bytes(build_opener(ProxyHandler({})).open(request, timeout=120).read())
    except HTTPError as refusal:
        return refusal.read()


def check(url: str, prints: bool) -> None:
    answers = {
        b"<title>": answer(url),
        b'"version"': answer(f"{url}api/rooms/{json.loads(answer(f'{url}api/rooms', GAME))['code']}"),
        b"%PDF-" if prints else b"no-typst": answer(f"{url}api/kits/go-fish", {}),
    }
    for wanted, found in answers.items():
        if wanted not in found:
            sys.exit(f"expected {wanted!r} in {found[:300]!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("launcher", type=Path)
    parser.add_argument("--prints", action="store_true", help="this Python has a build of Typst")
    flags = parser.parse_args()
    # With no `py` to find, Swapfish.bat takes the Python that runs this.
    folders = [each for each in os.get_exec_path() if not Path(each, "py.exe").exists()]
    environment = os.environ | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), *folders])}
    with TemporaryDirectory(ignore_cleanup_errors=True) as data:
        command = [str(flags.launcher.absolute()), "--no-browser", "--port", "0", "--data", data]
        with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as started:
            assert started.stdout
            try:
                for line in started.stdout:
                    print(line.decode("ascii", "backslashreplace"), end="", flush=True)
                    if ready := re.search(rb"http://127\.0\.0\.1:\d+/", line):
                        return check(ready[0].decode(), flags.prints)
                sys.exit("the launcher ended before Swapfish was ready")
            finally:
                if sys.platform == "win32":
                    subprocess.run(["taskkill", "/F", "/T", "/PID", str(started.pid)], check=False)
                started.terminate()


if __name__ == "__main__":
    main()
