import numpy as np
import pytest

from swapfish.lab.studies.classes import MIXED, deals, one_among
from swapfish.lab.trading import engine
from swapfish.sim import trading as reference
from swapfish.sim.estimates import ratio
from swapfish.sim.rounds import Dice, Floor, options
from swapfish.sim.strategies import STRATEGIES
from swapfish.trading.planning import planner
from swapfish.trading.situation import collector, scorer


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"students": 2, "rounds": 3},
        {"rounds": 0},
        {"students": 11, "hand": 3, "cards": 3, "multipliers": {2: 2}},
        {"students": 7, "hand": 5, "cards": 3},
        {"students": 12, "hand": 6, "copies": 12, "rounds": 4},
        {"students": 13, "teams": 3, "cards": 2, "rounds": 120},
    ],
    ids=str,
)
def test_both_engines_play_the_same_games_move_for_move(rules):
    experiment = reference.Experiment("planner", tuple(STRATEGIES), **rules)
    assert engine.play(experiment, True, range(3, 7)) == reference.play(experiment, True, range(3, 7))


def test_trading_has_stopped_exactly_when_no_two_pupils_would_swap():
    experiment = reference.Experiment("scorer", ("collector", "scorer"), students=8)
    seats, dealt = [STRATEGIES[name] for name in experiment.seats], [experiment.deal(n) for n in range(10)]
    stops = engine.Deals(dealt).play(seats, 1000, until_stopped=True).stopped
    for (deal, seed), stop in zip(dealt, stops, strict=True):
        floor = Floor(deal, seats, Dice(seed))
        *_, last_round = floor.play(stop)
        assert last_round
        for seat, partner in zip(*np.triu_indices(8, 1), strict=True):
            hands = floor.hands[seat], floor.hands[partner]
            assert not options(hands, (seats[seat], seats[partner]), floor.situation(0), 1, False)
    assert max(stops) > 10


@pytest.mark.parametrize(("rounds", "least"), [(1, 0), (3, 0), (5, 0), (10, 0.02), (20, 0.09)])
def test_the_planner_is_never_behind_and_leads_by_nine_percent_at_twenty_rounds(rounds, least):
    mine, *others = (one_among(deals(1500, 1), me, MIXED, rounds, turns=6) for me in (planner, collector, scorer))
    better = max(others, key=np.mean)
    lead = ratio(mine - better, better)
    assert lead.mean - lead.ci95 >= least if least else lead.mean + lead.ci95 >= 0
