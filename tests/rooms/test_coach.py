"""The coach and the planner in a room."""

from swapfish.trading import bots
from tests.rooms.playing import Device, players, trading


def test_advice_is_sent_only_if_allowed_and_only_while_trading_is_open():
    assert all(view["screen"]["advice"] is None for view in Device(trading()).steps())
    for view in Device(trading(coach=True)).steps():
        assert (view["screen"]["advice"] is None) == (view["over"] or view["screen"]["closes_at"] is None)


def test_a_planning_classmate_is_told_how_many_rounds_are_left(monkeypatch):
    told, quick_planner = [], bots.quick_planner
    monkeypatch.setattr(
        bots, "quick_planner", lambda hand, now: told.append(now.rounds_left) or quick_planner(hand, now)
    )
    Device(trading(minutes=2, players=players(None, "planner", "planner", "collector"))).play()
    assert told == sorted(told, reverse=True)
    assert (told[0], told[-1]) == (3, 0)
