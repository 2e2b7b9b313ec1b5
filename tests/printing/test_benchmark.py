import runpy
from pathlib import Path

import pytest

from swapfish.words.planner import plan

pytest.importorskip("resource", reason="the benchmark needs Linux or macOS")
BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "kit.py"))


def test_the_benchmarks_kits_are_the_sizes_that_it_claims():
    for cards in (160, 1_600):
        words = plan(BENCHMARK["kit_of"](cards, "color", False).lesson).words
        assert sum(each.copies for each in words) == cards
        assert len({each.picture for each in words}) == cards // 8
