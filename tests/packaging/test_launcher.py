"""The Python half of the Windows launcher, which is the same on every system."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from scripts import launch, try_launcher
from swapfish import __version__
from tests.packaging.wheels import PIP, ROOT, pinned_wheels
from tests.rooms.playing import go_fish
from tests.server.serving import running
from tests.server.teaching import Teacher, refused


def test_the_launcher_installs_once_in_a_folder_with_spaces_and_then_needs_no_packages(tmp_path, pytestconfig):
    folder = tmp_path / "My games (2)"
    (folder / "scripts").mkdir(parents=True)
    for name in "scripts/launch.py", "pyproject.toml", "constraints.txt":
        shutil.copy(ROOT / name, folder / name)
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("pictures", "fonts", "static"))

    def launched(wheels):
        kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        environment = kept | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels)}
        command = [sys.executable, folder / "scripts/launch.py", "--version"]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    assert launched(pinned_wheels(pytestconfig)).endswith(f"takes a minute or two.\n{__version__}\n")
    assert launched(tmp_path) == f"{__version__}\n"


@pytest.mark.parametrize(
    ("platform", "kept"), [("win-amd64", ["orjson", "typst"]), ("win-arm64", ["orjson"]), ("win32", [])]
)
def test_a_python_is_asked_only_for_the_packages_that_are_built_for_it(platform, kept):
    found = [line for line in launch.packages_for(platform) if line.startswith(("orjson", "typst"))]
    assert [line.partition(">")[0] for line in found if ";" not in line] == kept
    assert len(found) == len(kept)


def test_without_those_packages_a_game_is_played_and_printing_says_what_it_lacks(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules.update(orjson=None, typst=None)")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT / "src")])}
    with running("--data", tmp_path, env=environment) as server, Teacher(server.url) as teacher:
        teacher.open(go_fish(None, None))
        teacher.play()
        assert teacher.get(f"{teacher.room}/record").json()["moves"]
        assert refused(teacher.post("api/kits/go-fish", json={})).startswith("no-typst: printing needs Typst")
        try_launcher.check(server.url, prints=False)


def test_the_internet_is_blamed_only_when_pip_could_not_reach_it(tmp_path):
    def cause(*source):
        command = [*PIP, "--isolated", "download", "--retries=1", "-d", tmp_path, "-c", ROOT / "constraints.txt"]
        environment = os.environ | {"no_proxy": "127.0.0.1", "PIP_CONFIG_FILE": os.devnull}
        done = subprocess.run([*command, *source, "typst>=0.15"], env=environment, capture_output=True, text=True)
        return launch.cause_of(done.stderr)

    assert cause("--no-index").startswith("No build of typst was found for Python 3.")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "needs the internet" in cause(f"--index-url=http://127.0.0.1:{closed.getsockname()[1]}/")


def test_the_batch_file_has_the_line_ends_that_cmd_needs_and_hides_nothing_that_python_says():
    batch = (ROOT / "Swapfish.bat").read_bytes()
    assert batch.isascii()
    assert b">nul" not in batch
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
