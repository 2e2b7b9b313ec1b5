"""A table that waits for a child's hand, hurries its bots, and teaches a first game."""

from random import Random
from unittest.mock import patch

import pytest

from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.teaching import FADING
from swapfish.games.gofish.timing import beats_for
from swapfish.gofish import Game, Rules
from tests.rooms.classroom.school import School, fishing
from tests.rooms.dealt_hands import seated_at
from tests.rooms.playing import Device, go_fish, next_command


def ask(device, value, *, seat=0, whom=1, **fields):
    assert device.send("ask", seat=seat, whom=whom, value=value, **{"hands_on": True} | fields) is None


def seen(device):
    screen = device.screen
    return screen["task"], screen["table"]["hand"], [event["kind"] for event in screen["events"]]


def by_hand(view, choose):
    """The next command of a child whose client pauses. `choose` gives the value to ask for, from the screen."""
    screen = view["screen"]
    if screen["task"] in ("fish", "answer"):
        return {"kind": "proceed", "seat": screen["table"]["seat"]}
    command = next_command(view, Random(0))
    return command | {"value": choose(screen), "hands_on": True} if screen["task"] == "ask" else command


def playing(device, choose):
    """Yields each view at which the child has something to do."""
    while not (view := device.view)["over"]:
        if command := by_hand(view, choose):
            yield view
            assert device.send(**command) is None
        else:
            device.wait(1)


def test_the_card_stays_in_the_pond_and_the_bots_keep_still_until_the_child_fishes():
    device = seated_at([[1, 2], [7]], [3, 5, 6, 9])
    ask(device, 9)
    device.wait(60)
    for each in device, device.reopened():
        assert seen(each) == ("fish", [1, 2], ["asked"])
        assert each.screen["table"]["stock_size"] == 4
    assert device.send("proceed", seat=0) is None
    assert seen(device) == ("wait", [1, 2, 3], ["asked", "drew"])
    assert device.send("proceed", seat=0) == "not-your-turn"

    device.wait(60)
    assert seen(device) == ("answer", [1, 2, 3], ["asked", "drew"])
    assert device.screen["pause"] == {"action": "answer", "seat": 0, "asker": 1, "whom": 0, "value": 3}
    device.send("proceed", seat=0)
    assert seen(device) == ("wait", [1, 2], ["asked", "drew", "asked"])


def test_a_program_that_does_not_ask_for_pauses_meets_none():
    device = Device(go_fish(None, "gentle", preset="pairs-to-5"))
    assert {view["screen"]["task"] for view in device.steps()} == {"ask", "lay", "wait"}


def test_a_question_does_not_give_its_answer_away():
    screens = []
    for hand, stock in ([9, 5], [4, 3]), ([4, 5], [9, 3]):
        device = seated_at([[2, 2], hand], stock, bots=[None])
        device.send("uncover", seat=0)
        ask(device, 9)
        screens.append(device.screen)
    assert screens[0] == screens[1]
    assert (screens[0]["task"], screens[0]["pass_to"], screens[0]["pause"]["seat"]) == ("wait", None, 1)


def test_finishing_in_a_pause_shows_all_that_happened():
    device = seated_at([[1, 2], [7]], [3, 9])
    ask(device, 9)
    device.send("finish")
    assert (seen(device)[1:], device.screen["pause"]) == (([1, 2, 3], ["asked", "drew", "ended"]), None)


def test_the_luckiest_run_of_a_bot_is_over_within_eight_seconds():
    pairs = [1, 9, 2, 8, 3, 7, 4, 6] * 2
    device = seated_at([[5], pairs[:6]], [*pairs[6:], 1, 1, 5])
    began = device.now
    while device.screen["task"] == "wait":
        device.now += 100
        device.room.tick(device.now)
    assert len(device.screen["table"]["sets"][1]) == 8
    assert device.now - began < 8000 < 1000 * beats_for(device.room.state.table.history)


@pytest.mark.parametrize("classmates", [1, 0])
def test_an_idle_pupil_keeps_only_bots_waiting_and_can_be_skipped(classmates):
    game = Game.from_hands(Rules(10, 2), [[1, 2], [7]], [3, 5, 6, 9])
    school = School(fishing("pairs-to-10", table_size=2), 1 + classmates)
    with patch.object(GoFishSetup, "deal", return_value=game):
        school.teacher.does("deal")
    pupil = school.pupils[0]
    ask(pupil, 9)
    if classmates:
        assert (seen(pupil)[0], seen(school.pupils[1])[0]) == ("wait", "answer")
        school.wait(9)
        assert seen(pupil)[0] == "fish"
        school.wait(11)
    else:
        school.wait(60)
        assert (seen(pupil)[0], school.teacher.view["tables"][0]["stuck"]) == ("fish", True)
        assert school.attend(pupil, "skip") is None
    assert seen(pupil) == ("wait", [1, 2, 3], ["asked", "drew"])


def test_help_changes_in_mid_game_and_lasts_into_the_next():
    device = seated_at([[1, 2], [7]], [3], helps={"hints": False})
    assert device.send("hint", seat=0) == "no-hints"
    assert device.send("change-help", seat=0, help={"ten_frames": True}) is None
    assert device.send("hint", seat=0) is None
    assert device.send("change-help", seat=1, help={}) == "not-your-seat"
    device.send("finish")
    device.send("again")
    assert device.reopened().view["seats"][0]["help"]["ten_frames"] is True


@pytest.mark.parametrize("seed", range(25))
def test_a_first_game_is_taught_from_any_deal_and_the_guide_fades(seed):
    device, supports = Device(go_fish(None, "gentle", preset="pairs-to-5", taught=True), seed=seed), []
    untaught = Device(go_fish(None, "gentle", preset="pairs-to-5"), seed=seed)
    assert device.room.state.table.deal == untaught.room.state.table.deal

    for view in playing(device, lambda screen: 5 - device.rng.choice(screen["table"]["hand"])):
        screen = view["screen"]
        guide, hand = screen["guide"], screen["table"]["hand"]
        assert set(guide["cards"] if guide else ()) <= set(hand)
        if screen["task"] == "ask":
            supports.append(guide and guide["support"])
        if screen["task"] == "lay" and not screen["table"]["sets"][0]:
            assert sum(guide["cards"]) == 5
    assert supports == [*FADING, *[None] * len(supports)][: len(supports)]
    moves = [entry["fact"].get("move", {}) for entry in device.journal if entry["by"] == "person"]
    assert [move.get("taught", False) for move in moves if "hands_on" in move] == list(map(bool, supports))
    device.send("again")
    assert next(playing(device, lambda screen: 1))["screen"]["guide"] is None


def test_counting_comes_back_for_a_child_who_asks_for_what_she_holds():
    device = Device(go_fish(None, "gentle", preset="pairs-to-5", taught=True))
    views = playing(device, lambda screen: screen["table"]["hand"][0])
    supports = [view["screen"]["guide"]["support"] for view in views if view["screen"]["task"] == "ask"]
    assert len(supports) > len(FADING)
    assert supports == ["show", *["count"] * (len(supports) - 1)]
