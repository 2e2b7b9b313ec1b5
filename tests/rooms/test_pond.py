"""Go Fish on a shared device."""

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
