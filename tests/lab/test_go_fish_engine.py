"""The fast engine against the reference. The first test to run compiles it."""

import json
from functools import reduce
from operator import add
from random import Random

import pytest

from swapfish import gofish
from swapfish.gofish.bots import move_of
from swapfish.gofish.levels import LEVELS
from swapfish.lab.gofish.engine import Engine
from swapfish.lab.studies import go_fish
from swapfish.lab.studies.study import Run
from swapfish.sim.gofish import Tournament
from tests.cli.running import swapfish

PAIRS = ["pairs-to-5", "pairs-to-10", "pairs-to-18", "pairs-to-20"]
ADDING = [{"preset": name} for name, level in LEVELS.items() if name in PAIRS or level.stage == "longer-sets"]
HOUSE = [{"max_set": 3}, {"target": 9}, {"target": 62}, {"preset": "uno", "target": 30, "max_set": 5}]


def fast(bots, games, recorded=False, **rules):
    return Engine(gofish.deal(players=len(bots), **rules), bots, seed=1).play(range(games), recorded)


class Options(Random):
    """Notes what a bot chooses among, and makes it choose the first."""

    def __init__(self):
        super().__init__(0)
        self.offered = []

    def choice(self, options):
        self.offered.append(options)
        return options[0]


@pytest.mark.parametrize("rules", ADDING + HOUSE, ids=str)
@pytest.mark.parametrize("bots", ["sharp steady", "gentle sharp steady expert sharp"])
def test_each_move_is_one_that_the_reference_bot_could_make_and_the_end_is_the_same(rules, bots):
    bots = bots.split()
    played = fast(bots, 3, recorded=True, **rules)
    for number, record in enumerate(played.records):
        game, history, seats = record.deal, (), [(bot + number) % len(bots) for bot in range(len(bots))]
        assert game.view(None).deck == gofish.deal(**rules).view(None).deck
        for move in record.moves:
            level, options = bots[seats.index(move.seat)], Options()
            if level in ("steady", "sharp"):
                theirs = move_of(gofish.BOTS[level], game, move.seat, history, options)
                if isinstance(move, gofish.Lay):
                    assert move == theirs
                elif level == "sharp":
                    assert (move.whom, move.value) in options.offered[0]
                else:
                    assert (move.whom in options.offered[0], move.value in options.offered[1]) == (True, True)
            game, events = game.play(move)
            history += events
        assert game.outcome.over
        assert [game.outcome.scores[seat] for seat in seats] == played.sets[number].tolist()


def test_the_engines_agree_within_sampling_error():
    bots, games = ("gentle", "steady", "steady"), 500
    reference, played = reduce(add, Tournament(bots, "standard", 1).play(games)), fast(bots, 50_000, preset="standard")
    for theirs, ours in (reference.win_share, played.wins), ([n / games for n in reference.sets], played.sets):
        assert (abs(theirs - ours.mean(axis=0)) < 3 * ours.std(axis=0) / games**0.5).all()


def test_every_card_is_as_likely_to_be_on_top_of_the_stock():
    tops = [record.deal.stock[0] for record in fast(["steady"] * 2, 450, recorded=True, preset="standard").records]
    assert sum((tops.count(value) - 50) ** 2 / 50 for value in range(1, 10)) < 26.1, "chi-squared, at 0.1%"


def test_expert_takes_well_over_its_share_from_three_sharp_bots():
    assert fast(["expert", "sharp", "sharp", "sharp"], 400).wins[:, 0].mean() > 0.33


def test_the_command_gives_the_same_games_with_any_jobs_and_they_replay(tmp_path):
    def run(seed, jobs):
        file = tmp_path / f"{seed}-{jobs}.jsonl"
        flags = f"--preset pairs-to-5 --games 230 --engine fast --seed {seed} --jobs {jobs} --json".split()
        return json.loads(swapfish("sim", "go-fish", *flags, "--records", file)[1])["win_share"], file.read_text()

    shares, games = run(1, jobs=1)
    assert (shares, games) == run(1, jobs=3) != run(-(10**30), jobs=1)
    winners = [
        json.loads(line)["winners"] for line in swapfish("replay", tmp_path / "1-1.jsonl", "--json")[1].splitlines()
    ]
    assert shares[0] == pytest.approx(sum((n % 3 in seats) / len(seats) for n, seats in enumerate(winners)) / 230)


def test_expert_has_its_full_search_unless_the_reference_is_asked_for():
    def engine(*flags):
        sim = "sim go-fish --bots expert,steady --preset pairs-to-5 --games 1 --json"
        return json.loads(swapfish(*sim.split(), *flags)[1])["engine"]

    assert (engine(), engine("--engine", "reference")) == ("fast", "reference")


def test_the_study_finds_that_memory_pays_and_counts_every_pair():
    skills, _, lengths = (table.rows for table in go_fish.study(Run(games=200)).tables)
    against_steady = {name: share.mean for name, share, _ in skills}
    assert against_steady["sharp"] > against_steady["sharp, no memory"] + 0.2
    name, moves, asks, sets, *_ = lengths[0]
    assert (name, sets.mean, moves.mean) == ("pairs-to-5", 9, pytest.approx(2 * (asks.mean + 9)))
