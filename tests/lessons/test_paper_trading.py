from collections import Counter
from random import Random

import pytest

from swapfish import trading
from swapfish.core.errors import BadInput
from tests.lessons.teaching import words


def in_play(view):
    return {each["word"] for each in view["market"]["in_play"]}


def test_whole_words_go_out_until_about_ten_cards_are_left_and_the_next_class_moves_few(teacher):
    before = in_play(teacher.switch(35, words=words(24)))
    for pupils in range(34, 7, -1):
        view = teacher.settle(pupils=pupils)
        market = view["market"]
        assert market["spare"] == 8 * len(in_play(view)) - 4 * pupils
        assert market["spare"] in (8, 12)
        assert len(market["taken_out"]) + len(in_play(view)) == 24
        assert in_play(view) <= before
        assert len(before - in_play(view)) <= 1
        before = in_play(view)


@pytest.mark.parametrize("seed", range(5))
def test_uneven_stacks_are_played_whole_and_missing_words_never(teacher, seed):
    rng = Random(seed)
    deck = [each | {"copies": rng.choice((2, 4, 4, 8))} for each in words(45)]
    teacher.switch(30, words=deck)
    market = teacher.settle(missing=["w0", "w1"], seed=seed)["market"]
    assert {each["word"]: each["copies"] for each in market["in_play"] + market["taken_out"]} == {
        each["word"]: each["copies"] for each in deck[2:]
    }
    assert 6 <= sum(each["copies"] for each in market["in_play"]) - 120 <= 14


def test_a_deck_too_small_says_what_would_mend_it_and_can_be_mended(teacher):
    view = teacher.switch(35, words=words(8), copies=4)
    assert view["problem"]["code"] == "too-few-cards"
    assert "35 pupils need 140 cards, but the deck has 32" in view["problem"]["message"]
    assert teacher.settle(pupils=6)["problem"] is None
    assert teacher.settle(pupils=8)["market"]["few_spare"]
    assert teacher.settle(missing=[each["word"] for each in words(8)])["problem"]["code"] == "no-words"


def test_values_and_checked_hands_agree_with_a_game_of_the_same_cards(teacher):
    view = teacher.switch(12, words=words(20), hand=5, multipliers=[{"alike": 3, "factor": 3}])
    game = trading.deal(sorted(in_play(view)), 12, hand=5, multipliers={3: 3}, seed=1)
    for word, count in Counter(game.leftover).items():
        teacher.do("leftover", word=word, count=count)
        view = teacher.do("leftover", word=word, count=count)
    assert view["market"]["values"] == game.values
    assert view["market"]["balanced"]
    assert [teacher.ask("paper-hand", hand=list(hand))["score"] for hand in game.hands] == list(game.outcome.scores)
    dear, other = max(game.values, key=game.values.get), min(game.values, key=game.values.get)
    assert teacher.ask("paper-hand", hand=[dear] * 3 + [other] * 2)["score"] == 3 * (
        3 * game.values[dear] + 2 * game.values[other]
    )


def test_leftovers_that_make_collecting_pointless_are_noticed(teacher):
    first, second, third, *_ = sorted(in_play(teacher.switch(17, words=words(10))))
    teacher.do("leftover", word=first, count=4)
    assert teacher.do("leftover", word=second, count=7)["market"]["balanced"]  # 16 beats 5 + 8 + 1 + 1
    assert not teacher.do("leftover", word=third, count=1)["market"]["balanced"]


def test_the_next_round_needs_only_its_leftovers_and_totals_add_up(teacher):
    today = in_play(teacher.switch(30, teams=3))
    teacher.do("leftover", word=min(today), count=2)
    teacher.do("clock", action="ring")
    teacher.score(0, 100, 120, 90)
    teacher.do("round", round=1)
    view = teacher.do("round", round=1)
    assert (in_play(view), view["market"]["leftover"], view["time"]["left"]) == (today, {}, 300_000)
    assert len(view["market"]["rounds"]) == 2
    assert [
        (each["scores"], each["total"], each["average"], each["place"]) for each in teacher.score(1, 50, 30, 1)
    ] == [
        ([100, 50], 150, None, 1),
        ([120, 30], 150, None, 1),
        ([90, 1], 91, None, 3),
    ]
    view = teacher.do("next-class")
    assert (in_play(view), view["market"]["standings"], len(view["market"]["rounds"])) == (today, [], 1)


def test_uneven_teams_are_ranked_by_average(teacher):
    teacher.switch(7, teams=2)
    assert [(each["total"], each["average"], each["place"]) for each in teacher.score(0, 40, 33)] == [
        (40, 10, 2),
        (33, 11, 1),
    ]


def test_a_setting_changed_by_mistake_and_back_loses_nothing(teacher):
    for word in in_play(teacher.switch(30, teams=2)):
        teacher.do("leftover", word=word, count=1)
    teacher.score(0, 5, 6)
    before = teacher.look()
    assert teacher.settle(pupils=3) != before
    teacher.settle(setup={"teams": 1})
    assert teacher.settle(pupils=30, setup={"teams": 2}) == before


def test_changes_after_the_bell_wait_for_the_next_round_and_a_late_pupils_team_stays_larger(teacher):
    teacher.switch(30, teams=2)
    teacher.do("score", round=0, team=1, score={"pupils": 16, "total": 9})
    assert [each["pupils"] for each in teacher.do("round", round=1)["market"]["rounds"][1]] == [15, 16]

    teacher.do("clock", action="start")
    teacher.now += 300_000
    standings = teacher.score(1, 5, 6)
    view = teacher.settle(minutes=7, setup={"teams": 3})
    assert (view["time"]["left"], view["market"]["standings"]) == (0, standings)
    view = teacher.do("round", round=2)
    assert (view["time"]["left"], [each["pupils"] for each in view["market"]["rounds"][2]]) == (420_000, [10] * 3)


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("leftover", {"word": "zebra", "count": 1}, "not one of today's words"),
        ("leftover", {"word": "w0", "count": 5}, "from 0 to 4"),
        ("score", {"round": 1, "team": 0, "score": {"pupils": 3, "total": 1}}, "round must be"),
        ("score", {"round": 0, "team": 2, "score": {"pupils": 3, "total": 1}}, "team must be"),
        ("score", {"round": 0, "team": 0, "score": {"pupils": 0, "total": 1}}, "pupils must be"),
        ("score", {"round": 0, "team": 0, "score": {"pupils": 3, "total": -1}}, "total must be"),
        ("round", {"round": 2}, "round must be"),
        ("lengthen", {"minutes": 0}, "minutes must be"),
        (
            "settle",
            {"settings": {"setup": {"kind": "go-fish", "players": [], "preset": "uno"}, "pupils": 9, "minutes": 5}},
            "for that game",
        ),
    ],
)
def test_a_bad_change_is_refused_with_its_cause_and_changes_nothing(teacher, kind, change, cause):
    before = teacher.switch(6, words=words(8), copies=4, teams=2)
    with pytest.raises(BadInput, match=cause):
        teacher.do(kind, **change)
    assert teacher.look() == before


@pytest.mark.parametrize(
    ("hand", "cause"), [(["w0"], "4 cards"), (["w0", "w1", "w2", "yak"], "yak"), (["w0"] * 4, "only 2 of 'w0'")]
)
def test_a_hand_that_nobody_could_hold_is_refused(teacher, hand, cause):
    teacher.switch(6, words=[*words(1, copies=2), *words(8, copies=4)[1:]])
    with pytest.raises(BadInput, match=cause):
        teacher.ask("paper-hand", hand=hand)
