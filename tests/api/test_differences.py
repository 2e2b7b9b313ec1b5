"""Python's differ against the client's own patcher, run by Node."""

import json
import subprocess
from pathlib import Path

import pytest

from swapfish.api.differences import differences
from swapfish.core.shapes import plain
from tests.rooms.playing import Device, go_fish, trading

PATCHER = Path(__file__).parents[2] / "client/src/backend/patch.ts"
SCRIPT = f"""
import {{ readFileSync }} from "node:fs";
import {{ patched }} from "{PATCHER.as_uri()}";
let [view, ...changes] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(changes.map((each) => (view = patched(view, each)))));
"""


@pytest.mark.parametrize("setup", [go_fish(None, "sharp", "steady"), trading()], ids=["go fish", "trading"])
def test_the_client_adds_the_changes_of_a_whole_game_up_to_its_views(setup):
    device = Device(setup)
    first = device.room.update().view
    views = [device.room.update().view for _ in device.steps()]
    changes = plain(list(map(differences, [first, *views], views)))
    assert any("screen.events+" in each for each in changes)
    sent = json.dumps([plain(first), *changes])
    node = subprocess.run(["node", "--input-type=module", "-e", SCRIPT], input=sent, capture_output=True, text=True)
    assert json.loads(node.stdout or "null") == plain(views), node.stderr
