from collections import Counter
from itertools import permutations
from random import Random

import pytest

from swapfish import End
from swapfish.gofish import BOTS, PRESETS, Ask, Lay, Skip, bots, deal, find_set, play_out
from swapfish.gofish.bots.memory import recall
from tests.core.refusals import bad_input
from tests.gofish.tables import QUICK, table

# Cards in the stock that make no set with those in these tests, so that a guess is a guess.
FILLER = "14 13 12 " * 4


def asks(level, game, *moves, times=200):
    """What the bot asks for after these moves, over many draws of its generator."""
    history = ()
    for move in moves:
        game, events = game.play(move)
        history += events
    return Counter(BOTS[level](game.view(game.turn), history, Random(seed)) for seed in range(times))


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("hands", sorted({" | ".join(order) for order in permutations("744")}))
def test_every_level_gets_out_of_7_4_4(level, hands):
    for seed in range(20):
        end, moves = play_out(table(hands), [level] * 3, seed=seed)
        assert sum(end.outcome.scores) == 1
        assert len(moves) < 60


@pytest.mark.parametrize("seed", range(60))
def test_any_table_reaches_the_rules_own_end_by_legal_moves(seed):
    rng = Random(seed)
    levels = rng.choices(QUICK, k=rng.randint(2, 5))
    target, max_set = rng.choice([(None, None), (None, 2), (None, 3), (21, None), (50, None)])
    game = deal(rng.choice(list(PRESETS)), players=len(levels), target=target, max_set=max_set, seed=rng)
    end, moves = play_out(game, levels, seed=rng)
    assert game.after(*moves) == end
    assert End() not in moves
    assert {move.value for move in moves if isinstance(move, Ask)} <= set(game.view(None).deck)
    assert (end.stock, find_set(sum(end.hands, ()), end.rules)) == ((), None)


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_a_last_set_of_nearly_the_whole_deck_comes_together(level):
    end, moves = play_out(deal("rook", players=5, target=400, seed=1), [level] * 5, seed=1)
    assert sum(end.outcome.scores) == 1
    assert len(moves) < 1_000


def test_a_bot_of_ones_own_that_never_finishes_is_stopped(monkeypatch):
    monkeypatch.setattr(bots, "MOST_MOVES", 50)
    with bad_input("stuck", "did not finish in 50 moves"):
        play_out(table("7 | 8"), [lambda view, history, rng: (view.askable[0], 1)] * 2)


def test_a_bot_lays_the_most_sets():
    _, moves = play_out(table("9 6 7 4 4 2 | 14"), ["gentle", "gentle"], seed=1)
    assert moves == (Lay(0, [9, 6]), Lay(0, [7, 4, 4]))


def test_steady_asks_anyone_for_any_card_that_completes_a_set():
    assert set(asks("steady", table("4 9 | 2 | 6", "11 " + FILLER))) == {(w, v) for w in (1, 2) for v in (2, 6, 11)}


def test_gentle_often_asks_for_a_card_that_does_not_help_but_not_always():
    made = asks("gentle", table("9 | 6 7 8", FILLER).after(Lay(1, [7, 8])))
    assert 50 < made[1, 6] < 110
    assert {value for _, value in made} == {6, 12, 13, 14}


def test_gentle_hardly_tries_unless_it_is_last():
    assert 0 < asks("gentle", table("9 | 6", FILLER))[1, 6] < 25


def test_a_bot_may_answer_with_the_move_itself():
    _, moves = play_out(table("9 | 6"), [lambda view, history, rng: Ask(view.seat, 1, 6), "steady"])
    assert moves == (Ask(0, 1, 6), Lay(0, [9, 6]))


def test_sharp_remembers_a_catch_and_steady_does_not():
    game, seen = table("14 | 6 13 | 9", FILLER), (Ask(0, 1, 6), Ask(0, 1, 1), Ask(1, 0, 1))
    assert set(asks("sharp", game, *seen)) == {(0, 6)}
    assert set(asks("steady", game, *seen)) == {(0, 6), (1, 6)}


def test_sharp_remembers_a_miss():
    game = table("14 | 13 | 9 | 6", "14 13 12 6 6 6")
    assert (1, 6) in asks("sharp", game, Skip(0), Skip(1))
    assert (1, 6) not in asks("sharp", game, Ask(0, 1, 6), Skip(1))


@pytest.mark.parametrize("holder", [0, 1])
def test_sharp_reasons_that_whoever_asks_for_a_9_holds_a_6(holder):
    game = table("6 | 14 | 9" if holder == 0 else "14 | 6 | 9", FILLER + "9 1")
    wants = (9, 1) if holder == 0 else (1, 9)
    assert set(asks("sharp", game, Ask(0, 1, wants[0]), Ask(1, 0, wants[1]))) == {(holder, 6)}


def test_sharp_makes_a_two_step_catch():
    game = table("14 | 14 | 9 12 14 | 2 14 | 4", "14 " * 20)
    seen = (Ask(0, 2, 9), Ask(0, 2, 12), Skip(0), Ask(1, 3, 2), Skip(1), Skip(2), Skip(3))
    # The 12 is just as sure a catch, but leads nowhere.
    assert set(asks("sharp", game, *seen)) == {(0, 9), (1, 2)}
    assert set(asks("sharp", game, *seen, Ask(4, 0, 9))) == {(1, 2)}


def could_be(hidden, ruled_out):
    """Whether the cards can take one slot each, none in a slot that rules it out."""
    if not hidden:
        return not ruled_out
    rests = (ruled_out[:n] + ruled_out[n + 1 :] for n, slot in enumerate(ruled_out) if hidden[0] not in slot)
    return any(could_be(hidden[1:], rest) for rest in rests)


@pytest.mark.parametrize("seed", range(12))
def test_the_notes_of_sharp_never_rule_out_a_true_card(seed):
    levels = Random(seed).choices(QUICK, k=2 + seed % 4)
    game = deal(list(PRESETS)[seed % 3], players=len(levels), max_set=2 if seed > 7 else None, seed=seed)
    history = ()
    for move in play_out(game, levels, seed=seed)[1]:
        game, events = game.play(move)
        history += events
        for hand, notes in zip(game.hands, recall(game.view(None), history), strict=True):
            assert Counter(notes.known) <= Counter(hand)
            assert could_be(list((Counter(hand) - Counter(notes.known)).elements()), notes.ruled_out)
