import json
import re
import sys
from pathlib import Path

import pytest

from swapfish.sim.estimates import estimate
from tests.cli.running import swapfish

SMALL = ("sim", "trading", "--students", 8, "--rounds", 6, "--games", 30)


def figures(*flags):
    status, out, err = swapfish(*SMALL, *flags, "--json")
    assert (status, err) == (0, "")
    return {key: value for key, value in json.loads(out).items() if key != "seconds"}


def test_the_figures_are_those_of_the_replayed_records(tmp_path):
    found = figures("--records", tmp_path / "games.jsonl")
    status, out, _ = swapfish("replay", tmp_path / "games.jsonl", "--json")
    mine = estimate(json.loads(line)["scores"][0] for line in out.splitlines())
    assert (status, found["games"], found["me"]) == (0, 30, {"mean": mine.mean, "ci95": mine.ci95})


def test_only_the_seed_changes_the_figures():
    assert figures() == figures("--jobs", 2) == figures("--engine", "fast") != figures("--seed", 1)


def test_people_get_a_table():
    status, out, _ = swapfish(*SMALL)
    assert status == 0
    assert f"{figures()['me']['mean']:.2f} ±" in out
    assert ("too narrow" in out, "too narrow" in swapfish(*SMALL, "--games", 1)[1]) == (False, True)


def test_the_strategy_in_the_manual_can_be_entered(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
    (tmp_path / "hoarder.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    assert figures("--me", tmp_path / "hoarder.py")["me"]["mean"] > figures("--rounds", 0)["me"]["mean"]


def test_a_strategy_can_come_from_a_file(tmp_path):
    file = tmp_path / "greedy.py"
    file.write_text("def greedy(hand, situation):\n    return situation.score(hand)\n")
    expected = figures("--me", "scorer")
    assert figures("--me", file) == figures("--me", f"{file}:greedy", "--jobs", 2) == expected
    status, _, err = swapfish(*SMALL, "--me", file, "--engine", "fast")
    assert status == 2
    assert "use --engine reference" in err


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def mine(hand, situation):\n    return 1 / 0", "mine.py, line 2: ZeroDivisionError"),
        ("def mine(hand, situation):\n    pass", "must return a finite number, not None"),
        ("def mine(hand, situation):\n    return float('nan')", "must return a finite number"),
        ("def mine(hand, situation):\n    return 10**400", "must return a finite number"),
        ("raise SystemExit", "mine.py, line 1: SystemExit"),
        ("def mine(hand):\n    return 1", "takes 1 positional argument"),
        ("def mine(hand, situation):\n    situation.values[hand[0]] = 9", "line 2: TypeError"),
        ("def mine(:", "SyntaxError"),
        ("def other(hand, situation): ...", "has no function 'mine'"),
    ],
)
def test_a_slip_in_a_strategy_is_named(tmp_path, source, cause):
    (tmp_path / "mine.py").write_text(source)
    status, out, err = swapfish(*SMALL, "--me", tmp_path / "mine.py")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--me", "wizard"), "unknown strategy 'wizard'"),
        (("--me", "absent.py"), "cannot read absent.py"),
        (("--others", ","), "at least one strategy"),
        (("--students", 1), "2 to 1,000 pupils"),
        (("--students", 500), "need 2000 cards"),
        (("--rounds", -1), "rounds must be"),
        (("--hand", 9), "3 to 6 cards"),
        (("--students", 999, "--copies", 190, "--hand", 6), "pocket on the reference engine"),
        (("--cards", 4), "1 to 3 cards"),
        (("--teams", 9), "cannot make 9 teams"),
        (("--multipliers", "many"), "such as 3=2"),
    ],
)
def test_bad_flags_are_named(flags, cause):
    status, out, err = swapfish(*SMALL, *flags)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("command", [(*SMALL, "--engine", "fast"), ("study", "rounds")])
def test_without_the_extra_it_says_what_to_install(monkeypatch, command):
    monkeypatch.setitem(sys.modules, "numba", None)
    status, _, err = swapfish(*command)
    assert status == 2
    assert "[lab]" in err


def test_an_extra_that_does_not_load_is_named(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "numba", raising=False)
    status, _, err = swapfish(*SMALL, "--engine", "fast")
    assert (status, "an older NumPy" in err, "[lab]" in err) == (2, True, True)


def test_a_strategy_may_print_and_import_random_from_a_neighbour(tmp_path):
    (tmp_path / "whims.py").write_text("from random import random as whim")
    (tmp_path / "mine.py").write_text("import whims\nprint('hello')\nmine = lambda hand, situation: whims.whim()")
    flags = "--me", tmp_path / "mine.py"
    status, out, err = swapfish(*SMALL, *flags, "--json")
    assert (status, err) == (0, "hello\n")
    assert json.loads(out)["me"] == figures(*flags)["me"] == figures(*flags, "--jobs", 2)["me"]
