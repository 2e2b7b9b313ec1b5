"""What holds in every lesson, checked over seeded classes of bots."""

import copy
import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from swapfish import End, Refused
from swapfish.records import Record
from swapfish.trading import Answer, Confirm, Join, Meet, Swap, Want, late_hand
from tests.trading.classes import lesson

pytestmark = pytest.mark.parametrize("seed", range(8))


def test_cards_are_conserved_hands_stay_full_and_values_never_change(seed):
    for before, move in lesson(seed):
        game = before.after(move)
        assert Counter(sum(game.hands, ())) == Counter(sum(before.hands, ()))
        assert {len(hand) for hand in game.hands} == {game.rules.hand}
        assert (game.leftover, game.values) == (before.leftover, before.values)


def test_a_refused_move_changes_nothing(seed):
    rng, refusals = Random(seed), 0
    for game, _ in lesson(seed, turns=100):
        before, (a, b), words = copy.deepcopy(game), rng.sample(range(6), 2), rng.choices(list(game.values), k=4)
        for move in Swap(a, b, *words[:2]), Meet(a, b), Want(a, words[0]), Answer(a, "ok"), Confirm(a), Join(words):
            try:
                game.play(move)
            except Refused:
                refusals += 1
            assert game == before
    assert refusals


def test_a_record_replays_to_the_same_end(seed):
    games, talk = zip(*lesson(seed), strict=True)
    moves = (*talk, Join(late_hand(games[0], seed=seed)), End())
    record = Record.from_json(json.loads(json.dumps(Record(games[0], moves).to_json())))
    assert {type(move) for move in record.moves} == {Swap, Join, End}
    assert record.replay().game == games[0].after(*moves)


def rearranged(game, kept, rng):
    """The same class, with the cards of all but the kept seats dealt again."""
    hidden = [card for seat, hand in enumerate(game.hands) if seat not in kept for card in hand]
    rng.shuffle(hidden)
    hands = (
        hand if seat in kept else tuple(sorted(hidden.pop() for _ in hand)) for seat, hand in enumerate(game.hands)
    )
    return replace(game, hands=tuple(hands))


def test_rearranging_what_a_viewer_cannot_know_changes_nothing_for_them(seed):
    rng = Random(seed)
    for game, move in lesson(seed):
        viewer = rng.choice([None, *range(len(game.hands))])
        assert rearranged(game, {viewer}, rng).view(viewer) == game.view(viewer)
        # Whether a move is legal depends on the hands of the two who talk, so those stay.
        talk = game.conversation(move.seat)
        other, heard = rearranged(game, {viewer, *(talk.seats if talk else ())}, rng).play(move)
        assert (other.view(viewer), heard) == (game.after(move).view(viewer), game.play(move)[1])
