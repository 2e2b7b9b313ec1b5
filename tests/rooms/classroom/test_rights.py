"""Who may see and do what, and that nothing a class does can break its room."""

from dataclasses import replace
from random import Random

import pytest

from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.room import NoRoom
from tests.rooms.classroom.school import School, Screen, fishing, market, swap
from tests.rooms.playing import next_command, request
from tests.rooms.test_secrecy import other_market, other_pond

TICKET = "a-ticket-of-some-length"


def teachers_commands(rng, pupils):
    pupil, table = rng.randint(1, pupils + 1), rng.randint(0, 4)
    actions = ["remove", "readmit", "readmit", "release", "seat-bot", "give-back", "give-back", "skip"]
    return [
        *({"kind": "attend", "pupil": pupil, "action": action} for action in actions),
        {"kind": "set-help", "pupil": pupil, "help": {"auto_lay": True}},
        {"kind": "move-pupil", "pupil": pupil, "to": table},
        {"kind": "set-table", "table": table, "bots": rng.randint(0, 2), "rules": None},
        {"kind": "form-tables"},
        {"kind": "deal"},
        {"kind": "deal", "table": table},
        {"kind": "start"},
        {"kind": "finish"},
        {"kind": "add-time", "seconds": 60},
        {"kind": "freeze", "on": rng.random() < 0.2},
        {"kind": "lock", "on": rng.random() < 0.2},
        {"kind": "show", "slide": rng.choice(["demo", "ways"])},
        {"kind": "pace", "pace": "quick"},
        {"kind": "configure", "setup": rng.choice([fishing(table_size=3), market(teams=2), market(traders=5)])},
        {"kind": "invite", "ticket": TICKET, "duty": "teacher"},
        {"kind": "dismiss"},
    ]


@pytest.mark.parametrize("setup", [fishing(), market()], ids=["go fish", "trading"])
def test_no_pupil_stranger_or_projector_has_a_teachers_control(setup):
    school = School(setup, 4)
    school.teacher.does("deal")
    projector = school.device()
    school.teacher.does("invite", ticket=TICKET, duty="projector")
    projector.does("use-ticket", ticket=TICKET)
    projector.role = "projector"
    version = school.room.version
    for screen in school.pupils[0], school.device(), projector:
        for command in [*teachers_commands(Random(2), 4), {"kind": "next-class"}, {"kind": "step-out", "pupil": 2}]:
            assert screen.send(**command | ({"table": 1} if "table" in command else {})) == "teachers-only", command
    assert school.room.version == version


def test_a_ticket_works_once_is_stored_as_a_hash_and_can_be_taken_back():
    school = School(fishing())
    phone, pupil = school.device(), school.device()
    school.teacher.does("invite", ticket=TICKET, duty="teacher")
    assert pupil.send("use-ticket", ticket=TICKET + "?") == "ticket"
    phone.does("use-ticket", ticket=TICKET)
    assert pupil.send("use-ticket", ticket=TICKET) == "ticket"
    phone.role = "teacher"
    phone.does("next-class")
    school.restart()
    assert phone.view["helpers"] == 1
    assert TICKET not in str(school.store.read(school.code))
    school.teacher.does("dismiss")
    with pytest.raises(NoRoom):
        phone.send("deal")


def test_a_pupil_plays_only_their_own_seat():
    school = School(market(), 3)
    school.open_market()
    assert school.pupils[0].send("greet", seat=1, badge=school.pupils[2].screen["badge"]) == "not-your-seat"
    assert school.device().send("greet", seat=1, badge=school.pupils[2].screen["badge"]) == "not-your-seat"


@pytest.mark.parametrize(
    ("setup", "rearranged"), [(fishing(), other_pond), (market(), other_market)], ids=["go fish", "trading"]
)
def test_hidden_cards_change_nothing_sent_to_a_pupil_a_stranger_or_the_teacher(setup, rearranged):
    school, rng = School(setup, 12), Random(0)
    school.teacher.does("deal")
    if setup["game"]["kind"] == "trading":
        school.teacher.does("start")
        swap(*school.pupils[1:3])
    room, pupil = school.room, school.pupils[0]
    state, sitting = room.state, room.state.sittings[1]
    projector = Screen(school, school.teacher.key, "projector")
    for viewer, knows in (pupil, 0), (school.device(), 1), (school.teacher, 2), (projector, 3):
        for spared in (0,) if viewer is pupil else (knows, 0):
            room.state = state
            before, game = viewer.view, rearranged(sitting.table.game, spared, rng)
            assert game != sitting.table.game
            table = replace(sitting.table, game=game, deal=game, moves=())
            room.state = replace(state, sittings=state.sittings | {1: replace(sitting, table=table)})
            assert viewer.view == before


def test_a_repeated_command_counts_once_across_a_restart():
    school = School(market(), 2)
    school.open_market()
    more_time = request({"kind": "add-time", "seconds": 60})
    closing = school.pupils[0].screen["closes_at"]
    for _ in range(2):
        assert school.teacher.handle(more_time)["refusal"] is None
        school.restart()
    assert school.pupils[0].screen["closes_at"] == closing + 60_000


def test_the_next_class_finds_an_empty_room_with_the_same_settings():
    school = School(market(teams=2, minutes=7), 3)
    school.open_market()
    school.teacher.does("freeze", on=True)
    school.teacher.does("next-class")
    school.restart()
    view = school.teacher.view
    assert (view["pupils"], view["market"], view["setup"]["game"]["minutes"]) == ([], None, 7)
    assert (school.pupils[0].view["desk"]["pupils"], school.pupils[0].view["frozen"]) == ([], False)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_a_class_does_everyone_affected_is_told_and_a_restart_changes_nothing(seed):
    school, rng = School(fishing(table_size=3) if seed % 2 else market(teams=2), 6, seed=seed), Random(seed)
    school.pupils += [school.device() for _ in range(2)]
    views = [pupil.view for pupil in school.pupils]
    for _ in range(250):
        school.room.take_news()
        pupil, chance = rng.choice(school.pupils), rng.random()
        view = pupil.view
        if chance < 0.4:
            school.teacher.send(**rng.choice(teachers_commands(rng, 10)))
        elif chance < 0.43:
            school.teacher.send("step-out", pupil=rng.randint(1, 10))
        elif chance < 0.55:
            pupil.send("enter", animal=rng.choice(view["desk"]["door"]["waiting"] or list(ANIMALS)))
        elif chance < 0.65:
            school.wait(3)
        elif (game := view["game"]) and game["screen"].get("badge"):
            other = (rng.choice(school.pupils).view["game"] or game)["screen"]
            pupil.send("greet", seat=pupil.seat, badge=other["badge"] or [])
        elif game:
            pupil.send(**(next_command(game, rng) or {"kind": "again"}))
        news, before, views = school.room.take_news(), views, [each.view for each in school.pupils]
        told = {each.key for each in school.pupils if news.everyone or each._admitted()[1].device in news.devices}
        assert {each.key for each, old, new in zip(school.pupils, before, views, strict=True) if old != new} <= told
        seated = [number for table in school.tables for number in table]
        assert len(seated) == len(set(seated))
    school.restart()
    assert [pupil.view for pupil in school.pupils] == views
