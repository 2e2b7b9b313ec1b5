import json
import re
import sys
from pathlib import Path

import pytest

from tests.cli.running import swapfish, swapfish_process

SIM = ("sim", "go-fish", "--bots", "sharp,gentle,steady", "--games", 60)


def test_a_seed_gives_the_same_games_with_any_number_of_jobs(tmp_path):
    def run(seed, jobs):
        file = tmp_path / f"{seed}-{jobs}.jsonl"
        status, out, err = swapfish_process(*SIM, "--seed", seed, "--jobs", jobs, "--records", file, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)["win_share"], file.read_text()

    assert run(1, jobs=1) == run(1, jobs=2) != run(2, jobs=1)


def test_the_records_replay_to_the_win_shares_as_seats_rotate_and_ties_split(tmp_path):
    file = tmp_path / "games.jsonl"
    summary = json.loads(swapfish(*SIM, "--preset", "standard", "--records", file, "--json")[1])
    status, out, _ = swapfish("replay", file, "--json")
    winners = [json.loads(line)["winners"] for line in out.splitlines()]
    shares = [sum(((bot + n) % 3 in seats) / len(seats) for n, seats in enumerate(winners)) / 60 for bot in range(3)]
    assert summary == {
        "games": 60,
        "seconds": summary["seconds"],
        "win_share": pytest.approx(shares),
        "engine": "reference",
    }
    assert (status, len(winners), max(map(len, winners)) > 1) == (0, 60, True)
    assert '"end"' not in file.read_text()


def test_a_target_and_a_set_size_reach_the_records(tmp_path):
    swapfish(*SIM, "--games", 1, "--target", 12, "--max-set", 2, "--records", tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["rules"] == {"target": 12, "sums": "add", "max_set": 2}


def test_without_json_it_prints_a_row_for_each_bot():
    status, out, _ = swapfish(*SIM, "--games", 3)
    assert (status, out.startswith("3 games of rook")) == (0, True)
    assert [line.split()[0] for line in out.splitlines() if "%" in line] == ["sharp", "gentle", "steady"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots sharp,shark", "no Go Fish bot 'shark': choose from gentle, steady, sharp"),
        ("--bots sharp", "2 to 5 players, not 1"),
        ("--preset poker", "no preset 'poker'"),
        ("--target 3", "need 18 cards"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--sums times", 'no "times" sums'),
        ("--engine fast --preset two-digit", "only add sums, not two-digit: use --engine reference"),
        ("--engine fast --target 63", "targets up to 62"),
        ("--bots sharp,missing.py", "cannot read missing.py"),
        ("--records missing/games.jsonl", "cannot write missing"),
    ],
)
def test_bad_flags_exit_2_and_name_the_cause(tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    status, out, err = swapfish(*SIM, *flags.split(), "--json")
    assert (status, out) == (2, "")
    assert cause in err


def test_a_variation_reaches_the_records(tmp_path):
    swapfish(*SIM, "--games", 2, "--sums", "two-digit", "--records", tmp_path / "games.jsonl")
    assert (tmp_path / "games.jsonl").read_text().count('"two-digit"') == 2
    assert swapfish("replay", tmp_path / "games.jsonl")[0] == 0


def test_without_the_extra_it_says_what_to_install_and_expert_still_plays(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    status, out, err = swapfish(*SIM, "--engine", "fast")
    assert (status, out, "pip install '.[lab]'" in err) == (2, "", True)
    status, out, err = swapfish(*SIM, "--bots", "expert,steady", "--preset", "pairs-to-5", "--games", 1, "--json")
    assert (status, json.loads(out)["engine"], "small search" in err) == (0, "reference", True)


def test_the_manuals_ten_line_bot_enters_a_tournament_and_beats_steady(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    source, command = re.search(r"```python\n(.*?)```.*?\$ swapfish (.*?)\n", manual, re.DOTALL).groups()
    monkeypatch.chdir(tmp_path)
    Path("heron.py").write_text(source)
    status, out, _ = swapfish(*command.split(), "--json")
    assert (status, len(source.splitlines()) <= 10) == (0, True)
    assert json.loads(out)["win_share"][0] > 0.4


@pytest.mark.parametrize(
    ("answer", "flags", "cause"),
    [
        ("1 / 0", (), "mine.py, line 2: ZeroDivisionError"),
        ("exit()", (), "mine.py, line 2: SystemExit"),
        ("True, 7", (), "must return two whole numbers"),
        ("7", (), "must return two whole numbers"),
        ("view.seat, 7", (), "but can ask only seats"),
        ("view.askable[0], 99", (), "for 99, but"),
        ("view.askable[0], 7", ("--engine", "fast"), "only our own bots"),
    ],
)
def test_a_faulty_bot_of_ones_own_is_named(tmp_path, answer, flags, cause):
    (tmp_path / "mine.py").write_text(f"def mine(view, history, rng):\n    return {answer}\n")
    status, out, err = swapfish(*SIM, "--bots", f"steady,{tmp_path / 'mine.py'}", *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_bot_may_print_call_random_and_answer_with_numpy(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import random, numpy\n"
        "def mine(view, history, rng):\n"
        "    print('thinking')\n"
        "    return random.choice(view.askable), numpy.int64(random.choice(sorted(view.unseen)))\n"
    )

    def run():
        flags = "--bots", f"steady,{tmp_path / 'mine.py'}", "--games", 2, "--records", tmp_path / "games.jsonl"
        status, out, err = swapfish(*SIM, *flags, "--json")
        assert (status, json.loads(out)["games"], "thinking" in err) == (0, 2, True)
        return (tmp_path / "games.jsonl").read_text()

    assert run() == run()


def test_bots_that_go_round_in_circles_are_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("swapfish.sim.gofish.MOST_EVENTS", 500)
    (tmp_path / "mine.py").write_text("def mine(view, history, rng):\n    return view.askable[0], 1\n")
    status, _, err = swapfish(*SIM, "--bots", f"{tmp_path / 'mine.py'},{tmp_path / 'mine.py'}")
    assert (status, "goes round in circles" in err) == (2, True)
