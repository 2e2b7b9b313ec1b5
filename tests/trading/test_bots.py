from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from swapfish import End
from swapfish.trading import BOTS, Answer, Confirm, Leave, Meet, Met, Want
from swapfish.trading.bots import USUAL_ROUNDS
from swapfish.trading.quick_planner import quick_planner
from swapfish.trading.situation import Situation
from tests.trading.classes import asking, class_with, full_class, lesson

# A jam is worth 6, and the rest 1.
GAME = class_with("egg egg ham pie | egg jam nut tea | ham nut pie tea", leftover="jam " * 5)


def says(level, game, seat, history=()):
    return {BOTS[level](game.view(seat), history, Random(seed)) for seed in range(20)}


@pytest.mark.parametrize(("level", "word"), [("collector", "egg"), ("scorer", "jam")])
def test_the_collector_wants_a_match_and_the_scorer_wants_points(level, word):
    assert says(level, GAME.after(Meet(0, 1)), 0) == {Want(0, word)}


@pytest.mark.parametrize(("level", "reply"), [("collector", "ok"), ("scorer", "no-thanks")])
def test_only_the_collector_gives_a_dear_card_for_a_cheap_match(level, reply):
    assert says(level, GAME.after(Meet(1, 0), *asking(1, "egg"), Want(0, "jam")), 1) == {Answer(1, reply)}


@pytest.mark.parametrize(("level", "reply"), [("collector", "no-thanks"), ("scorer", "ok")])
def test_only_the_scorer_breaks_a_pair_for_a_dear_card(level, reply):
    assert says(level, GAME.after(Meet(0, 1), *asking(0, "jam"), Want(1, "egg")), 0) == {Answer(0, reply)}


@pytest.mark.parametrize("level", BOTS)
class TestEveryBot:
    def test_says_when_it_lacks_a_card(self, level):
        assert says(level, GAME.after(Meet(0, 2), Want(0, "egg")), 2) == {Answer(2, "dont-have")}

    def test_does_an_even_swap_as_a_favor_but_never_seeks_one(self, level):
        assert says(level, GAME.after(Meet(1, 0), *asking(1, "ham"), *asking(0, "nut")), 0) == {Confirm(0)}
        assert says(level, GAME.after(Meet(0, 1), *asking(0, "nut"), Want(1, "ham")), 0) == {Answer(0, "no-thanks")}

    @pytest.mark.parametrize("seed", range(10))
    def test_never_takes_back_an_ok_from_a_child_with_a_card_to_give(self, level, seed):
        game, rng = (
            class_with("egg egg egg ham | egg jam nut pie", leftover="tea fig yam").after(Meet(0, 1), Want(0, "egg")),
            Random(seed),
        )
        while talk := game.conversation(0):
            if talk.question and talk.question.seat == 1:
                game = game.after(Answer(0, "ok" if talk.question.word == "ham" else "dont-have"))
            else:
                game = game.after(BOTS[level](game.view(1), (), rng) or Confirm(0))
        assert game.hands[0] == ("egg",) * 4

    def test_walks_away_after_three_fruitless_requests(self, level):
        game = class_with("egg ham nut pie | fig fig fig fig", leftover="jam jam tea tea yam yam").after(Meet(0, 1))
        for _ in range(3):
            game = game.after(
                BOTS[level](game.view(0), (), Random(0)), Answer(1, "no-thanks"), Want(1, "jam"), Answer(0, "dont-have")
            )
        assert says(level, game, 0) == {Leave(0)}

    def test_does_not_give_back_the_word_that_it_is_getting(self, level):
        talk = Meet(1, 0), Want(1, "tea"), Answer(0, "dont-have"), *asking(0, "egg"), Want(1, "egg")
        assert says(level, GAME.after(*talk), 0) == {Answer(0, "no-thanks")}
        talk = Meet(0, 1), Want(0, "pie"), Answer(1, "dont-have"), *asking(1, "egg"), Want(0, "egg")
        assert says(level, GAME.after(*talk), 1) == {Answer(1, "no-thanks")}

    def test_goes_to_someone_new(self, level):
        assert says(level, GAME, 0, [Met(0, 1)]) == {Meet(0, 2)}

    def test_rests_with_four_alike_and_after_the_bell(self, level):
        assert says(level, class_with("egg egg egg egg | ham jam nut pie"), 0) == {None}
        assert says(level, GAME.after(End()), 0) == {None}


def prospects(game):
    situation = Situation(game.values, game.rules, len(game.hands), USUAL_ROUNDS)
    return [round(10 * quick_planner(hand, situation)) for hand in game.hands]


def matches(game):
    return [sum(count**2 for count in Counter(hand).values()) for hand in game.hands]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("level", "worth"), [("collector", matches), ("scorer", lambda game: game.outcome.scores), ("planner", prospects)]
)
def test_a_class_of_bots_trades_legally_and_nobody_loses_by_their_own_measure(level, worth, seed):
    steps = list(lesson(seed, [level]))
    for game, move in steps:
        assert all(now >= before for now, before in zip(worth(game.after(move)), worth(game), strict=True))
    assert sum(worth(steps[-1][0])) > sum(worth(steps[0][0]))


@pytest.mark.parametrize(("rounds_left", "reply"), [(20, "ok"), (0, "no-thanks")])
def test_the_planner_pays_a_point_for_a_pair_only_while_there_is_time(rounds_left, reply):
    game = full_class("egg ham jam tea | tea fig nut yam").after(Meet(0, 1), *asking(0, "tea"), Want(1, "ham"))
    view = replace(game.view(0), rounds_left=rounds_left)
    assert BOTS["planner"](view, (), Random(0)) == Answer(0, reply)
