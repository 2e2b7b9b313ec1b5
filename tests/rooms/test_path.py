"""The game that is proposed next."""

from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.games.gofish.path import GAP_MS, ROUTE, marks_of, next_game, propose, shared
from swapfish.gofish.levels import LEVELS
from swapfish.progress.groups import Member, PickedLevel
from swapfish.progress.standing import FactStanding, GamePlayed, Standing
from swapfish.store.sqlite import SqliteStore
from tests.core.refusals import bad_input


def after(standing, name, status="too-little"):
    """One more game, which leaves the level's pairs with this status."""
    level = LEVELS[name]
    facts = {pair[::-1]: FactStanding(status, 0) for pair in level.pairs}
    game = GamePlayed(0, level.target, level.sums, level.max_set, ())
    return Standing({**standing.facts, **facts}, (*standing.games, game))


def walk(games, status_after, standing=None):
    standing, steps = standing or Standing(), []
    for _ in range(games):
        steps.append(propose("fox", standing, 0))
        name = steps[-1].level
        standing = after(standing, name, status_after(name, [step.level for step in steps].count(name)))
    return steps


def targets(steps):
    return [LEVELS[step.level].target for step in steps]


def test_a_child_who_knows_each_level_takes_them_in_order_and_then_the_one_that_has_waited_longest():
    steps = walk(32, lambda name, games: "known")
    assert targets(steps[:15]) == [5, 10, 6, 7, 8, 9, *range(11, 19), 20]
    longer = ["standard", "rook", "plus-minus-10", "plus-minus", "two-digit"]
    assert [step.level for step in steps[15:]] == [name for name in longer for _ in range(3)] + [*ROUTE[:2]]
    assert [(step.why, step.after) for step in steps[:2]] == [("first", None), ("next", "pairs-to-5")]
    assert steps[-1].why == "refresh"


def test_a_shaky_target_is_left_after_three_games_and_comes_back_after_gaps_until_it_is_known():
    steps = walk(16, lambda name, games: "learning" if name == "pairs-to-10" and games < 5 else "known")
    assert targets(steps) == [5, 10, 10, 10, 6, 7, 8, 10, 9, 11, 12, 10, 13, 14, 15, 16]
    assert [steps[at].why for at in (2, 4, 7)] == ["again", "change", "return"]
    assert (7, 3) in steps[7].facts


def test_two_days_are_a_gap_too():
    standing = after(after(after(Standing(), "pairs-to-5", "learning"), "pairs-to-10", "known"), "pairs-to-6")
    assert [propose("fox", standing, now).level for now in (GAP_MS - 1, GAP_MS)] == ["pairs-to-6", "pairs-to-5"]


@pytest.mark.parametrize("status", ["learning", "too-little"])
def test_a_child_who_shows_nothing_goes_round_three_levels_and_no_further(status):
    assert set(targets(walk(40, lambda name, games: status))[10:]) == {5, 10, 6}


def test_a_child_who_knows_a_later_level_goes_on_from_there_but_trying_one_moves_nobody():
    assert propose("fox", after(Standing(), "pairs-to-13", "known"), 0).level == "pairs-to-14"
    assert propose("fox", after(Standing(), "pairs-to-13", "learning"), 0).level == "pairs-to-5"


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_evidence_no_level_is_proposed_more_than_three_times_running(seed):
    rng, standing = Random(seed), Standing()
    statuses = ["known"] * (seed % 5) + ["learning", "too-little"]
    for name in rng.choices([*LEVELS], k=seed):
        standing = after(standing, name, rng.choice(statuses))
    levels = [step.level for step in walk(60, lambda name, games: rng.choice(statuses), standing)]
    assert all(len(set(levels[at : at + 4])) > 1 for at in range(57))


def test_one_fact_to_practice_makes_a_level_shaky_and_one_not_met_does_not():
    standing = after(Standing(), "pairs-to-10", "known")
    rest = {terms: fact for terms, fact in standing.facts.items() if terms != (5, 5)}
    assert marks_of(replace(standing, facts=rest))["pairs-to-10"] == "known"
    assert marks_of(replace(standing, facts=rest | {(5, 5): FactStanding("learning", 0)}))["pairs-to-10"] == "shaky"
    assert marks_of(standing)["standard"] == "new"


def test_a_pick_lasts_three_games_and_a_fixed_level_for_good():
    member, standing, played = Member("fox", level="rook", picked=PickedLevel("pairs-to-7", 0)), Standing(), []
    for _ in range(8):
        played.append(next_game(member, standing, 0).level)
        standing = after(standing, played[-1], "known")
    assert played == ["pairs-to-7"] * 3 + ["rook"] * 5
    assert next_game(replace(member, level=None), standing, 0).level == "pairs-to-8"


def test_children_together_play_the_earliest_of_their_levels():
    ahead, behind = (after(Standing(), name, "known") for name in ("pairs-to-8", "pairs-to-5"))
    proposal = shared([propose("fox", ahead, 0), propose("owl", behind, 0)])
    assert (proposal.level, proposal.animal) == ("pairs-to-10", "owl")


def test_pairs_to_18_is_not_known_without_its_one_fact_of_single_digits():
    standing = after(Standing(), "pairs-to-18", "known")
    rest = {terms: fact for terms, fact in standing.facts.items() if terms != (9, 9)}
    assert marks_of(replace(standing, facts=rest))["pairs-to-18"] == "begun"


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


@pytest.fixture
def learners(monkeypatch):
    """The benchmark imports its neighbor, as a script does."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module("benchmarks.path")


def test_in_real_games_a_learner_moves_on_and_is_brought_back_to_what_she_guessed(store, learners):
    views = learners.walk("slow-at-7", 0, 16, store)
    steps = [(LEVELS[view["next"]["level"]].target, view["next"]["why"]) for view in views]
    assert list(dict.fromkeys(target for target, _ in steps))[:7] == [5, 10, 6, 7, 8, 9, 11]
    assert steps.index((7, "return")) > steps.index((8, "change"))
    marks = views[steps.index((8, "change"))]["walkers"][0]["marks"]
    assert [marks[f"pairs-to-{target}"] for target in (6, 7, 8)] == ["known", "shaky", "new"]


def test_in_real_games_a_guesser_earns_no_star_and_stays_near_the_beginning(store, learners):
    views = learners.walk("guesser", 0, 12, store)
    assert {view["next"]["level"] for view in views} == set(ROUTE[:3])
    assert "known" not in views[-1]["walkers"][0]["marks"].values()


def test_an_adults_level_replaces_a_pick_and_the_proposal_is_still_shown(store):
    def call(name, **request):
        return CALLS[name].answer(request, Caller("a-device", 0, store))

    def after_keeping(**changes):
        call("keep-child", group="home", animal="fox", changes=changes)
        view = call("path", animals=["fox"])
        assert (view["proposed"]["level"], view["next"]) == ("pairs-to-5", call("children")[0]["next"])
        return view["next"]["level"], view["next"]["why"]

    assert after_keeping(picked={"level": "pairs-to-13", "games": 0}) == ("pairs-to-13", "picked")
    assert after_keeping(level="rook") == ("rook", "fixed")
    assert after_keeping(level=None) == ("pairs-to-5", "first")
    with bad_input("preset", "there is no preset 'pairs-to-19'"):
        after_keeping(picked={"level": "pairs-to-19", "games": 0})
    with bad_input("malformed", ".*a path is for 1 to 5 children"):
        call("path", animals=[])
