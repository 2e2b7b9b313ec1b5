"""What holds in every game, checked over seeded games of random moves."""

import copy
import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from swapfish import Refused
from swapfish.gofish import PRESETS, Ask, Game, Lay, Skip, deal, find_set
from swapfish.records import Record
from tests.gofish.tables import every_set

pytestmark = pytest.mark.parametrize("seed", range(20))


def legal_move(game, rng):
    if game.must_lay:
        seat = rng.choice(game.must_lay)
        return Lay(seat, rng.choice(sorted(every_set(game.hands[seat], game.rules))))
    view = game.view(game.turn)
    return Skip(game.turn) if rng.random() < 0.05 else Ask(game.turn, rng.choice(view.askable), rng.choice(view.values))


def steps(seed):
    """Each position with the move that is made from it."""
    rng = Random(seed)
    game = deal(list(PRESETS)[seed % 3], players=2 + seed % 4, max_set=(None, None, None, 2, 3)[seed % 5], seed=rng)
    while not game.outcome.over:
        move = legal_move(game, rng)
        yield game, move
        game = game.after(move)


def all_cards(game):
    return Counter(sum((*game.hands, *sum(game.sets, ())), game.stock))


def test_cards_are_conserved_and_the_position_follows_from_them(seed):
    for before, move in steps(seed):
        game = before.after(move)
        assert all_cards(game) == all_cards(before)
        assert game.must_lay == tuple(seat for seat, hand in enumerate(game.hands) if every_set(hand, game.rules))
        assert game.outcome.over == (not game.stock and not find_set(sum(game.hands, ()), game.rules))
        assert all(game.hands) or not game.stock
        assert game.outcome.over or game.hands[game.turn]


def test_a_refused_move_changes_nothing(seed):
    rng, refusals = Random(seed), 0
    for game, _ in islice(steps(seed), 40):
        before, seat = copy.deepcopy(game), rng.randrange(len(game.hands))
        for move in Ask(seat, rng.randint(-1, 5), 1), Lay(seat, game.hands[seat][:2]), Skip(seat):
            try:
                game.play(move)
            except Refused:
                refusals += 1
            assert game == before
    assert refusals


def test_a_record_replays_to_the_same_end(seed):
    games, moves = zip(*steps(seed), strict=True)
    record = Record.from_json(json.loads(json.dumps(Record(games[0], moves).to_json())))
    assert record.replay().game == games[-1].after(moves[-1])


def rearranged(game, viewer, rng):
    """The same table, with the cards that the viewer cannot see dealt again."""
    hidden = [*game.stock, *(card for seat, hand in enumerate(game.hands) if seat != viewer for card in hand)]
    rng.shuffle(hidden)
    hands = [hand if seat == viewer else [hidden.pop() for _ in hand] for seat, hand in enumerate(game.hands)]
    fresh = Game.from_hands(game.rules, hands, hidden)
    return replace(game, hands=fresh.hands, stock=fresh.stock, must_lay=fresh.must_lay)


def answers_alike(game, other, move):
    """Whether the move shows the same cards to be held in both."""
    if isinstance(move, Lay):
        return Counter(move.terms) <= Counter(other.hands[move.seat])
    return isinstance(move, Skip) or (move.value in game.hands[move.whom]) == (move.value in other.hands[move.whom])


def test_rearranging_what_a_viewer_cannot_know_changes_nothing_for_them(seed):
    rng, compared = Random(seed), 0
    for game, move in steps(seed):
        for viewer in None, *range(len(game.hands)):
            other = rearranged(game, viewer, rng)
            if other != game and other.must_lay == game.must_lay:
                assert other.view(viewer) == game.view(viewer)
                if answers_alike(game, other, move):
                    assert other.play(move)[1] == game.play(move)[1]
                    compared += 1
    assert compared
