from collections import Counter

import pytest

from swapfish.records import Record
from tests.rooms.classroom.school import School, Screen, market, swap, swap_steps
from tests.rooms.playing import KEY


def test_pupils_meet_only_by_the_badge_which_changes_after_each_conversation():
    school = School(market(), 3)
    school.open_market()
    first, second, third = school.pupils
    badge = second.screen["badge"]
    assert first.send("meet", seat=0, partner=1) == "tap-the-badge"
    assert first.send("greet", seat=0, badge=badge[:2]) == "no-such-badge"
    assert first.send("greet", seat=0, badge=first.screen["badge"]) == "trade-with-another"
    assert badge not in [first.screen["badge"], third.screen["badge"]]
    first.does("greet", seat=0, badge=badge)
    assert third.send("greet", seat=2, badge=badge) == "busy"
    first.does("leave", seat=0)
    assert third.send("greet", seat=2, badge=badge) == "no-such-badge"


def test_two_who_trade_change_no_other_pupils_view_and_only_they_are_told():
    school = School(market(), 5)
    school.open_market()
    before = [pupil.view for pupil in school.pupils[2:]]
    for pupil, command in swap_steps(*school.pupils[:2]):
        school.room.take_news()
        pupil.does(**command)
        news = school.room.take_news()
        assert (news.everyone, len(news.devices)) == (False, 2)
        assert [pupil.view for pupil in school.pupils[2:]] == before
    assert [row["swaps"] for row in school.teacher.view["pupils"]] == [1, 1, 0, 0, 0]


def test_a_late_pupil_gets_a_hand_and_a_team_and_the_values_stay():
    school = School(market(teams=2), 5)
    school.open_market()
    values = school.pupils[0].screen["market"]["values"]
    late = school.join()
    swap(late, school.pupils[0])
    view = late.screen["market"]
    assert (len(view["hand"]), view["values"], view["teams"]) == (4, values, [[0, 2, 4], [1, 3, 5]])
    school.teacher.does("finish")
    table = school.room.state.sittings[1].table
    assert Record.from_json(table.record()).replay().game.hands == table.game.hands


def test_freezing_stops_the_clock_the_bots_and_the_pupils_across_a_restart_and_time_can_be_added():
    school = School(market(traders=8, minutes=1), 2)
    school.open_market()
    school.wait(30)
    school.teacher.does("freeze", on=True)
    version = school.room.version
    school.restart()
    school.wait(100)
    assert school.room.version == version
    assert school.pupils[0].send("meet", seat=0, partner=7) == "frozen"
    school.teacher.does("add-time", seconds=60)
    school.teacher.does("freeze", on=False)
    school.wait(89)
    assert not school.teacher.view["market"]["over"]
    school.wait(2)
    assert school.teacher.view["market"]["over"]


def test_rounds_keep_their_words_and_teams_and_add_up():
    school = School(market(teams=2), 7)
    totals, words, own = [], set(), Counter()
    for _ in range(3):
        school.open_market()
        assert school.teacher.send("deal") == "not-over"
        school.teacher.does("finish")
        screen = school.teacher.view["market"]["screen"]
        totals.append([team["total"] for team in screen["results"]["teams"]])
        words.add(tuple(each["word"] for each in screen["words"]))
        own.update(dict(enumerate(tally["score"] for tally in screen["results"]["tallies"])))
    view = school.teacher.view
    assert [team["rounds"] for team in view["teams"]] == [list(team) for team in zip(*totals, strict=True)]
    assert [round(team["average"] * size) for team, size in zip(view["teams"], (4, 3), strict=True)] == [
        team["total"] for team in view["teams"]
    ]
    assert ([row["total"] for row in view["pupils"]], len(words)) == (list(own.values()), 1)


def test_bots_fill_a_small_class_and_come_to_a_pupil_whom_nobody_approaches():
    school = School(market(traders=6), 1)
    school.open_market()
    assert Counter(player["bot"] for player in school.pupils[0].view["game"]["seats"])[None] == 1
    school.wait(120)
    assert school.pupils[0].screen["talk"]


def test_a_short_list_gets_as_many_copies_as_the_class_needs():
    words = [{"word": word, "spoken": word, "copies": 2} for word in "abcdefgh"]
    school = School(market(words=words), 35)
    school.open_market()
    assert len(school.pupils[-1].screen["market"]["hand"]) == 4


def words_of_a_round(school):
    school.open_market()
    school.teacher.does("finish")
    return {each["word"] for each in school.teacher.view["market"]["screen"]["words"]}


@pytest.mark.parametrize(("pack", "pupils", "late"), [("food", 35, 3), ("pizza", 60, 0), ("food", 4, 2)])
def test_no_round_brings_a_word_that_was_not_drilled_though_pupils_come_and_the_minutes_change(pack, pupils, late):
    school = School(market(pack=pack), pupils)
    drilled = words_of_a_round(school)
    for _ in range(late):
        school.join()
    assert words_of_a_round(school) <= drilled
    school.teacher.does("configure", setup=market(pack=pack, minutes=3))
    school.restart()
    assert words_of_a_round(school) <= drilled
    school.teacher.does("configure", setup=market(pack="animals"))
    assert words_of_a_round(school) - drilled


def test_a_deal_made_before_the_class_came_does_not_hold_it_to_a_few_words():
    school = School(market(), 4)
    school.teacher.does("deal")
    for _ in range(26):
        school.join()
    assert len(words_of_a_round(school)) >= 16


def test_a_parent_who_plays_can_deal_and_start_from_their_seat_and_a_child_cannot():
    school = School(market() | {"family": True}, 1)
    parent = school.join(Screen(school, KEY, "pupil"))
    assert len(parent.view["desk"]["mates"]) == 2
    for step in "deal", "start":
        assert [school.pupils[0].send(step), parent.send(step)] == ["teachers-only", None]
    assert parent.screen["closes_at"]
