"""Every recorded case, through the real command in a process of its own."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.cli.running import swapfish_process

FILES = sorted(Path(__file__).parent.glob("*.jsonl"))
CASES = [
    pytest.param(file, number, case["expect"], id=case["about"])
    for file in FILES
    for number, case in enumerate(map(json.loads, file.read_text(encoding="utf-8").splitlines()))
]


@cache
def replayed(file):
    return swapfish_process("replay", file, "--json")


@pytest.mark.parametrize(("file", "number", "expect"), CASES)
def test_a_case_replays_to_what_it_expects(file, number, expect):
    status, out, err = replayed(file)
    result = json.loads(out.splitlines()[number])
    if "refused_move" in expect:
        assert result.pop("reason")
    assert result == expect
    assert (status, err) == (1, ""), "each file holds an illegal move"
