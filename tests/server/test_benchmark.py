"""The classroom benchmark's count of lost commands. Its speeds are not tested."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")


def figures(*flags):
    small = ["--rooms", "2", "--pupils", "15", "--seconds", "3", "--json"]
    return json.loads(subprocess.check_output([sys.executable, BENCHMARKS / "classroom.py", *small, *flags]))


def test_a_killed_server_loses_nothing_and_a_careless_one_is_caught():
    sound, careless = figures("--kills", "2"), figures("--kills", "1", "--careless")
    assert sound.keys() >= {"moves", "p99_ms", "rss_mb", "cpu_ms_per_move", "lost"}
    assert (sound["lost"], sound["refused"], sound["moves"] > 20) == (0, 0, True)
    assert careless["lost"] > 0


def test_a_doubled_command_counts_as_lost(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    from school.servers import count_lost

    assert count_lost(["kept", "missing", "doubled"], ["kept", "doubled", "doubled", "never acknowledged"]) == 2
