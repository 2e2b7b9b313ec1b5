"""Go Fish on a shared device."""

import pytest

from swapfish.games.gofish.matching import RUNGS
from tests.rooms.dealt_hands import hint, seated_at
from tests.rooms.playing import Device, go_fish, request


def test_only_the_uncovered_hand_is_sent_and_the_cover_goes_to_whoever_must_lay():
    device, people = Device(go_fish(None, None, "steady", None, preset="rook")), {0, 1, 3}
    uncovered, passed_out_of_turn = None, False
    for view in device.steps():
        screen, game = view["screen"], device.room.state.table.game
        assert screen["table"]["seat"] == uncovered
        assert screen["table"]["hand"] == ([] if uncovered is None else list(game.hands[uncovered]))
        if layers := people & {*game.must_lay}:
            assert (screen["task"], screen["pass_to"]) in (
                [("lay", None)] if uncovered in layers else [("pass", seat) for seat in layers]
            )
        if screen["task"] == "pass":
            uncovered = screen["pass_to"]
            passed_out_of_turn |= uncovered != game.turn
    assert passed_out_of_turn


def test_a_covered_hand_cannot_be_played_or_peeked_at():
    device = Device(go_fish(None, None))
    seat = device.screen["pass_to"]
    assert device.send("lay", seat=seat, terms=[5, 5]) == "covered"
    assert device.send("ask", seat=seat, whom=1 - seat, value=5) == "covered"
    assert device.send("uncover", seat=1 - seat) == "not-your-turn"
    assert device.screen["table"]["hand"] == []


def test_a_set_is_never_laid_for_a_child_unasked():
    device = Device(go_fish())
    view = device.play(until=lambda view: view["screen"]["task"] == "lay")
    device.wait(120)
    assert device.view == view


def test_automatic_laying_leaves_people_only_the_asking():
    device = Device(go_fish(None, None, auto_lay=True))
    assert {view["screen"]["task"] for view in device.steps()} == {"pass", "ask", "wait"}
    assert {entry["by"] for entry in device.journal if "lay" in entry["fact"].get("move", {})} == {"automatic"}


def test_a_wrong_sum_changes_nothing_and_is_noted_once():
    device = Device(go_fish(preset="rook"))
    view = device.play(until=lambda view: view["screen"]["task"] == "lay")
    terms = view["screen"]["table"]["hand"][:2]
    assert sum(terms) != 15
    message = request({"kind": "lay", "seat": 0, "terms": terms})
    answers = [device.handle(message), device.handle(message), device.reopened().handle(message)]
    for answer in answers:
        assert answer["refusal"]["code"] == "wrong-sum"
        assert answer["refusal"]["details"] == answers[0]["refusal"]["details"] != {}
        assert answer["update"]["view"] == view
    slips = [entry["fact"]["move"] for entry in device.journal if entry["fact"]["kind"] == "slipped"]
    assert slips == [{"seat": 0, "lay": terms}]


def test_people_take_turns_at_starting():
    device, starters = Device(go_fish(None, "gentle", None)), []
    for _ in range(3):
        starters.append(device.view["seats"][0]["animal"])
        device.send("finish")
        device.send("again")
    assert starters == ["fox", "frog", "fox"]


def test_one_child_can_have_sets_laid_while_another_lays_their_own():
    device = seated_at([[3, 7, 1], [4, 6, 2]], [9], bots=[None], helps={"auto_lay": True})
    assert device.screen["pass_to"] == 1
    device.send("uncover", seat=1)
    device.send("lay", seat=1, terms=[4, 6])
    device.wait(10)
    lays = [(entry["fact"]["move"]["seat"], entry["by"]) for entry in device.journal if "move" in entry["fact"]]
    assert lays == [(1, "person"), (0, "automatic")]


def test_open_hands_need_no_cover_and_show_an_onlooker_the_hands_and_the_hint_but_not_the_stock():
    device = seated_at([[1, 7], [2, 4]], [5, 3], bots=[None], open_hands=True)
    hint(device, 7)
    onlooker = device.room.state.table.screen(())
    assert (onlooker.hands, onlooker.table.seat, onlooker.task) == (((1, 7), (2, 4)), None, "wait")
    assert (onlooker.hint.terms, onlooker.hint.answer) == ((7,), None)
    other_stock = seated_at([[1, 7], [2, 4]], [3, 5], bots=[None], open_hands=True)
    hint(other_stock, 7)
    assert other_stock.screen == device.screen

    assert device.send("ask", seat=0, whom=1, value=3) is None
    screen = device.screen
    assert (screen["task"], screen["table"]["seat"], screen["hands"]) == ("ask", 1, [[1, 5, 7], [2, 4]])


def test_closed_hands_are_shown_only_at_the_end():
    device = Device(go_fish(None, "steady", together=True))
    assert {(view["over"], view["screen"]["hands"] is not None) for view in device.steps()} == {
        (False, False),
        (True, True),
    }


def test_no_kind_way_to_play_changes_the_deal():
    kind = go_fish(None, "matching", together=True, open_hands=True, auto_lay=True, rung=3)
    kind["players"][0]["help"] = {"ten_frames": True, "aim_first": True}
    assert Device(kind).journal[1]["fact"] == Device(go_fish(None, "sharp")).journal[1]["fact"]


WIN, LOSS, TIE = [[3, 7], [1]], [[1], [3, 7]], [[4, 6], [3, 7]]


@pytest.mark.parametrize(
    ("hands", "options", "rung"),
    [
        (WIN, {"rung": 1}, 2),
        (LOSS, {"rung": 2}, 1),
        (TIE, {"rung": 2}, 2),
        (LOSS, {"rung": 0}, 0),
        (WIN, {"rung": len(RUNGS) - 1}, len(RUNGS) - 1),
        (WIN, {"rung": 1, "together": True}, 1),
    ],
)
def test_the_matching_bot_follows_the_last_result(hands, options, rung):
    device = seated_at(hands, bots=["matching"], **options)
    assert device.screen["rung"] is None
    assert device.play()["screen"]["rung"] == rung
    device.send("again")
    assert device.reopened().room.state.table.rung == rung


def test_a_game_that_is_ended_early_does_not_move_the_matching_bot():
    device = seated_at([[3, 7, 2], [1]], [8], bots=["matching"], rung=1)
    device.send("lay", seat=0, terms=[3, 7])
    device.send("finish")
    assert device.screen["rung"] == 1


@pytest.mark.parametrize("rung", [0, 2, 4])
def test_the_matching_bot_plays_as_the_level_of_its_rung(rung):
    devices = Device(go_fish(None, "matching", rung=rung)), Device(go_fish(None, RUNGS[rung]))
    for device in devices:
        device.play()
    assert devices[0].room.record() == devices[1].room.record()


def test_at_the_top_rung_the_matching_bot_is_the_expert_and_thinks_elsewhere():
    device = seated_at([[1, 2], [4, 5]], [3, 6, 9], bots=["matching"], rung=len(RUNGS) - 1)
    device.send("ask", seat=0, whom=1, value=9)
    assert device.room.state.table.bot_job(60_000, 1000, device.rng).level == "expert"
    assert device.play()["over"]


def test_a_two_digit_deck_of_ones_own_has_zeros():
    table = Device(go_fish(sums="two-digit", target=30, deck={"highest": 5, "copies": 3})).screen["table"]
    assert (table["rules"], table["deck"]) == (
        {"target": 30, "max_set": 4, "sums": "two-digit"},
        sorted([*range(6)] * 3),
    )
