"""What holds for a room of either game."""

import json

import pytest

from swapfish import Refused
from swapfish.records import Record
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import FORGOTTEN_AFTER
from swapfish.rooms.room import NoRoom
from tests.rooms.playing import KEY, OTHER_KEY, Device, go_fish, next_command, opened, request, trading

SETUPS = {
    "against a bot": go_fish(),
    "passing the device": go_fish(None, "gentle", None, "steady", None, preset="rook"),
    "automatic pairs": go_fish(None, None, "sharp", auto_lay=True, max_set=2),
    "trading": trading(),
    "trading in teams": trading(7, hand=5, teams=2),
}
every_setup = pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)
both_games = pytest.mark.parametrize("setup", [go_fish(), trading()], ids=["go-fish", "trading"])


def scores(view):
    screen = view["screen"]
    if screen["kind"] == "go-fish":
        return screen["table"]["outcome"]["scores"]
    return [tally["score"] for tally in screen["results"]["tallies"]]


@every_setup
@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_played_to_its_end_and_its_record_replays_to_the_same_scores(setup, seed):
    device = Device(setup, seed=seed)
    view = device.play()
    replay = Record.from_json(device.room.record()).replay().to_json()
    assert replay["over"]
    assert replay["scores"] == scores(view) == device.journal[-1]["fact"]["scores"]
    assert {entry["by"] for entry in device.journal} == {"person", "bot", "automatic"}


@every_setup
def test_reopening_at_any_step_gives_the_same_view(setup):
    device, compared = Device(setup), None
    for view in device.steps():
        if device.room.version != compared:
            compared = device.room.version
            assert device.reopened().view == view


@both_games
def test_a_game_can_be_finished_with_a_restart_after_every_command(setup):
    device = Device(setup)
    for _ in range(300):
        command = next_command(device.view, device.rng)
        if command:
            assert device.send(**command) is None
            device.lobby.forget(device.code)
        device.wait(3)
    assert device.view["over"]


@both_games
def test_a_command_that_cannot_be_saved_is_not_made_and_can_be_sent_again(setup):
    device = Device(setup)
    before = device.play(until=lambda view: next_command(view, device.rng))
    message = request(next_command(before, device.rng))
    device.store.failing = True
    with pytest.raises(StoreError):
        device.handle(message)
    assert device.view == before
    device.store.failing = False
    answer = device.handle(message)
    assert answer["refusal"] is None
    assert before != answer["update"]["view"] == device.reopened().view


@both_games
def test_a_repeated_command_counts_once_even_after_a_restart(setup):
    device = Device(setup)
    device.send("finish")
    again = request({"kind": "again"})
    device.handle(again)
    device.send("finish")
    journal = device.journal
    for each in device, device.reopened():
        answer = each.handle(again)
        assert (answer["refusal"], answer["update"]["view"]["game"]) == (None, 2)
    assert device.journal == journal


@both_games
def test_the_record_and_the_next_game_wait_for_the_end(setup):
    device = Device(setup)
    with pytest.raises(Refused, match="kept back"):
        device.room.record()
    assert device.send("again") == "not-over"
    assert device.send("pace", pace="quick") is None
    assert device.send("finish") is None
    assert device.send("finish") == "game-over"
    assert device.room.record()["moves"] == [{"end": True}]
    assert device.send("again") is None
    view = device.reopened().view
    assert (view["game"], view["over"], view["pace"], view["event_count"]) == (2, False, "quick", 0)


def test_a_device_moves_only_its_own_seats_in_its_own_game():
    pond, market = Device(go_fish()), Device(trading())
    assert pond.send("ask", seat=1, whom=0, value=3) == market.send("leave", seat=1) == "not-your-seat"
    assert pond.send("start") == market.send("uncover", seat=0) == "other-game"
    assert len(pond.journal) == len(market.journal) == 2


def test_another_key_finds_nothing_and_no_key_is_stored():
    device = Device(go_fish())
    assert device.room.version == 2
    for lobby in device.lobby, device.reopened().lobby:
        assert lobby.unfinished(OTHER_KEY) == []
        with pytest.raises(NoRoom):
            lobby.room(device.code, OTHER_KEY)
    assert KEY not in repr(vars(device.store))


def test_every_unfinished_game_is_offered():
    first = Device(go_fish())
    devices = [first, *(Device(trading(), store=first.store) for _ in range(4))]
    devices[3].send("finish")
    assert [game.code for game in first.lobby.unfinished(KEY)] == [devices[n].code for n in (4, 2, 1, 0)]


def test_a_room_left_alone_is_dropped_from_memory_and_comes_back():
    device = Device(go_fish())
    room, view = device.room, device.view
    assert list(device.lobby.awake(device.now + 1000)) == [room]
    assert list(device.lobby.awake(device.now + FORGOTTEN_AFTER // 2)) == []
    assert device.room is room
    assert list(device.lobby.awake(device.now + FORGOTTEN_AFTER * 2)) == []
    assert device.room is not room
    assert device.view == view


@pytest.mark.parametrize(
    ("number", "change", "code"),
    [
        (0, {"format": 2}, "later-format"),
        (0, {"kind": "started"}, "damaged"),
        (1, {"seats": [0, 99]}, "damaged"),
        (1, {"record": {}}, "damaged"),
        (2, {"kind": "danced"}, "damaged"),
        (3, {"move": {"talk": "sing"}}, "damaged"),
        (3, {"move": {"talk": []}}, "damaged"),
        (3, {"move": {"talk": "leave", "seat": 0}}, "damaged"),
    ],
)
def test_a_journal_that_cannot_be_read_is_reported_to_its_owner_and_hides_no_other_game(number, change, code):
    sound = Device(go_fish())
    device = Device(trading(), store=sound.store)
    device.play(until=lambda view: view["screen"]["talk"])
    entry = device.journal[number]
    device.store.journals[device.code][number] = json.dumps(entry | {"fact": entry["fact"] | change})
    lobby = device.reopened().lobby
    with pytest.raises(StoreError) as raised:
        lobby.room(device.code, KEY)
    assert raised.value.code == code
    assert [game.code for game in lobby.unfinished(KEY)] == [sound.code]
    with pytest.raises(NoRoom):
        lobby.room(device.code, OTHER_KEY)


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        (go_fish("sharp", "sharp"), "no-person"),
        (go_fish(None, "scorer"), "bot"),
        (go_fish(None), "players"),
        (go_fish(target=101), "out-of-range"),
        (go_fish(deck={"highest": 3, "copies": 2}), "deck-too-small"),
        (go_fish(players=[{"animal": "fox"}] * 2), "animal"),
        (trading(minutes=0), "out-of-range"),
        (trading(players=[{"animal": "fox"}, {"animal": "owl"}]), "one-trader"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused_with_its_reason_and_not_stored(setup, code):
    device = Device(code="NONE")
    opening = opened(device.lobby, setup, KEY, device.now)
    assert (opening["code"], opening["refusal"]["code"]) == (None, code)
    assert device.store.journals == {}
