"""A game needs only its line in a catalog to be played alone and in a class."""

from random import Random

import pytest

from swapfish.core.errors import BadInput
from swapfish.games.gofish.game import GoFish
from swapfish.games.registry import open_lobby
from swapfish.games.trading.game import Trading
from swapfish.progress.played import Cursor, Reading
from swapfish.progress.totals import histories, tallied
from swapfish.rooms.catalog import Catalog
from tests.rooms.classroom.school import School, fishing
from tests.rooms.playing import KEY, Device, MemoryStore, opened, players
from tests.rooms.race import Race

GAMES = Catalog(GoFish(), Trading(), Race())


def race(*bots, goal=3):
    return {"kind": "race", "goal": goal, "players": players(*bots)}


def test_it_is_played_alone_against_a_bot_and_read_back():
    device = Device(race(None, "tapper"), games=GAMES)
    assert [device.send("tap", seat=0), device.send("cheer", seat=0)] == [None, None]
    assert device.send("tap", seat=1) == "not-your-seat"
    assert device.send("hint", seat=0) == "other-game"
    device.wait(3)
    assert device.view["over"]
    assert device.screen == {"kind": "race", "held": [0], "taps": [1, 3], "cheers": 1}
    assert device.journal[-1]["fact"] == {"kind": "finished", "scores": [1, 3]}
    assert device.room.record() == {"goal": 3, "moves": [0, 1, 1, 1]}
    assert device.reopened().view == device.view
    assert device.send("again") is None
    assert (device.view["game"], device.screen["taps"]) == (2, [0, 0])


def test_a_class_changes_to_it_plays_it_and_is_reported_on():
    school = School(fishing(), 3, games=GAMES)
    first, second, third = school.pupils
    assert school.teacher.send("configure", setup={"kind": "class", "game": race(goal=0)}) == "out-of-range"
    school.teacher.does("configure", setup={"kind": "class", "game": race()})
    school.teacher.does("deal")
    assert first.view["desk"]["playing"] == "race"
    assert [pupil.screen["held"] for pupil in school.pupils] == [[0], [1], [2]]

    school.room.take_news()
    first.does("tap", seat=0)
    assert school.room.take_news().everyone
    assert second.send("tap", seat=0) == "not-your-seat"
    assert school.attend(third, "seat-bot") is None
    school.wait(1)
    school.teacher.does("finish")
    school.restart()
    shown = school.teacher.view["market"]
    assert (shown["over"], shown["screen"]["taps"]) == (True, [1, 0, 1])

    journal = school.store.read(school.code)
    evidence = list(Reading(GAMES, school.code, journal[:2], Cursor(), journal).evidence())
    played = histories(tallied(GAMES, each) for each in evidence)
    assert [(animal, child.learning().rounds) for animal, child in played.items()] == [
        ("fox", 1),
        ("otter", 1),
        ("frog", 1),
    ]


def test_the_package_s_own_registry_does_not_learn_of_it():
    with pytest.raises(BadInput, match='must be "go-fish" or "trading" or "class", not "race"'):
        opened(open_lobby(MemoryStore(), Random(0)), race(None), KEY, 0)
