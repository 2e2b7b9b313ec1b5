import pytest

from swapfish import End
from swapfish.trading import Answer, Meet, Want
from swapfish.trading.coach import Advice, Verdict, advise
from tests.trading.classes import asking, full_class, lesson


def offered(hand, gives, gets):
    game = full_class(f"{hand} | {gets} fig nut yam")
    return game.after(Meet(0, 1), *asking(0, gets), Want(1, gives))


@pytest.mark.parametrize(
    ("hand", "gives", "gets", "rounds", "good", "reason", "score"),
    [
        ("tea tea fig nut", "fig", "tea", 10, True, "bonus", 8),
        ("tea fig nut yam", "fig", "jam", 10, True, "points", 6),
        ("egg ham jam tea", "ham", "tea", 20, True, "match", 7),
        ("egg ham jam tea", "ham", "tea", 1, False, "too-late", 7),
        ("pie fig nut tea", "pie", "tea", 20, False, "costly", 4),
        ("tea tea tea fig", "tea", "egg", 10, False, "breaks", 5),
        ("jam fig nut yam", "jam", "tea", 10, False, "fewer", 4),
        ("egg fig nut yam", "fig", "tea", 10, False, "even", 5),
        ("tea tea fig fig", "tea", "nut", 20, True, "later", 4),
        ("egg egg ham jam", "jam", "jam", 20, False, "even", 9),
    ],
)
def test_a_proposed_swap_is_judged_with_its_reason(hand, gives, gets, rounds, good, reason, score):
    game = offered(hand, gives, gets)
    verdict = advise(game.view(0), rounds).proposed
    assert (verdict.gives, verdict.gets, verdict.good, verdict.reason) == ((gives,), (gets,), good, reason)
    assert verdict.score == score
    assert advise(game.after(Answer(0, "ok")).view(0), rounds).proposed == verdict


def test_it_suggests_the_fourth_of_a_kind():
    advice = advise(full_class("egg egg egg jam").view(0), 10)
    assert advice == Advice(18, Verdict(("jam",), ("egg",), True, "bonus", 32, 4), None)


def test_it_does_not_suggest_what_the_partner_lacks():
    game = full_class("egg egg egg fig | tea tea nut yam").after(Meet(0, 1), *asking(0, "egg", "dont-have"))
    assert advise(game.view(0), 10).suggested.gets != ("egg",)


def test_it_keeps_to_the_promises_made():
    game = full_class("egg egg fig tea | egg nut nut yam")
    owed = advise(game.after(Meet(1, 0), *asking(1, "tea")).view(0), 10).suggested
    owing = advise(game.after(Meet(0, 1), *asking(0, "egg")).view(0), 10).suggested
    assert (owed.gives, owed.gets, owing.gives, owing.gets) == (("tea",), ("egg",), ("fig",), ("egg",))


def test_it_has_nothing_to_suggest_for_four_alike_or_after_the_bell():
    game = full_class("egg egg egg egg | tea tea nut yam")
    assert advise(game.view(0), 10) == Advice(32, None, None)
    assert advise(game.after(End()).view(1), 10) == Advice(4, None, None)


@pytest.mark.parametrize("seed", range(4))
def test_at_every_step_of_a_lesson_a_suggestion_is_a_good_swap_of_cards_held(seed):
    suggestions = 0
    for game, move in lesson(seed, turns=150):
        if swap := advise(game.view(move.seat), seed * 5).suggested:
            suggestions += 1
            assert swap.good
            assert len(swap.gives) == len(swap.gets)
            assert all(swap.gives.count(card) <= game.hands[move.seat].count(card) for card in swap.gives)
    assert suggestions
