"""The second visit starts from a copy of Python's memory."""

import json
import subprocess
import sys
from dataclasses import replace

from tests.browser.teachers import downloaded, paste
from tests.site import snapshots
from tests.site.visiting import at_an_ask, forgive, go, hurried, in_state, reload


def test_two_devices_that_start_from_one_memory_share_no_chance(device, url):
    games = []
    for _ in range(2):
        tablet = device(url, prepare=hurried())
        at_an_ask(tablet)
        in_state(tablet, snapshot="used")
        go(tablet, "#/saved")
        games += json.loads(downloaded(tablet, "Export everything"))["games"]
        tablet.page.close()
    first, second = games
    assert first["code"] != second["code"]
    assert decks_in(first["journal"]) != decks_in(second["journal"])


def decks_in(tree):
    """The long lists of numbers."""
    if isinstance(tree, list) and len(tree) > 15 and all(isinstance(each, int) for each in tree):
        return [tree]
    parts = tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ()
    return [deck for part in parts for deck in decks_in(part)]


def test_the_only_generator_in_that_memory_is_the_one_that_is_seeded_again():
    program = """import gc, random, swapfish.browser.inside.adapter
print([each is random._inst for each in gc.get_objects() if type(each) is random.Random])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[True]\n"


def test_one_that_pyodide_refuses_is_replaced_by_one_that_holds_nothing_of_the_users(device, host, snapshot):
    laptop = device(host.url)
    paste(laptop, "cat\ndog\nPochiMochi")
    laptop.sees("Saved")
    # The checksum multiplies by 31 at each word, so this spoils Pyodide's build id and leaves the sum as it was.
    memory = bytearray(snapshot.memory)
    words = memoryview(memory).cast("I")
    words[4], words[5] = words[4] + 1, words[5] - 31
    snapshots.plant(replace(snapshot, memory=bytes(memory)), laptop.context, host)
    warnings = []
    laptop.context.on("console", lambda line: warnings.append(line.text))
    go(laptop, "#/words")
    reload(laptop)
    laptop.sees("cat, dog, PochiMochi")
    assert any("build id mismatch" in line for line in warnings)
    memory = snapshots.take(laptop, host).memory
    assert (b"swapfish.api.routes" in memory, b"PochiMochi" in memory) == (True, False)
    forgive(laptop, "build id mismatch")
