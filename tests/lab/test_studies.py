import json
from functools import cache
from itertools import combinations

import pytest
from PIL import Image

from swapfish.lab.studies import QUESTIONS, rounds
from swapfish.lab.trading.allocation import best_total
from swapfish.sim.rounds import swapped
from swapfish.trading import deal
from swapfish.trading.situation import Situation
from tests.cli.running import swapfish
from tests.trading.classes import WORDS


def tables(name, folder, *flags):
    status, out, err = swapfish("study", name, "--games", 3, "--plot", folder / "plot.png", "--json", *flags)
    assert (status, err) == (0, "")
    return json.loads(out)["tables"]


@pytest.mark.parametrize("name", [name for name in QUESTIONS if name != "go-fish"])
def test_a_study_gives_intervals_and_a_plot(name, tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "HANDS", (3, 4))
    found = tables(name, tmp_path)
    assert found
    for table in found:
        assert table["rows"]
        assert all(any(isinstance(cell, dict) and "ci95" in cell for cell in row.values()) for row in table["rows"])
    with Image.open(tmp_path / "plot.png") as plot:
        assert len(plot.getcolors(1 << 20)) > 100


def test_only_the_seed_changes_a_study(tmp_path):
    assert tables("teams", tmp_path) == tables("teams", tmp_path, "--jobs", 2) != tables("teams", tmp_path, "--seed", 1)


def test_people_get_a_list_of_studies_and_tables_in_markdown(tmp_path):
    assert all(name in swapfish("study")[1] for name in QUESTIONS)
    assert "\n| 30 | " in swapfish("study", "teams", "--games", 2, "--plot", tmp_path / "plot.svg")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["luck"], "unknown study"),
        (["teams", "--plot", "a.doc"], "must end in"),
        (["teams", "--plot", "no/a.png"], "no folder"),
    ],
)
def test_bad_input_is_named_before_the_long_run(words, cause):
    status, out, err = swapfish("study", *words)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("hand", "copies", "multipliers"), [(3, 4, {}), (4, 5, {}), (4, 4, {2: 2, 3: 3}), (5, 6, {})])
def test_the_best_allocation_is_the_best_of_every_way_to_hand_out_the_cards(hand, copies, multipliers, seed):
    game = deal(WORDS, 3, hand=hand, copies=copies, multipliers=multipliers, seed=seed)
    situation = Situation(game.values, game.rules, 3, 0)

    @cache
    def best(cards):
        hands = set(combinations(cards, hand))
        return max((situation.score(each) + best(swapped(cards, each, ())) for each in hands), default=0)

    assert best_total(situation.model) == best(tuple(sorted(sum(game.hands, ()))))
