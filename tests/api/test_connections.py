import pytest
from websockets import ConnectionClosed

from tests.rooms.playing import KEY, OTHER_KEY, go_fish, trading
from tests.server.browsing import heard


def test_every_socket_is_pushed_a_move_and_a_heartbeat_repeats_no_view(browser):
    browser.open(trading())
    with browser.line() as first, browser.line() as second:
        assert first.view == second.view == browser.look()
        view = browser.move({"kind": "start"})
        assert first.hear() == second.hear() == view
        assert first.message["changes"] == {"screen.closes_at": 60_000}
        first.beat()
        assert first.message == {"version": 3, "clock": 0}


def test_a_bots_phrase_is_pushed_unasked(browser, time):
    browser.open(trading())
    browser.move({"kind": "start"})
    browser.move({"kind": "meet", "seat": 0, "partner": 1})
    browser.move({"kind": "want", "seat": 0, "word": browser.look()["screen"]["market"]["hand"][0]})
    with browser.line() as line:
        assert len(line.view["screen"]["talk"]["lines"]) == 1
        time.step(3500)
        assert len(line.hear()["screen"]["talk"]["lines"]) == 2


def test_heartbeats_keep_the_clock_running(browser, time):
    browser.open(trading())
    with browser.socket() as socket:
        clocks = []
        for message in KEY, "", "", "":
            socket.send(message)
            clocks.append(heard(socket)["clock"])
            time.step(3000)
    assert clocks == [0, 3000, 6000, 9000]


@pytest.mark.parametrize("first", [OTHER_KEY, "", "x" * 20_000], ids=["another", "empty", "huge"])
def test_a_socket_without_the_key_is_closed_having_heard_nothing(first, browser):
    browser.open(go_fish())
    with browser.socket() as socket:
        socket.send(first)
        with pytest.raises(ConnectionClosed):
            heard(socket)
    assert not browser.look()["over"]
