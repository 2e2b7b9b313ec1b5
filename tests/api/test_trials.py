import subprocess
import sys

import pytest

from swapfish import BadInput
from swapfish.api.routes import CALLS
from swapfish.games.gofish import trial as trial_gofish
from swapfish.games.trading import trial as trial_trading
from swapfish.sim.forecasts import ScoreBar, Spread, bars_of
from tests.rooms.playing import go_fish, trading


@pytest.fixture(autouse=True)
def small_trials(monkeypatch):
    monkeypatch.setattr(trial_trading, "MOST_WEIGHED", 40_000)
    monkeypatch.setattr(trial_gofish, "MOST_WORK", 40_000)


def tried(setup, pupils=None):
    return CALLS[f"try-{setup['kind']}"].answer({"setup": setup, "pupils": pupils})


def test_a_longer_lesson_has_more_swaps_and_a_higher_multiplier_a_higher_winner():
    short, long = (tried(trading(minutes=minutes), 30) for minutes in (1, 10))
    assert short["swaps"] < long["swaps"]
    assert short["idle"] > long["idle"]
    assert short["bonus"] < long["bonus"]
    assert short["lively_minutes"] == long["lively_minutes"] > 1
    richer = tried(trading(minutes=10, multipliers=[{"alike": 3, "factor": 30}]), 30)
    assert richer["winner"]["middle"] > 5 * long["winner"]["middle"]


def test_two_pupils_with_two_words_each_swap_twice_and_collect_four():
    found = tried(trading(classmates=1, minutes=5))
    assert (found["swaps"], found["idle"], found["bonus"], found["lively_minutes"]) == (2, 0, 1, 1)


def test_go_fish_follows_the_setup():
    small, large = (tried(go_fish(preset=preset), 4) for preset in ("pairs-to-5", "uno"))
    assert small["catches"]["middle"] <= small["asks"]["middle"] < large["asks"]["middle"]
    assert tried(go_fish(preset="uno", auto_lay=True), 4)["minutes"]["middle"] < large["minutes"]["middle"]
    assert tried(go_fish(preset="uno"))["scores"]["middle"] > large["scores"]["middle"]
    assert tried(go_fish(preset="uno"), 4) == large


def test_the_largest_setups_get_one_game_and_a_game_that_drags_is_stopped():
    assert tried(trading(minutes=1, hand=6, copies=40), 200)["games"] == 1
    found = tried(go_fish(target=59, max_set=2, deck={"highest": 30, "copies": 12}))
    assert (found["games"], found["unfinished"]) == (1, 1)


@pytest.mark.parametrize(
    ("setup", "pupils", "code"),
    [
        (trading(), 1, "out-of-range"),
        (trading(), 201, "out-of-range"),
        (trading(minutes=0), 30, "out-of-range"),
        (trading(hand=0), 30, "hand"),
        (trading(copies=2), 30, "too-few-cards"),
        (go_fish(), 6, "out-of-range"),
        (go_fish(target=1000), 4, "out-of-range"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(setup, pupils, code):
    with pytest.raises(BadInput) as refusal:
        tried(setup, pupils)
    assert refusal.value.code == code


def test_the_last_bar_takes_in_the_rare_high_scores():
    bars = bars_of([4] * 60 + [6] * 39 + [90])
    assert bars == (ScoreBar(4, 4, 0.6), ScoreBar(5, 5, 0), ScoreBar(6, 90, 0.4))
    assert Spread.of(range(100)) == Spread(10, 50, 90)


def test_the_simulators_are_not_imported_until_they_are_asked_for():
    loaded = "[n for n in sys.modules if n.startswith('swapfish.sim.') or n.endswith('.trial')]"
    code = f"import sys, swapfish.api.routes; print({loaded})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['swapfish.sim.forecasts']"
