import pytest

from tests.rooms.classroom.school import School, fishing, market


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_tables_are_formed_of_two_to_five_for_any_class(size):
    school = School(fishing(table_size=size), 1)
    for count in range(2, 36):
        school.join()
        sizes = [len(table) for table in school.tables]
        assert sum(sizes) == count
        assert min(sizes) >= 2
        assert max(sizes) <= max(size, 3)


def test_those_who_share_a_tablet_sit_together_in_whatever_order_they_come():
    school = School(fishing(), 6)
    for _ in range(3):
        for tablet in school.pupils:
            school.join(tablet)
    assert school.tables == [[first, first + 6, first + 12, first + 18] for first in range(1, 7)]
    school.teacher.does("deal")
    assert [pupil.screen["task"] for pupil in school.pupils] == ["pass"] * 6
    school.fish_to_the_end()


def test_each_table_plays_its_own_level_and_the_class_sees_the_ways_it_found():
    school = School(fishing("pairs-to-10", table_size=2), 4)
    easier = {"kind": "go-fish", "preset": "pairs-to-5", "players": []}
    school.teacher.does("set-table", table=2, bots=1, rules=easier)
    school.teacher.does("deal")
    assert [pupil.screen["table"]["rules"]["target"] for pupil in school.pupils] == [10, 10, 5, 5]
    school.fish_to_the_end()
    laid = sum(len(pupil.screen["table"]["sets"][pupil.seat]) for pupil in school.pupils)
    school.pupils[0].does("again")
    school.teacher.does("finish")
    ways = school.teacher.view["ways"]
    assert [way["terms"] for way in ways] == [[4, 1], [3, 2], [9, 1], [8, 2], [7, 3], [6, 4], [5, 5]]
    assert sum(way["times"] for way in ways) == laid
    assert school.pupils[0].send("again") == "teachers-only"


def test_a_pupil_is_moved_with_their_tablet_but_not_to_a_full_table():
    school = School(fishing(), 7)
    school.join(school.pupils[6])
    assert school.teacher.send("move-pupil", pupil=7, to=1) == "table-full"
    school.teacher.does("move-pupil", pupil=7, to=3)
    assert school.tables == [[1, 2, 3, 4], [5, 6], [7, 8]]
    school.join()
    assert school.tables == [[1, 2, 3, 4], [5, 6, 9], [7, 8]]


def test_late_pupils_play_at_once_and_take_the_bots_seats():
    school = School(fishing(), 4)
    school.teacher.does("deal")
    late = [school.join() for _ in range(4)]
    assert school.tables == [[1, 2, 3, 4], [5, 6, 7], [8]]
    assert [player["bot"] for player in late[0].view["game"]["seats"]] == [None] * 3
    assert all(pupil.screen["table"]["hand"] for pupil in late)
    school.fish_to_the_end()


def test_a_family_stays_at_one_table():
    school = School(fishing(family=True, table_size=2), 4)
    school.teacher.does("deal")
    late = school.join()
    assert (school.tables, late.seat, late.screen["table"]["hand"]) == ([[1, 2, 3, 4, 5]], None, [])
    school.teacher.does("deal", table=1)
    assert len(late.screen["table"]["hand"]) == 6


def test_a_bot_plays_on_for_a_pupil_who_is_moved_in_mid_game():
    school = School(fishing(table_size=3), 6)
    school.teacher.does("deal")
    school.teacher.does("move-pupil", pupil=1, to=2)
    assert [bool(player["bot"]) for player in school.pupils[1].view["game"]["seats"]] == [True, False, False]
    assert school.pupils[0].screen["table"]["hand"] == []
    school.fish_to_the_end()
    school.teacher.does("deal")
    assert len(school.pupils[0].view["game"]["seats"]) == 4


def test_the_console_shows_who_is_offline_and_which_table_is_stuck_and_a_skip_frees_it():
    school = School(fishing("pairs-to-20", table_size=2), 4)
    school.teacher.does("deal")
    gone = next(row["number"] for row in school.teacher.view["pupils"] if row["awaited"])
    school.wait(15, present=[pupil for number, pupil in enumerate(school.pupils, 1) if number != gone])
    view = school.teacher.view
    assert [row["number"] for row in view["pupils"] if not row["online"]] == [gone]
    assert [row["stuck"] for row in view["tables"]] == [True, False]
    assert school.attend(gone, "skip") is None
    assert not school.row(gone)["awaited"]
    school.wait(50)
    assert [row["stuck"] for row in school.teacher.view["tables"]] == [False, True]


def test_a_bot_stands_in_and_gives_the_seat_back():
    school = School(fishing(table_size=2), 2)
    school.teacher.does("deal")
    for pupil in school.pupils:
        school.attend(pupil, "seat-bot")
    school.wait(20)
    first = school.pupils[0]
    assert first.view["game"]["event_count"] > 2
    assert first.send("lay", seat=first.seat, terms=[5, 5]) == "not-your-seat"
    for pupil in school.pupils:
        school.attend(pupil, "give-back")
    version = school.room.version
    school.wait(20)
    assert school.room.version == version
    school.fish_to_the_end()


@pytest.mark.parametrize(("setup", "part"), [(fishing(), "table"), (market(), "market")], ids=["go fish", "trading"])
def test_a_removed_pupil_sees_nothing_and_gets_the_same_hand_back_and_so_does_another_device(setup, part):
    school = School(setup, 3)
    school.teacher.does("rename", pupil=1, name="Rude")
    school.teacher.does("deal")
    pupil, spare = school.pupils[0], school.device()
    hand = pupil.screen[part]["hand"]
    school.attend(1, "remove")
    assert (pupil.view["game"], pupil.send("enter", animal="owl")) == (None, "removed")
    assert "Rude" not in str(school.pupils[1].view)
    school.attend(1, "readmit")
    assert pupil.screen[part]["hand"] == hand
    school.attend(1, "release")
    assert (pupil.view["game"], spare.view["desk"]["door"]["waiting"]) == (None, ["fox"])
    spare.does("enter", animal="fox")
    assert (spare.screen[part]["hand"], pupil.view["desk"]["door"]["waiting"]) == (hand, [])


def test_the_demonstration_is_open_handed_and_only_for_those_who_lead():
    school = School(fishing(), 2)
    school.teacher.does("show", slide="demo")
    screen = school.teacher.view["demonstration"]["screen"]
    assert ([len(hand) for hand in screen["hands"]], screen["held"]) == ([6, 6], [0, 1])
    assert school.pupils[0].view["game"] is None
    assert school.pupils[0].send("lay", seat=0, terms=[5, 5]) == "not-your-seat"


def test_a_class_changes_game_and_those_who_shared_a_tablet_wait_for_their_own():
    school = School(fishing(), 2)
    school.join(school.pupils[0])
    school.teacher.does("deal")
    assert school.teacher.send("configure", setup=market(teams=2)) == "not-over"
    school.teacher.does("finish")
    school.teacher.does("configure", setup=market(teams=2))
    assert [(row["tablet"], row["team"]) for row in school.teacher.view["pupils"]] == [(0, 0), (1, 1), (None, 0)]
    school.open_market()
    assert school.pupils[0].screen["kind"] == "trading"


def test_starting_go_fish_unfreezes_the_class():
    school = School(fishing(), 2)
    school.teacher.does("freeze", on=True)
    school.teacher.does("deal")
    assert not school.pupils[0].view["frozen"]
