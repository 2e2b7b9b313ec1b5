import json

import pytest

from swapfish import BadInput, gofish, trading
from swapfish.records import Record, read, write
from tests.core.refusals import bad_input
from tests.records.samples import GO_FISH, TRADING

BOTH = [Record.from_json(GO_FISH), Record.from_json(TRADING)]


@pytest.mark.parametrize("data", [GO_FISH, TRADING])
def test_every_kind_of_move_is_written_as_it_was_read(data):
    assert Record.from_json(data).replay().game.outcome.over
    assert Record.from_json(data).to_json() == data


@pytest.mark.parametrize("data", [GO_FISH, TRADING])
def test_unknown_keys_are_ignored_at_every_level(data):
    note = {"note": [None]}
    noted = data | note | {"rules": data["rules"] | note, "moves": [move | note for move in data["moves"]]}
    assert Record.from_json(noted) == Record.from_json(data)


def test_any_deal_is_taken_as_given():
    assert Record.from_json(GO_FISH | {"hands": [[0, 99] * 9, [15]], "moves": []}).replay().game.turn == 0
    odd = TRADING | {"hands": [["egg"] * 7, []], "moves": []}
    assert Record.from_json(odd).replay().game.outcome.scores == (28, 0)


def test_a_replay_stops_before_the_first_illegal_move():
    deal, moves = BOTH[0].deal, [gofish.Ask(0, 1, 6), gofish.Skip(1), gofish.Skip(1)]
    replay = Record(deal, moves).replay()
    assert (replay.game, replay.refused_move) == (deal.after(moves[0]), 1)
    assert replay.reason == "it is the turn of seat 0, not seat 1"


def test_a_record_starts_from_a_deal():
    with bad_input("not-a-deal"):
        Record(BOTH[0].replay().game).to_json()


def places(value):
    """Each list or object within the value, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("sample", [GO_FISH, TRADING])
def test_no_value_in_any_place_gives_anything_but_a_result_or_bad_input(sample):
    data, endings = json.loads(json.dumps(sample)), set()
    for holder, key in places(data):
        right = holder[key]
        for holder[key] in None, True, -1, 0, 7, 10**15, 10**400, 1.5, "", "x", "\ud800", [], [[]], [0], {}, {"a": 1}:
            try:
                endings.add("reason" in json.loads(json.dumps(Record.from_json(data).replay().to_json())))
            except BadInput:
                endings.add("broken")
        holder[key] = right
    assert endings == {False, True, "broken"}


@pytest.mark.parametrize("name", ["games.jsonl", "games.json", "games"])
def test_what_is_written_is_read_back_whatever_the_file_is_called(tmp_path, name):
    records = [*BOTH, Record(trading.Game.from_hands(trading.Rules(), [["half a pair \ud83d"]]))]
    write(tmp_path / name, records)
    assert list(read(tmp_path / name)) == records


def test_a_failed_write_leaves_the_old_file_as_it_was(tmp_path):
    file = tmp_path / "games.jsonl"
    write(file, BOTH)
    with bad_input("malformed", "each record must be a Record"):
        write(file, [BOTH[0], "a game"])
    assert (list(read(file)), list(tmp_path.iterdir())) == (BOTH, [file])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_as_usual(tmp_path, encoding, newline):
    one, many = tmp_path / "one.json", tmp_path / "many.jsonl"
    one.write_text("\n" + json.dumps(TRADING, indent=2, ensure_ascii=False), encoding, newline=newline)
    many.write_text(f"{json.dumps(GO_FISH)}\n\n{json.dumps(TRADING, ensure_ascii=False)}\n", encoding, newline=newline)
    assert (list(read(one)), list(read(many))) == (BOTH[1:], BOTH)


def test_files_joined_end_to_end_may_each_bring_a_byte_order_mark(tmp_path):
    (tmp_path / "joined.jsonl").write_bytes(f"{json.dumps(GO_FISH)}\n".encode("utf-8-sig") * 2)
    assert list(read(tmp_path / "joined.jsonl")) == BOTH[:1] * 2
