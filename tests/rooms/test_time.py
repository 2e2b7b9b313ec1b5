import pytest

from swapfish.rooms.clock import GRACE
from swapfish.rooms.journal import StoreError
from tests.rooms.playing import Device, go_fish, look, trading


@pytest.fixture
def trader():
    device = Device(trading())
    device.send("start")
    return device


def test_the_clock_stops_while_nobody_is_there(trader):
    trader.wait(GRACE // 1000, present=False)
    journal = trader.journal
    trader.wait(300, present=False)
    assert trader.journal == journal
    assert look(trader.room, trader.now)["clock"] == GRACE
    trader.wait(5)
    assert look(trader.room, trader.now)["clock"] == GRACE + 5000


@pytest.mark.parametrize("jump", [-3_600_000, 3_600_000])
def test_setting_the_computers_clock_does_not_ring_the_bell(trader, jump):
    trader.now += jump
    trader.wait(120, present=False)
    assert trader.room.clock.played <= GRACE


def test_the_market_waits_for_the_start():
    device = Device(trading())
    device.wait(90)
    assert device.send("meet", seat=0, partner=1) == "not-started"
    assert len(device.journal) == 2
    device.send("start")
    assert device.screen["closes_at"] == 150_000
    assert device.send("start") == "already-started"


def test_the_bell_rings_at_closing_time_and_conversations_lapse(trader):
    trader.send("meet", seat=0, partner=1)
    trader.wait(59)
    assert (trader.view["over"], trader.screen["talk"]["partner"]) == (False, 1)
    trader.wait(1)
    assert (trader.view["over"], trader.screen["talk"]) == (True, None)
    bell = trader.journal[-2]
    assert (bell["fact"]["move"], bell["by"]) == ({"end": True}, "automatic")


def test_a_command_after_closing_time_is_too_late_though_no_tick_came_first(trader):
    trader.send("meet", seat=0, partner=1)
    trader.wait(59)
    trader.now += 1000
    assert trader.send("leave", seat=0) == "game-over"


def test_a_bell_that_could_not_be_saved_still_comes_before_the_next_command(trader):
    trader.send("meet", seat=0, partner=1)
    trader.wait(59)
    trader.store.failing = True
    with pytest.raises(StoreError):
        trader.wait(1)
    trader.store.failing = False
    assert trader.send("leave", seat=0) == "game-over"


def test_bots_trade_among_themselves():
    device = Device(trading(11, minutes=3))
    device.send("start")
    device.wait(180)
    assert any("swap" in move for move in device.room.record()["moves"])


def test_most_classmates_are_free_most_of_the_time():
    device, busy = Device(trading(11)), []
    device.send("start")
    for _ in range(50):
        device.wait(1)
        busy.append(sum(whom not in (None, 0) for whom in device.screen["market"]["partners"][1:]))
    assert 0 < max(busy) <= 8
    assert sum(busy) / len(busy) < 6


def test_a_quicker_pace_makes_the_same_game_shorter():
    games = {}
    for pace in "slow", "quick":
        device = Device(go_fish())
        device.send("pace", pace=pace)
        device.play()
        games[pace] = device
    assert games["slow"].room.record() == games["quick"].room.record()
    assert games["slow"].room.clock.played > 2 * games["quick"].room.clock.played


def test_a_bot_leaves_a_child_time_to_say_the_phrase_aloud(trader):
    trader.send("meet", seat=0, partner=1)
    trader.send("want", seat=0, word=trader.screen["words"][0]["word"])
    trader.wait(2)
    assert len(trader.screen["talk"]["lines"]) == 1
    trader.wait(1)
    assert len(trader.screen["talk"]["lines"]) == 2
