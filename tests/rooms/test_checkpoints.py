"""A checkpoint and the entries after it are the whole journal, whatever fields a room's state comes to have."""

import os
import pickle
from random import Random

import pytest

from swapfish.games.registry import GAMES
from swapfish.rooms import checkpoints
from swapfish.rooms.checkpoints import pack, unpack
from swapfish.rooms.replaying import replayed
from tests.rooms.classroom.school import School, fishing, market
from tests.rooms.classroom.test_any_order import come_in, lead, play
from tests.rooms.playing import Device, go_fish, next_command, request, trading


def assert_checkpoints_add_up(journal, live):
    """`live` has those that the room itself gave while it was played."""
    whole = replayed(GAMES, journal)
    for packed in live:
        start = unpack(GAMES, packed)
        tail = journal[start.length :]
        assert (replayed(GAMES, tail, start.length, start) if tail else start._replace(stored=0)) == whole


@pytest.mark.parametrize("setup", [go_fish(None, None, "matching", preset="pairs-to-5"), trading(3, coach=True)])
def test_on_one_device(setup):
    device, live = Device(setup), []
    for _ in range(2):
        live += [pack(device.room.checkpoint()) for step, _ in enumerate(device.steps()) if step % 25 == 0]
        assert device.send("again") is None
    assert len(live) > 2
    assert_checkpoints_add_up(device.journal, live)


@pytest.mark.parametrize("seed", range(4))
def test_in_a_class_whatever_its_teacher_does(seed):
    rng, live = Random(seed), []
    school = School(fishing("pairs-to-10", table_size=2) if seed % 2 else market(6, teams=2), 4, seed=seed)
    for _ in range(6):
        for step in rng.choices([lead, come_in, play], [6, 2, 4], k=10):
            step(school, rng)
        live.append(pack(school.room.checkpoint()))
    assert_checkpoints_add_up(school.store.read(school.code), live)


def test_a_command_from_before_the_checkpoint_still_counts_once_and_a_slip_is_still_refused():
    device = Device(go_fish())
    device.play(until=lambda view: view["screen"]["task"] == "lay")
    hand = device.screen["table"]["hand"]
    right = next_command(device.view, device.rng)
    messages = [request(right | {"terms": [min(hand), max(hand)]}), request(right)]
    refusals = [device.handle(each)["refusal"] for each in messages]
    device.lobby.keep_checkpoint(device.room)
    again = device.reopened()
    assert again.room.checkpointed == len(device.journal)
    assert [again.handle(each)["refusal"] is None for each in messages] == [each is None for each in refusals]
    assert (refusals[0]["code"], refusals[1], again.room.version) == ("wrong-sum", None, device.room.version)


class Calls:
    def __reduce__(self):
        return os.putenv, ("", "")


def of_other_code(packed, patch):
    patch.setattr(checkpoints, "code_version", lambda: b"a later release")
    return packed


@pytest.mark.parametrize(
    "spoil",
    [
        of_other_code,
        lambda packed, _: packed[:-9],
        lambda packed, _: packed.replace(b"standard", b"stendard"),
        lambda packed, _: pack(unpack(GAMES, packed)._replace(length=10_000)),
    ],
    ids=["other code", "cut short", "a wrong byte", "ahead of its journal"],
)
def test_a_doubtful_checkpoint_is_passed_over_for_the_journal(spoil, monkeypatch):
    device = Device(go_fish())
    device.play(until=lambda view: view["event_count"] > 5)
    device.store.checkpoints[device.code] = spoil(pack(device.room.checkpoint()), monkeypatch)
    room = device.reopened().room
    assert (room.checkpointed, room.state) == (0, device.room.state)


def test_a_checkpoint_can_call_no_function(monkeypatch):
    data, called = pickle.dumps(Calls()), []
    monkeypatch.setattr(f"{os.putenv.__module__}.putenv", lambda *arguments: called.append(arguments))
    assert unpack(GAMES, checkpoints._seal(data) + data) is None
    assert called == []
    pickle.loads(data)
    assert called
