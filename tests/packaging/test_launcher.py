"""The Python half of the Windows launcher, which is the same on every system."""

import os
import shutil
import subprocess
import sys

from swapfish import __version__
from tests.packaging.wheels import ROOT, pinned_wheels


def test_the_launcher_installs_once_in_a_folder_with_spaces_and_then_needs_no_packages(tmp_path, pytestconfig):
    folder = tmp_path / "My games (2)"
    (folder / "scripts").mkdir(parents=True)
    for name in "scripts/launch.py", "pyproject.toml", "constraints.txt":
        shutil.copy(ROOT / name, folder / name)
    (folder / "src").symlink_to(ROOT / "src")

    def launched(wheels):
        kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        environment = kept | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels)}
        command = [sys.executable, folder / "scripts/launch.py", "--version"]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    assert launched(pinned_wheels(pytestconfig)).endswith(f"takes a minute or two.\n{__version__}\n")
    assert launched(tmp_path) == f"{__version__}\n"


def test_the_batch_file_has_the_line_ends_that_cmd_needs():
    batch = (ROOT / "Swapfish.bat").read_bytes()
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
