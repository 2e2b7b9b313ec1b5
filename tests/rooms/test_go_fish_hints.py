"""Aims and hints."""

from dataclasses import replace
from random import Random

import pytest

from swapfish.games.gofish.commands import WantHint
from swapfish.gofish.levels import LEVELS
from tests.rooms.dealt_hands import hint, seated_at, shown
from tests.rooms.playing import Device, go_fish
from tests.rooms.test_secrecy import other_pond


def test_a_hint_for_a_lay_lights_a_card_then_shows_the_gap_and_only_then_answers():
    device = seated_at([[2, 4, 9, 14], [3]], [5], preset="rook")
    assert [hint(device) for _ in range(3)] == [(1, [9], None), (2, [9, 4], None), (3, [9, 4], 2)]
    assert device.send("hint", seat=0) == "no-more-hints"
    assert shown(device.reopened()) == (3, [9, 4], 2)
    assert device.send("lay", seat=0, terms=[9, 4, 2]) is None
    assert (shown(device), device.screen["table"]["outcome"]["scores"]) == (None, [1, 0])


def test_a_hint_for_an_ask_is_about_a_card_that_is_still_to_be_had():
    device = seated_at([[1, 7], [3, 5]], [5])
    assert [hint(device) for _ in range(3)] == [(1, [7], None), (2, [7], None), (3, [7], 3)]


def test_a_hint_follows_the_aim_that_the_child_has_chosen():
    device = seated_at([[1, 7], [3, 3]], [9])
    assert hint(device) == (1, [7], None)
    assert [hint(device, 1), hint(device, 1)] == [(2, [1], None), (3, [1], 9)]


@pytest.mark.parametrize(
    ("held", "missing", "strategy"),
    [
        (3, 2, "count-on"),
        (9, 2, "count-on"),
        (1, 8, "count-back"),
        (7, 7, "double"),
        (3, 4, "near-double"),
        (8, 7, "near-double"),
        (9, 4, "make-ten"),
        (9, 8, "make-ten"),
        (5, 8, "make-ten"),
        (7, 3, None),
        (10, 6, None),
    ],
)
def test_a_hint_teaches_the_strategy_that_suits_its_fact_from_the_second_step(held, missing, strategy):
    device, seen = seated_at([[held], [missing]], [missing], preset=f"pairs-to-{held + missing}"), []
    for _ in range(3):
        hint(device)
        seen.append((device.screen["hint"]["strategy"], device.screen["hint"]["answer"]))
    assert seen == [(None, None), (strategy, None), (strategy, missing)]


def test_where_no_one_card_makes_a_set_the_hint_is_a_card_to_collect():
    assert hint(seated_at([[7], [4], [4]], preset="rook")) == (3, [], 4)


def test_a_two_digit_hint_keeps_numbers_whole_and_can_subtract():
    device = seated_at([[5, 8, 9, 1], [2]], [2], preset="two-digit")
    steps = [hint(device) for _ in range(3)]
    (_, [lit], _), (_, terms, answer) = steps[0], steps[2]
    assert (lit > 50, answer < 0, sum(terms) + answer) == (True, True, 50)


@pytest.mark.parametrize(
    ("hands", "wrong"),
    [
        ([[1, 3, 7], [2]], {"kind": "lay", "terms": [1, 3]}),
        ([[1, 7], [3]], {"kind": "ask", "whom": 1, "value": 1, "aim": [7]}),
    ],
    ids=["lay", "ask"],
)
def test_each_second_wrong_try_brings_the_next_step_and_costs_nothing(hands, wrong):
    device, steps = seated_at(hands, [9]), []
    table = device.screen["table"]
    for _ in range(8):
        assert device.send(**wrong, seat=0) == "wrong-sum"
        device.wait(1)
        steps.append(shown(device) and shown(device)[0])
    assert steps == ([None, 1, 1, 2, 2, 3, 3, 3] if wrong["kind"] == "lay" else [None, 2, 2, 3, 3, 3, 3, 3])
    assert device.screen["table"] == table


def test_no_hint_comes_with_time_or_to_a_child_who_has_none():
    device = seated_at([[1, 3, 7], [2]], [9])
    device.wait(60)
    assert shown(device) is None
    device = seated_at([[1, 3, 7], [2]], [9], helps={"hints": False})
    assert [device.send("lay", seat=0, terms=[1, 3]) for _ in range(3)] == ["wrong-sum"] * 3
    device.wait(2)
    assert (device.send("hint", seat=0), shown(device)) == ("no-hints", None)


def test_an_ask_that_misses_its_aim_is_still_legal_without_it():
    device = seated_at([[1, 7], [4, 5]], [3])
    assert device.send("ask", seat=0, whom=1, value=4, aim=[7]) == "wrong-sum"
    assert device.send("ask", seat=0, whom=1, value=4) is None
    assert device.screen["table"]["hand"] == [1, 4, 7]


@pytest.mark.parametrize(
    ("aim", "refusal"), [([5], "not-held"), ([1, 4], "too-many-cards"), ([4, 7], None), ([40], None)]
)
def test_an_aim_must_be_in_the_hand_but_one_that_nothing_completes_is_ignored(aim, refusal):
    device = seated_at([[1, 4, 7], [5, 8]], [3, 9])
    assert device.send("ask", seat=0, whom=1, value=5, aim=aim) == refusal
    assert not any("aim" in entry["fact"].get("move", {}) for entry in device.journal)


def test_an_aim_past_the_target_asks_for_a_card_to_subtract():
    device = seated_at([[9, 8], [2, 3]], [1], preset="plus-minus")
    assert device.send("ask", seat=0, whom=1, value=3, aim=[9, 8]) == "wrong-sum"
    assert device.send("ask", seat=0, whom=1, value=2, aim=[9, 8]) is None


def following_hints(device):
    """Plays as the hints say, to the end. Yields the table before each of the child's moves."""
    for _ in range(3000):
        view = device.view
        if view["over"]:
            return
        if view["screen"]["task"] == "wait":
            device.wait(3)
            continue
        yield device.room.state.table
        _, terms, answer = next(given for given in (hint(device) for _ in range(3)) if given[2] is not None)
        assert not terms or (terms[0] > 0 and sum(terms) > 0)
        if view["screen"]["task"] == "lay":
            assert device.send("lay", seat=0, terms=[*terms, answer]) is None
        else:
            whom = device.rng.choice(view["screen"]["askable"])
            assert device.send("ask", seat=0, whom=whom, value=abs(answer), aim=terms) is None
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("level", LEVELS)
def test_a_child_who_only_follows_hints_finishes_every_level(level):
    device = Device(go_fish(None, "steady", preset=level))
    assert len([*following_hints(device)]) > 5
    assert device.screen["table"]["sets"][0]


@pytest.mark.parametrize("level", ["rook", "two-digit"])
def test_a_hint_owes_nothing_to_hidden_cards_and_is_shown_to_nobody_else(level):
    rng, differed = Random(0), 0
    for table in following_hints(Device(go_fish(None, "steady", "steady", preset=level))):
        other = replace(table, game=other_pond(table.game, 0, rng))
        differed += other.game != table.game
        fact = table.fact_for(WantHint(0), (0,))
        assert fact == other.fact_for(WantHint(0), (0,))
        for held in (), (1,), (1, 2):
            assert table.apply(fact, 0).screen(held) == table.screen(held)
    assert differed > 5
