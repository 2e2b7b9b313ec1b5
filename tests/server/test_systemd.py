"""The hosting guide's unit: systemd's own check of it, and its command, started and stopped as systemd does."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rooms.playing import go_fish
from tests.server.browsing import Browser
from tests.server.serving import running

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_unit_is_sound_and_its_server_stops_cleanly(tmp_path):
    unit = re.search(r"```ini\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    unit = unit.replace("/opt/swapfish/bin", str(Path(sys.executable).parent))
    (file := tmp_path / "swapfish@8642.service").write_text(unit)
    verified = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True, check=False)
    assert (verified.returncode, [line for line in verified.stderr.splitlines() if "swapfish" in line]) == (0, [])

    settings = dict(re.findall(r"^(\w+)=(.*)", unit, re.MULTILINE))
    command = settings["ExecStart"].replace(f"/var/lib/{settings['StateDirectory']} ", f"{tmp_path} ")
    program, serve, *flags = command.replace("%i", "0").split()
    with running(*flags, command=(program, serve), cwd="/") as server, Browser(server.url) as browser:
        browser.open(go_fish())
    # To systemd, ending by its signal is as clean as exiting with 0.
    assert server.process.returncode in (0, -15)
    with running(*flags, command=(program, serve), cwd="/") as server, Browser(server.url, browser.code) as browser:
        assert not browser.look()["over"]
