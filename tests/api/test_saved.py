"""All that a device owns, as one file."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from tests.rooms.playing import go_fish
from tests.server.teaching import deck, granted, png, refused

RULES = {"name": "Ours", "sums": "add", "target": 12, "deck": {"highest": 9, "copies": 4}, "max_set": None}
FORMAT_1 = Path(__file__).parents[1] / "store/saved/things-1.swapfish.json"


def exported(device):
    return device.get("api/saved").raise_for_status().content


def imported(device, file):
    counts = granted(device.post("api/saved", content=file))["imported"]
    return {name: count for name, count in counts.items() if count and name != "things"}


def ask(device, name, body):
    return granted(device.post(f"api/calls/{name}", json=body))["result"]


def pace(device, speed):
    device.move({"kind": "pace", "pace": speed})


@pytest.fixture
def file(teacher):
    teacher.open(go_fish(None, None))
    granted(teacher.save(deck(picture=teacher.upload(png()))))
    ask(teacher, "keep-house-rules", RULES)
    return exported(teacher)


def test_another_browser_gets_everything_once_and_the_first_keeps_its_own(teacher, colleague, file):
    assert json.loads(exported(colleague))["games"] == []
    assert imported(colleague, file) == {"games": 1, "decks": 1, "keepsakes": 1}
    assert imported(colleague, file) == imported(teacher, exported(colleague)) == {"known": 3}
    (game,) = colleague.get("api/rooms").json()
    colleague.code = game["code"]
    assert colleague.code != teacher.code
    assert (colleague.look(), colleague.decks) == (teacher.look(), teacher.decks)
    assert ask(colleague, "house-rules", {}) == [RULES]


def test_a_game_that_went_on_elsewhere_catches_up_and_one_that_went_on_in_both_is_kept_twice(teacher, colleague, file):
    imported(colleague, file)
    colleague.code = colleague.get("api/rooms").json()[0]["code"]
    teacher.look()
    pace(colleague, "slow")
    assert imported(teacher, exported(colleague)) == {"games": 1, "known": 2}
    assert (teacher.look()["pace"], len(teacher.get("api/rooms").json())) == ("slow", 1)

    pace(colleague, "quick")
    pace(teacher, "normal")
    assert imported(teacher, exported(colleague)) == {"games": 1, "known": 2}
    assert imported(teacher, exported(colleague)) == {"known": 3}
    assert (teacher.look()["pace"], len(teacher.get("api/rooms").json())) == ("normal", 2)


def test_what_has_changed_here_is_not_overwritten(teacher, file):
    granted(teacher.save(deck("Unit 8")))
    ask(teacher, "keep-house-rules", RULES | {"target": 11})
    assert imported(teacher, file) == {"known": 3}
    assert [each["name"] for each in teacher.decks] == ["Unit 8"]
    assert ask(teacher, "house-rules", {})[0]["target"] == 11


def test_things_that_cannot_be_used_are_counted_and_the_rest_come_in(colleague, file):
    things = json.loads(file)
    journal = things["games"][0]["journal"]
    cheat = journal[1] | {"fact": {"kind": "moved", "move": {"seat": 0, "lay": [99, 1]}}}
    things["games"] += [{"code": "X", "journal": [*journal, cheat]}, {"code": "Y", "journal": []}, {}]
    things["photos"][0] = {"name": "photo-" + "0" * 32, "jpeg": b64encode(b"<svg onload=alert(1)>").decode()}
    things["decks"][0]["deck"]["words"][0]["picture"] = things["photos"][0]["name"]
    things["keepsakes"].append({"kind": "\ud800", "name": "", "document": {}})
    assert imported(colleague, json.dumps(things)) == {"games": 1, "keepsakes": 1, "unreadable": 6}


def test_a_file_that_cannot_be_read_is_refused_and_changes_nothing(colleague, file):
    before = exported(colleague)
    for broken, code in [
        (b"", "not-saved-things"),
        (png(), "not-saved-things"),
        (file.replace(b"swapfish-saved", b"swapfish-deck"), "deck-file"),
        (file[:-40], "damaged-file"),
        (file.replace(b'"games"', b'"game"', 1), "damaged-file"),
        (file.replace(b'"format": 2', b'"format": 3', 1), "later-file"),
    ]:
        assert refused(colleague.post("api/saved", content=broken)).startswith(code)
    assert exported(colleague) == before


def test_a_file_of_format_1_still_imports(teacher):
    assert imported(teacher, FORMAT_1.read_bytes()) == {"games": 1, "decks": 1, "keepsakes": 1}
    assert teacher.shows(teacher.decks[0]["words"][0]["picture"])
    teacher.code = teacher.get("api/rooms").json()[0]["code"]
    assert teacher.play()["over"]
