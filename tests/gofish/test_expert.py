"""The small search of `expert`."""

from collections import Counter
from random import Random

import pytest

from swapfish import End
from swapfish.gofish import BOTS, Ask, Lay, deal, find_set, play_out
from swapfish.gofish.bots import move_of
from swapfish.gofish.bots.budget import EFFORT
from swapfish.gofish.bots.expert import Search
from swapfish.gofish.bots.guesses import sample_deals
from swapfish.gofish.rules import stacks
from swapfish.gofish.sums import holds_set
from tests.gofish.tables import table

FILLER = "14 13 12 " * 4


def positions(game, moves):
    """Each position in which someone is to ask, with its history."""
    history = ()
    for move in moves:
        game, events = game.play(move)
        history += events
        if game.turn is not None and not game.must_lay:
            yield game, history


def sampled(game, history):
    search = Search(game.view(game.turn), history)
    return search, sample_deals(search.view, history, search.notes, search.budgeted, Random(0))


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        ({"preset": "standard"}, "expert expert gentle"),
        ({"preset": "pairs-to-5"}, "expert expert"),
        ({"preset": "plus-minus-10"}, "expert expert"),
        ({"preset": "plus-minus-10"}, "expert steady sharp gentle expert"),
        ({"preset": "two-digit"}, "expert expert expert"),
        ({"preset": "two-digit", "max_set": 6, "target": 100}, "steady expert"),
        ({"deck": stacks(4, 5), "target": 40}, "expert expert gentle"),
    ],
)
def test_a_table_with_expert_reaches_the_rules_own_end(rules, bots):
    end, moves = play_out(deal(players=len(bots.split()), seed=1, **rules), bots.split(), seed=1)
    assert End() not in moves
    assert (end.stock, find_set(sum(end.hands, ()), end.rules)) == ((), None)


@pytest.mark.parametrize(("stock", "terms"), [("11 ", [9, 5, 1]), ("10 ", [9, 4, 2])])
def test_it_lays_the_set_that_leaves_a_hand_for_the_cards_still_about(stock, terms):
    assert move_of(BOTS["expert"], table("9 5 4 2 1 | 12", stock * 8), 0, (), Random(0)) == Lay(0, terms)


def test_it_lays_two_sets_rather_than_one():
    assert play_out(table("9 6 7 4 4 2 | 14"), ["expert", "gentle"])[0].outcome.scores == (2, 0)


def test_whoever_asks_for_a_9_mostly_holds_a_6_in_its_samples():
    *_, last = positions(table("6 | 14", FILLER + "9 1 2 3 4 5"), [Ask(0, 1, 9)])
    deals = sampled(*last)[1]
    assert 0.5 < sum(6 in each[0] for each in deals) / len(deals) < 1


@pytest.mark.parametrize("preset", ["rook", "pairs-to-10", "plus-minus", "two-digit"])
def test_every_sampled_deal_could_be_the_true_one(preset):
    start, checked = deal(preset, players=3, seed=2), 0
    for game, history in list(positions(start, play_out(start, ["sharp"] * 3, seed=2)[1]))[::5]:
        search, deals = sampled(game, history)
        for hands in deals[:20]:
            checked += 1
            assert Counter(sum(hands.values(), ())) <= search.view.unseen
            for seat, hand in hands.items():
                assert (len(hand), holds_set(hand, game.rules)) == (len(game.hands[seat]), False)
                assert not any(
                    all(card in slot for slot in search.notes[seat].ruled_out)
                    for card in hand[len(search.notes[seat].known) :]
                )
    assert checked >= 100


@pytest.mark.parametrize(
    "rules", [{"deck": stacks(20, 6), "max_set": 6}, {"deck": stacks(30, 3), "sums": "plus-minus", "max_set": 6}]
)
def test_hard_house_rules_use_up_its_effort_and_little_more(rules):
    start, left = deal(players=4, target=100, seed=1, **rules), []
    for game, history in list(positions(start, play_out(start, ["steady"] * 4, seed=1)[1]))[:60:6]:
        search, deals = sampled(game, history)
        if deals:
            search.best_plan(deals)
        left.append(search.budgeted.effort)
    assert -EFFORT / 4 < min(left) < EFFORT / 4
