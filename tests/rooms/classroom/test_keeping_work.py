"""Work belongs to who did it, and nothing destroys it unasked."""

import pytest

from tests.rooms.classroom.school import School, fishing, market, swap
from tests.rooms.playing import next_command


def play_until(school, done):
    for _ in range(2000):
        if done():
            return
        for pupil in school.pupils:
            if (game := pupil.view["game"]) and (command := next_command(game, school.rng)) and not done():
                pupil.send(**command)
        if not done():
            school.wait(1)
    raise AssertionError("it never happened")


def sets_of(pupil):
    return pupil.screen["table"]["sets"][pupil.seat]


def sums_in(school):
    school.teacher.does("show", slide="ways")
    return sum(way["times"] for way in school.teacher.view["ways"])


def with_a_late_pupil():
    school = School(fishing("pairs-to-20"), 2)
    school.teacher.does("deal")
    return school, school.join()


def test_a_table_waits_for_its_only_pupil_and_is_not_given_to_the_next_who_comes():
    school, late = with_a_late_pupil()
    play_until(school, lambda: sets_of(late))
    table, row = late.screen["table"], school.teacher.view["tables"][1]
    school.attend(3, "remove")
    school.wait(30)
    school.join()
    school.restart()
    school.attend(3, "readmit")
    assert late.screen["table"] == table
    assert school.teacher.view["tables"][1] == row


def test_a_market_waits_for_its_only_pupil_but_its_bell_rings():
    school = School(market(traders=8), 1)
    school.open_market()
    school.attend(1, "remove")
    version = school.room.version
    school.wait(200)
    assert school.room.version == version
    school.wait(101)
    assert school.teacher.view["market"]["over"]


def test_a_late_pupil_does_not_inherit_a_bots_sets():
    school, late = with_a_late_pupil()
    play_until(school, lambda: late.screen["table"]["sets"][1])
    bot, sets, sums = late.view["game"]["seats"][1], late.screen["table"]["sets"][1], sums_in(school)
    later = school.join()
    assert (later.seat, sets_of(later), later.screen["table"]["outcome"]["scores"][1]) == (1, [], 0)
    assert later.screen["unseated"] == [{"player": bot, "sets": sets, "wins": False}]
    assert sums_in(school) == sums


def test_a_stand_ins_sets_are_its_own_even_when_it_wins():
    school = School(fishing("pairs-to-10"), 2)
    school.teacher.does("deal")
    for number in 1, 2:
        school.attend(number, "seat-bot")
    play_until(school, lambda: school.pupils[0].view["game"]["over"])
    screen = school.pupils[0].screen
    assert (screen["table"]["sets"], screen["table"]["outcome"]["winners"], sums_in(school)) == ([[], []], [], 0)
    assert any(each["wins"] and each["player"]["bot"] for each in screen["unseated"])


def test_a_pupil_who_comes_back_has_their_own_seat_and_sets():
    school = School(fishing("pairs-to-20", table_size=3), 6)
    school.teacher.does("deal")
    third = school.pupils[2]
    play_until(school, lambda: sets_of(third))
    table, sums = third.screen["table"], sums_in(school)
    for number in 2, 3:
        school.teacher.does("move-pupil", pupil=number, to=2)
    assert (school.pupils[0].screen["table"]["sets"][2], sums_in(school)) == ([], sums)
    school.teacher.does("move-pupil", pupil=3, to=1)
    assert (third.seat, third.screen["table"]["hand"], sets_of(third)) == (2, table["hand"], table["sets"][2])


def test_a_finished_table_keeps_its_winner_and_the_class_its_sums():
    school = School(fishing(table_size=3), 6)
    school.teacher.does("deal")
    school.fish_to_the_end()
    school.teacher.does("finish")
    winner = school.pupils[0].screen["table"]["outcome"]["winners"][0]
    other = school.pupils[winner - 1 if winner else 1]
    ending, ways = other.view["game"], school.teacher.view["ways"]
    school.teacher.does("move-pupil", pupil=winner + 1, to=2)
    assert other.view["game"] == ending
    school.teacher.does("form-tables")
    assert school.teacher.view["ways"] == ways != []


def test_a_name_that_is_removed_leaves_the_table_that_the_pupil_has_left():
    school = School(fishing("pairs-to-20", table_size=3), 6)
    school.teacher.does("rename", pupil=1, name="Rude")
    school.teacher.does("deal")
    play_until(school, lambda: sets_of(school.pupils[0]))
    school.teacher.does("move-pupil", pupil=1, to=2)
    assert "Rude" in str(school.pupils[1].screen["unseated"])
    school.attend(1, "remove")
    assert "Rude" not in str(school.pupils[1].view)


def test_a_stand_ins_trading_is_not_the_pupils():
    school = School(market(traders=10), 2)
    school.open_market()
    hand = school.pupils[0].screen["market"]["hand"]
    school.attend(1, "seat-bot")
    while school.pupils[0].screen["market"]["hand"] == hand:
        school.wait(1)
        assert (school.row(1)["swaps"], school.row(1)["talking"]) == (0, False)


def test_other_teams_start_level_and_every_pupil_keeps_their_points():
    school = School(market(teams=2), 6)
    school.open_market()
    swap(*school.pupils[:2])
    school.teacher.does("finish")
    before, version = school.teacher.view, school.room.version
    school.teacher.does("configure", setup=before["setup"])
    assert school.room.version == version
    school.teacher.does("configure", setup=market(teams=3))
    view = school.teacher.view
    assert (view["market"], view["teams"]) == (before["market"], before["teams"])
    assert [row["total"] for row in view["pupils"]] == [row["total"] for row in before["pupils"]]
    school.open_market()
    school.teacher.does("finish")
    view = school.teacher.view
    scores = [tally["score"] for tally in view["market"]["screen"]["results"]["tallies"]]
    assert [team["rounds"] for team in view["teams"]] == [[scores[team] + scores[team + 3]] for team in range(3)]
    assert [new["total"] - old["total"] for new, old in zip(view["pupils"], before["pupils"], strict=True)] == scores
    assert (view["rounds"], view["rounds_before_teams"]) == (2, 1)


@pytest.mark.parametrize("choice", [{}, {"group": "3b", "animals": ["owl", "frog"]}])
def test_a_reset_takes_the_saved_class_that_comes_next(choice):
    school = School(fishing(group="3a", animals=["fox"]), 1)
    assert school.teacher.send("next-class", animals=["dragon?"]) == "animal"
    school.teacher.does("next-class", **choice)
    school.restart()
    setup = school.teacher.view["setup"]
    assert (setup["game"]["group"], setup["animals"]) == (choice.get("group"), choice.get("animals", []))


def test_a_tablet_plays_out_a_hand_at_another_table_and_the_next_deal_seats_its_pupils_together():
    school = School(fishing(table_size=2), 4)
    school.teacher.does("deal")
    tablet, hand, seen = school.pupils[2], school.pupils[0].screen["table"]["hand"], {}
    school.attend(1, "release")
    tablet.does("enter", animal="fox")

    def both_seen():
        game = tablet.view["game"]
        seen.setdefault(game["game"], game["screen"]["table"]["hand"])
        return len(seen) == 2

    assert school.room.state.sittings[1].table.game.hands[0] == tuple(hand)
    play_until(school, both_seen)
    school.fish_to_the_end()
    assert [row["stage"] for row in school.teacher.view["tables"]] == ["over", "over"]
    school.teacher.does("deal")
    assert school.tables == [[1, 2, 3], [4]]


def test_a_replacement_for_a_shared_tablet_shows_no_hand_until_a_cover_is_lifted():
    school = School(fishing(), 1)
    old, new = school.join(school.pupils[0]), school.device()
    school.teacher.does("deal")
    old.does("uncover", seat=old.screen["pass_to"])
    for row in school.teacher.view["pupils"]:
        school.attend(row["number"], "release")
        new.does("enter", animal=row["player"]["animal"])
    assert (new.screen["task"], new.screen["table"]["hand"]) == ("pass", [])


def test_a_yes_to_one_loss_is_no_yes_to_a_greater():
    school, _ = with_a_late_pupil()
    version, asked = school.room.version, school.teacher.ask("deal", table=2)
    assert (asked["code"], asked["details"]["hands"], school.room.version) == ("would-lose", "3", version)
    school.join()
    asked = school.teacher.ask("deal", asked["details"]["loss"], table=2)
    assert asked["details"]["hands"] == "3 4"
    assert school.teacher.ask("deal", asked["details"]["loss"], table=2) is None
    assert school.pupils[2].view["game"]["game"] == 3
