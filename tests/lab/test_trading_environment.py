import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from swapfish import BadInput, Refused
from swapfish.lab.trading import environment
from swapfish.lab.trading.environment import ACCEPT, FIRST_SWAP, NO, TradingEnv
from swapfish.sim.rounds import swapped
from swapfish.trading.situation import collector


# PettingZoo excuses its own games with action masks from these two, by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.parametrize("rules", [{"students": 5, "rounds": 4}, {"students": 6, "hand": 6, "render_mode": "ansi"}])
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(environment.env(**rules), num_cycles=300)
    seed_test(lambda: TradingEnv(**rules), num_cycles=100)


def collect(seen):
    """Plays from the observation alone."""
    rows, mask = seen["observation"], seen["action_mask"]
    mine, theirs = tuple(rows[:4, 0]), tuple(rows[4:8, 0])

    def gain(give, get):
        return collector(swapped(mine, [mine[give]], [theirs[get]]), None) - collector(mine, None)

    if mask[ACCEPT]:
        return ACCEPT if gain(rows[:4, -1].argmax(), rows[4:8, -1].argmax()) > 0 else NO
    return max(np.flatnonzero(mask), key=lambda action: gain(*divmod(action - FIRST_SWAP, 4)) if action else 0)


def test_collectors_gain_by_every_swap_and_are_paid_the_scores_of_the_replayed_record():
    env, paid = TradingEnv(students=9, rounds=12), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        seen, paid[agent], done, *_ = env.last()
        env.step(None if done else collect(seen))
    record = env.record()
    assert tuple(paid[agent] for agent in env.possible_agents) == record.replay().game.outcome.scores
    game = record.deal
    assert len(record.moves) > 4
    for swap in record.moves[:-1]:
        before, game = game, game.after(swap)
        for seat in swap.seat, swap.partner:
            assert collector(game.hands[seat], None) > collector(before.hands[seat], None)


def test_only_the_two_who_meet_see_other_cards_and_only_one_may_act():
    env = TradingEnv(students=6)
    env.reset(seed=0)
    seen = [env.observe(agent) for agent in env.agents]
    assert sum(each["observation"][4:8].any() for each in seen) == 2
    assert sum(each["action_mask"].any() for each in seen) == 1


def test_a_refused_swap_cannot_be_proposed_again():
    env = TradingEnv()
    env.reset(seed=0)
    swap = np.flatnonzero(env.last()[0]["action_mask"])[1]
    env.step(swap)
    env.step(NO)
    with pytest.raises(Refused, match="may take actions"):
        env.step(swap)


@pytest.mark.parametrize("rules", [{"rounds": 0}, {"students": 1}, {"hand": 9}, {"render_mode": "human"}])
def test_rules_that_cannot_be_played_are_refused(rules):
    with pytest.raises(BadInput):
        TradingEnv(**rules)


def test_a_step_before_reset_says_so():
    with pytest.raises(AssertionError, match="reset"):
        environment.env().step(NO)
