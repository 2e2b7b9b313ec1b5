import json
import os

import pytest

from swapfish import __version__
from tests.cli.running import swapfish, swapfish_process
from tests.records.samples import GO_FISH, TRADING

ILLEGAL = GO_FISH | {"moves": [{"seat": 0, "lay": [9, 3]}]}


def rules(record, **changes):
    return record | {"rules": record["rules"] | changes}


def move(record, **keys):
    return record | {"moves": [keys]}


def saved(folder, *records):
    file = folder / "games.jsonl"
    file.write_text("".join(json.dumps(record) + "\n" for record in records))
    return file


BROKEN = {
    "the file is empty": b"",
    "file is empty": b"\xef\xbb\xbf \r\n",
    "cut short": json.dumps(GO_FISH).encode()[:-20],
    "nested too deeply": b"[" * 200_000,
    "not valid JSON at line 2, column 2": b"{\n format: 1}",
    "JSON has no comments": b"// my game\n{}",
    "remove the ``` lines": b"```json\n{}\n```",
    "remove the comma before the closing bracket": b'{"format": 1,\n}',
    "accents encoded in two ways": TRADING | {"leftover": ["caf\u00e9", "cafe\u0301"]},
    "not UTF-8 text": b"\x89PNG\r\n\x1a\n\x00",
    "holds a number that is far too large": b"9" * 5_000,
    "the limit is 2,000,000 characters": GO_FISH | {"note": "x" * 2_000_000},
    "a record must be an object, not a list": [GO_FISH],
    "format is missing": {},
    "comes from a later Swapfish": GO_FISH | {"format": 2},
    "no such format": GO_FISH | {"format": 0},
    'unknown game "chess"': GO_FISH | {"game": "chess"},
    "plus-minus sums need a max_set from 2 to 6": rules(GO_FISH, sums="plus-minus", max_set=None),
    'no "times" sums: choose from add': rules(GO_FISH, sums="times"),
    "must be 10,000 or less": rules(GO_FISH, sums="plus-minus", max_set=3) | {"stock": [10**12]},
    'rules.target must be a whole number, not "15"': rules(GO_FISH, target="15"),
    "from 2 to 1,000, not 1000000000": rules(GO_FISH, target=10**9),
    "max_set must be a whole number of cards, 2 or more, not 1": rules(GO_FISH, max_set=1),
    "hands[1][0] must be a whole number, not true": GO_FISH | {"hands": [[1], [True]]},
    "0 or more, not -2": GO_FISH | {"stock": [-2]},
    "2 to 5 players, not 6": GO_FISH | {"hands": [[1]] * 6},
    "seat 1 has an empty hand beside a stock": GO_FISH | {"hands": [[1], []]},
    "too many cards: 501, and the limit is 500": GO_FISH | {"stock": [1] * 497},
    "moves must be a list, not null": GO_FISH | {"moves": None},
    "too many moves: 5,001, and the limit is 5,000": GO_FISH | {"moves": [{"skip": 0}] * 5_001},
    'moves[0] is an unknown kind of move: it has "seat", "draw"': move(GO_FISH, seat=0, draw=1),
    "mixes several kinds of move": move(GO_FISH, skip=0, end=True),
    "moves[0].end must be true": move(GO_FISH, end=False),
    "moves[0].value is missing": move(GO_FISH, seat=0, ask=1),
    "names seat 2, which does not exist": move(GO_FISH, seat=0, ask=2, value=6),
    "names seat -1, which does not exist": move(GO_FISH, seat=-1, lay=[9, 6]),
    "names seat 9, which does not exist": move(TRADING, swap=[0, 9], cards=[["pie"], ["jam"]]),
    "swap must list 2 items, not 3": move(TRADING, swap=[0, 1, 1], cards=[["pie"], ["jam"]]),
    'cards[0] must be a list, not "pie"': move(TRADING, swap=[0, 1], cards=["pie", "jam"]),
    "leftover[0] must be text, not 3": TRADING | {"leftover": [3]},
    "a card must be a word": TRADING | {"leftover": [""]},
    "longer than 200 characters": TRADING | {"leftover": ["x" * 201]},
    'keys such as "3", not "three"': rules(TRADING, multipliers={"three": 2}),
    "from 1 to 10,000, not 0": rules(TRADING, multipliers={"3": 0}),
    "team 1 names seat 2": TRADING | {"teams": [[0], [2]]},
    "seat 0 is named twice": TRADING | {"teams": [[0], [0]]},
    "team 1 is empty": TRADING | {"teams": [[0, 1], []]},
    "1 to 1,000 hands, not 1,001": TRADING | {"hands": [["egg"]] * 1_001},
    "a hand is too large": TRADING | {"hands": [["egg"] * 21]},
    "too many cards: 10,008": TRADING | {"leftover": ["egg"] * 10_000},
    "too many moves: 10,001": TRADING | {"moves": [{"end": True}] * 10_001},
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_record_exits_2_with_one_line_that_names_the_cause(tmp_path, cause):
    file, content = tmp_path / "game.json", BROKEN[cause]
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    status, out, err = swapfish("replay", file, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err.removeprefix(f"swapfish: {file}")


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_exits_2_with_no_traceback(tmp_path, name):
    status, out, err = swapfish_process("replay", tmp_path / name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("swapfish: cannot read")


def test_a_jsonl_file_laid_out_over_many_lines_is_not_called_cut_short(tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text(json.dumps(GO_FISH, indent=2))
    assert swapfish("replay", file)[0] == 0
    file.write_text(json.dumps([GO_FISH, TRADING], indent=2))
    assert "not a list: for many, put one a line" in swapfish("replay", file)[2]


def test_legal_records_exit_0(tmp_path):
    status, out, _ = swapfish("replay", saved(tmp_path, GO_FISH, TRADING), "--json")
    assert (status, [json.loads(line)["scores"] for line in out.splitlines()]) == (0, [[1, 0], [10, 16, 14]])


def test_an_illegal_move_exits_1_and_later_records_are_read(tmp_path):
    status, out, _ = swapfish("replay", saved(tmp_path, ILLEGAL, GO_FISH), "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, first, second["over"]) == (1, {"refused_move": 0, "reason": "9 + 3 = 12, not 15"}, True)


def test_a_broken_record_stops_the_reading_and_its_line_is_named(tmp_path):
    status, out, err = swapfish("replay", saved(tmp_path, ILLEGAL, {}, GO_FISH), "--json")
    assert (status, len(out.splitlines())) == (2, 1)
    assert "games.jsonl, line 2: format is missing" in err


def test_without_json_it_prints_for_people(tmp_path):
    status, out, _ = swapfish("replay", saved(tmp_path, GO_FISH, TRADING, ILLEGAL, GO_FISH | {"moves": []}))
    assert status == 1
    for part in (
        "Record 1: Addition Go Fish to 15, 4 moves. Seat 0 wins.",
        "9+6",
        "Values: jam 2, pie 1, 卵 1",
        "(1 + 1 + 1 + 2) x 2",
        "Team 1 (seats 1, 2): total 30, average 15, wins",
        "Record 3: move 0 (counting from 0) is refused: 9 + 3 = 12, not 15",
        "Seat 0 asks next.",
    ):
        assert part in out


def test_words_cannot_drive_the_terminal_or_stop_one_that_cannot_show_them(tmp_path):
    file = saved(tmp_path, TRADING | {"leftover": ["\x1b[2J"], "moves": []})
    status, out, _ = swapfish_process("replay", file, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (status, "\x1b[2J" in out) == (0, False)
    assert r"Values: \x1b[2J 2, jam 1, pie 1, \u5375 1" in out


def test_the_version():
    assert swapfish("--version") == (0, f"{__version__}\n", "")


def test_people_see_a_subtraction_as_they_would_write_it(tmp_path):
    record = rules(GO_FISH, sums="plus-minus", max_set=3) | {"hands": [[9, 8, 2], [1]]}
    assert " 9+8-2 " in swapfish("replay", saved(tmp_path, move(record, seat=0, lay=[9, 8, -2])))[1]
