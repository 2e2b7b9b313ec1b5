"""What a report says that a child knows, and what it suggests."""

from contextlib import closing

import pytest

from benchmarks.report import GUESSERS, HALVES, Learner, measure
from swapfish import gofish
from swapfish.games.registry import GAMES
from swapfish.progress import totals
from swapfish.progress.history import FIRST_DAY
from swapfish.progress.played import Cursor, Reading
from swapfish.progress.report import WrongSum, report_on
from swapfish.progress.standing import GamePlayed
from swapfish.progress.suggesting import HomeGame, home_game, suggested_groups
from swapfish.rooms.lobby import device_of
from swapfish.saved.standings import standings
from swapfish.store.sqlite import SqliteStore
from tests.progress.test_reports import scripted_lesson
from tests.rooms.dealt_hands import seated_at
from tests.rooms.playing import KEY

GAMES_AND_HELP = [("pairs-to-10", "usual"), ("pairs-to-6", "aim-first"), ("standard", "auto-lay")]


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def history_of(*devices):
    readings = (Reading(GAMES, "", each.journal[:2], Cursor(), each.journal) for each in devices)
    games = [totals.tallied(GAMES, game) for each in readings for game in each.evidence()]
    return totals.histories(game._replace(opened_at=room) for room, game in enumerate(games))["fox"]


def report_of(*devices):
    return report_on([history_of(*devices)], {}).children[0]


def statuses(child):
    return {fact.terms: fact.status for fact in child.statuses}


def ask(device, value, *aim):
    return device.send("ask", seat=0, whom=1, value=value, aim=list(aim))


def aimed_well(later=0, **options):
    """A game in which 7 + 3 and 8 + 2 are each asked for and laid twice."""
    device = seated_at([[7, 7, 8, 8, 9], [3, 3, 2, 2, 4]], [5, 6], **options)
    device.now += later
    for card in 7, 8, 7, 8:
        assert [ask(device, 10 - card, card), device.send("lay", seat=0, terms=[card, 10 - card])] == [None, None]
    return device


def test_guessers_are_not_told_that_they_know_and_get_facts_to_practice(store):
    learners = [Learner(kind, *game, seed) for kind in GUESSERS for seed, game in enumerate(GAMES_AND_HELP)]
    counts = measure(learners, store)
    assert counts["known"] < 0.05 * counts["met"]
    assert counts["given_practice"] == len(learners)


def test_a_child_who_knows_and_slips_is_told_so(store):
    counts = measure([Learner("knower", *game, seed) for game in GAMES_AND_HELP for seed in range(2)], store)
    assert counts["known"] > 0.9 * counts["met"]


def test_knowing_half_is_not_taken_for_knowing_the_rest(store):
    counts = measure([Learner(kind, *game, 1) for kind in HALVES for game in GAMES_AND_HELP[:2]], store)
    assert counts["known"] < 0.1 * counts["met"]


@pytest.mark.parametrize(("asks", "practice"), [(1, ()), (2, ()), (3, ((7, 3),))])
def test_one_odd_ask_is_no_error_and_a_run_is(asks, practice):
    device = seated_at([[7], [7, 7, 7, 1]], [3])
    assert [ask(device, 7) for _ in range(asks)] == [None] * asks
    child = report_of(device)
    assert (child.practice, [each.passed_over for each in child.statuses]) == (practice, [asks] * len(practice))


def test_one_right_ask_is_too_little_to_tell():
    device = seated_at([[7, 1], [3, 4]], [5])
    assert [ask(device, 3, 7), device.send("lay", seat=0, terms=[7, 3])] == [None, None]
    assert statuses(report_of(device)) == {(7, 3): "too-little"}


def test_guided_asks_show_neither_knowledge_nor_need():
    assert statuses(report_of(aimed_well())) == {(8, 2): "known", (7, 3): "known"}
    assert statuses(report_of(aimed_well(taught=True))) == {(8, 2): "too-little", (7, 3): "too-little"}
    after_knowing = report_of(aimed_well(), aimed_well(taught=True))
    assert (set(statuses(after_knowing).values()), after_knowing.practice) == ({"known"}, ())


@pytest.mark.parametrize(("games_before", "status"), [(0, "learning"), (2, "known")])
def test_a_miss_is_practiced_though_it_was_corrected_in_the_same_turn(games_before, status):
    device = seated_at([[7, 7, 7, 1], [3, 3, 3, 4]], [5])
    device.now += 1000
    assert ask(device, 4, 7) == "wrong-sum"
    for _ in range(3):
        assert [ask(device, 3, 7), device.send("lay", seat=0, terms=[7, 3])] == [None, None]
    child = report_of(*(aimed_well() for _ in range(games_before)), device)
    assert (child.practice, statuses(child)[7, 3]) == (((7, 3),), status)


def test_a_wrong_lay_is_shown_as_it_was_tried_and_invents_no_fact():
    device = seated_at([[9, 1, 3, 4, 7, 1], [2]], [2], preset="two-digit")
    assert device.send("lay", seat=0, terms=[91, 3]) == "wrong-sum"
    child = report_of(device)
    assert (child.wrong_sums, child.learning.facts) == ((WrongSum((91, 3), 50),), ())
    assert device.send("lay", seat=0, terms=[47, 3]) is None
    assert report_of(device).practice == ((47, 3),)


def test_a_wrong_sign_is_shown_as_it_was_tried():
    device = seated_at([[8], [2]], [3], preset="plus-minus-10")
    assert device.send("ask", seat=0, whom=1, value=2, aim=[8], sign="minus") == "wrong-sum"
    assert report_of(device).wrong_sums == (WrongSum((8, -2), 10),)


def test_then_is_the_first_day_and_early_guessing_is_outgrown():
    first = seated_at([[7], [7, 7, 7, 1]], [3])
    assert [ask(first, 7) for _ in range(3)] == [None] * 3
    assert report_of(first).first_day is None
    child = report_of(first, *(aimed_well(2 * FIRST_DAY) for _ in range(2)))
    assert [(fact.at_first, fact.status) for fact in child.statuses] == [("not-met", "known"), ("learning", "known")]
    assert child.first_day == child.played.first == child.statuses[1].first_met < child.statuses[1].last_met


def test_a_set_that_was_laid_for_a_child_is_theirs_but_shows_nothing():
    device = seated_at([[3, 7], [4, 6]], auto_lay=True)
    device.play()
    standing = history_of(device).standing()
    assert (standing.facts, [game.sets for game in standing.games]) == ({}, [((7, 3),)])


def test_old_totals_show_misses_and_sets_but_prove_no_knowledge():
    def fact(terms, **lays):
        return {"terms": terms, "asks": {"unaided": 9}, "lays": {"unaided": 2, **lays}, "streak": 2, "at": 5}

    room = {"opened_at": 1, "children": [{"animal": "fox", "facts": [fact([7, 3]), fact([6, 4], missed=1)]}]}
    (old,) = totals.from_old_progress(GAMES, "1a", {"format": 1, "rooms": [room]}, list)
    standing = totals.histories([totals.tallied(GAMES, old)])["fox"].standing()
    assert (standing.status((3, 7)), standing.status((4, 6))) == ("too-little", "learning")
    assert [(game.at, game.target, len(game.sets)) for game in standing.games] == [(5, 10, 4)]


def test_stored_tallies_spare_the_steps_and_those_of_another_version_are_worked_out_again(store):
    scripted_lesson(store, 1, "home")
    before = standings(store, device_of(KEY), "home")
    for damage in "steps = '[]'", "tallies = '0 0 []'":
        store._database.execute("SAVEPOINT damage")
        store._database.execute(f"UPDATE evidence SET {damage}")
        assert standings(store, device_of(KEY), "home", read_rooms=False) == before != {}
        store._database.execute("ROLLBACK TO damage")


def test_groups_are_small_and_of_children_who_need_the_same():
    tens = {f"ten{number}": {(7, 3): "learning", (5, 5): "known"} for number in range(5)}
    fives = {"a": {(3, 2): "learning"}, "b": {(4, 1): "learning", (3, 2): "learning"}, "lone": {(4, 2): "learning"}}
    groups = suggested_groups(tens | fives | {"new": {}, "able": {(7, 3): "known"}})
    assert [(group.purpose, sorted(group.animals), group.facts) for group in groups] == [
        ("practice", ["a", "b", "lone"], ((3, 2), (4, 1), (4, 2))),
        ("practice", ["ten0", "ten1"], ((7, 3),)),
        ("practice", ["ten2", "ten3", "ten4"], ((7, 3),)),
        ("find-out", ["new"], ()),
        ("move-on", ["able"], ()),
    ]
    lone = {"six": {(4, 2): "learning"}, "seven": {(4, 3): "learning"}}
    assert [group.animals for group in suggested_groups({each: {(3, 2): "learning"} for each in "ab"} | lone)] == [
        ("a", "b"),
        ("six", "seven"),
    ]


@pytest.mark.parametrize("name", gofish.levels.LEVELS)
def test_every_level_has_a_home_game_that_ordinary_cards_can_play(name):
    level = gofish.levels.LEVELS[name]
    game = home_game([GamePlayed(0, level.target, level.sums, level.max_set, ())], ())
    cards = [*range(game.lowest, game.highest + 1)] * 4
    assert (game.target, max(cards) <= 10) == (level.target, True)
    if game.kind == "pairs":
        assert all(game.target - card in cards for card in cards)
    else:
        assert gofish.find_set(cards[:12], gofish.Rules(game.target, 4, game.kind))


def test_the_home_game_is_the_one_that_needs_practice():
    games = [GamePlayed(0, target, "add", 2, ()) for target in (13, 5)]
    assert home_game(games, [(9, 4)]) == HomeGame("pairs", 13, 3, 10)
