import warnings
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from swapfish import Refused, gofish
from swapfish.lab.gofish.environment import env

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    from pettingzoo.test import api_test, seed_test

each_kind = pytest.mark.parametrize(("preset", "players"), [("rook", 4), ("plus-minus-10", 2), ("two-digit", 3)])


@each_kind
# PettingZoo gives this advice to any environment with masks that is not one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
def test_it_passes_pettingzoos_own_tests(preset, players):
    api_test(env(preset, players), num_cycles=60)
    seed_test(partial(env, preset, players), num_cycles=30)


def is_legal(game, move):
    try:
        game.play(move)
    except Refused:
        return False
    return True


@each_kind
def test_the_mask_is_the_legal_moves_and_the_winners_share_the_reward(preset, players):
    pond, rng, rewards = env(preset, players), np.random.default_rng(1), {}
    pond.reset(seed=1)
    for step, agent in enumerate(pond.agent_iter()):
        seen, reward, over, _, _ = pond.last()
        seat, mask = pond.possible_agents.index(agent), seen["action_mask"]
        if over:
            rewards[seat] = reward
        elif step % 4 == 0:
            assert mask.tolist() == [is_legal(pond.game, pond.move_for(seat, action)) for action in range(len(mask))]
        pond.step(None if over else rng.choice(np.flatnonzero(mask)))
    winners = pond.record().replay().game.outcome.winners
    assert rewards == {seat: (seat in winners) / len(winners) for seat in range(players)}


def test_a_masked_action_is_refused_and_changes_nothing():
    pond = env()
    pond.reset(seed=1)
    before = pond.game
    for action in int(pond.last()[0]["action_mask"].argmin()), -1, 10**6, None:
        with pytest.raises(Refused, match="action_mask"):
            pond.step(action)
    assert pond.game == before


def test_an_observation_does_not_change_with_the_hidden_cards():
    pond = env("standard", 3).unwrapped
    pond.reset(seed=1)
    pond.game = gofish.Game.from_hands(gofish.Rules(10), [[9], [8, 8], [7, 6]], [5, 4])
    before = [pond.observe(agent)["observation"].tolist() for agent in pond.agents]
    pond.game = replace(pond.game, hands=((9,), (5, 7), (4, 8)), stock=(6, 8))
    after = [pond.observe(agent)["observation"].tolist() for agent in pond.agents]
    assert [one == other for one, other in zip(before, after, strict=True)] == [True, False, False]
