"""Export and import between the two editions, after any history."""

import json
from contextlib import closing
from random import Random

import pytest

from tests.api.tab import Tab
from tests.api.test_saved import RULES, ask, exported, pace
from tests.rooms.playing import go_fish
from tests.server.teaching import Teacher, deck, granted, png

ANIMALS = ("cat", "dog", "fox")


@pytest.fixture
def edition():
    return "server"


@pytest.fixture
def site(tmp_path, time):
    tab = Tab(tmp_path / "site", lambda: time.now)
    with closing(tab.adapter.store):
        yield Teacher(tab)


def move(source, target, **query):
    """What became of each thing, by its title."""
    imported = granted(target.post("api/saved", content=exported(source), params=query))["imported"]
    assert not imported["unreadable"]
    return {each["title"]: each["result"] for each in imported["things"]}


def keep_class(device, *labels, id="a"):
    members = [{"animal": animal, "label": label} for animal, label in zip(ANIMALS, labels, strict=False)]
    ask(device, "keep-group", {"id": id, "name": "1A", "members": members})


def classes(device):
    return {each["name"]: [member["label"] for member in each["members"]] for each in ask(device, "groups", {})[1:]}


def lesson(device, pupils=None):
    settings = ask(device, "paper-lesson", {"game": "go-fish"})["settings"]
    if pupils:
        ask(device, "paper-switch", {"setup": settings["setup"], "pupils": pupils})
    return pupils or settings["pupils"]


def answers(device):
    groups = ask(device, "groups", {})
    games = []
    for room in device.get("api/rooms").json():
        device.code = room["code"]
        games.append(json.dumps(device.look(), sort_keys=True))
    return {
        "decks": sorted(device.decks, key=lambda each: each["id"]),
        "photos": all(device.shows(photo) for each in device.decks if (photo := each["words"][0]["picture"])),
        "rules": sorted(ask(device, "house-rules", {}), key=lambda each: each["name"]),
        "classes": sorted(groups, key=lambda each: each["id"]),
        "report": ask(device, "group-report", {"id": "home"}),
        "lessons": (lesson(device), sorted(ask(device, "lessons", {}), key=lambda each: each["id"])),
        "games": sorted(games),
    }


def work(device, random, time, *, deleting):
    for _ in range(random.randrange(4, 12)):
        time.step(60_000)
        name, number = random.choice("ab"), random.randrange(8, 13)
        match random.randrange(9 if deleting else 6):
            case 0:
                granted(device.save(deck(f"Unit {number}", name, hint=name)))
            case 1:
                granted(device.save(deck("Pets", name, picture=device.upload(png(size=(number, 9))))))
            case 2:
                ask(device, "keep-house-rules", RULES | {"name": name, "target": number})
            case 3:
                keep_class(device, *random.choices(["", "Ann", "Ben"], k=random.randrange(4)), id=name)
            case 4:
                lesson(device, number)
            case 5:
                device.open(go_fish(None, None))
                device.play() if number % 2 else pace(device, "slow")
            case 6:
                granted(device.delete(f"api/decks/{name}"))
            case 7:
                ask(device, "forget-house-rules", {"name": name})
            case 8:
                ask(device, "forget-group", {"id": name})


@pytest.mark.parametrize("seed", range(2))
def test_an_import_gives_the_same_answers_as_its_source(teacher, site, time, seed):
    random, (source, target) = Random(seed), (teacher, site) if seed % 2 else (site, teacher)
    work(source, random, time, deleting=True)
    for _ in range(3):
        move(source, target)
        assert answers(target) == answers(source)
        source, target = random.sample([source, target], 2)
        work(source, random, time, deleting=False)


@pytest.mark.parametrize("seed", range(2))
def test_work_in_both_places_settles_after_going_there_and_back(teacher, site, time, seed):
    random = Random(seed)
    for _ in range(2):
        for device in random.sample([teacher, site], 2):
            work(device, random, time, deleting=False)
        move(teacher, site)
        move(site, teacher)
        assert answers(teacher) == answers(site)
        assert {*move(teacher, site).values(), *move(site, teacher).values()} == {"known"}


def test_where_both_changed_the_earlier_is_kept_under_its_date(teacher, site, time):
    granted(teacher.save(deck()))
    move(teacher, site)
    granted(teacher.save(deck(hint="early")))
    time.step(3_600_000)
    granted(site.save(deck(hint="late")))
    files = exported(site), exported(teacher)
    for device, file in zip((teacher, site), files, strict=True):
        granted(device.post("api/saved?zone=540", content=file))
        hints = {each["name"]: each["words"][0]["hint"] for each in device.decks}
        assert hints == {"Unit 7": "late", "Unit 7 (2027-01-15 17:00)": "early"}
    assert set(move(teacher, site).values()) == {"known"}


def test_a_class_keeps_its_id_and_is_copied_only_if_a_name_clashes(teacher, site, time):
    keep_class(teacher, "Ann", "")
    move(teacher, site)
    keep_class(teacher, "Ann", "Ben")
    keep_class(site, "Ann", "", "Cy")
    assert move(site, teacher)["1A"] == "joined"
    assert classes(teacher) == {"1A": ["Ann", "Ben", "Cy"]}
    time.step()
    keep_class(site, "Anne", "", "Cy")
    assert move(site, teacher)["1A"] == "both"
    assert classes(teacher) == {"1A": ["Anne", "Ben", "Cy"], "1A (2027-01-15 08:00)": ["Ann", "Ben", "Cy"]}


def test_a_lesson_changed_in_both_places_is_kept_twice(teacher, site, time):
    lesson(teacher, 11)
    time.step()
    lesson(site, 12)
    assert move(site, teacher) == {"go-fish": "both"}
    kept = {each["settings"]["name"]: each["runs"][0]["pupils"] for each in ask(teacher, "lessons", {})}
    assert kept == {"": 12, "(2027-01-15 08:00)": 11}


def test_what_was_deleted_stays_deleted_until_it_is_asked_for(teacher, site):
    granted(teacher.save(deck()))
    keep_class(teacher, "Ann")
    teacher.open(go_fish(None, None))
    move(teacher, site)
    granted(teacher.delete("api/decks/mine"))
    ask(teacher, "forget-group", {"id": "a"})
    teacher.delete(f"api/rooms/{teacher.code}").raise_for_status()
    assert list(move(site, teacher).values()) == ["deleted"] * 3
    assert (teacher.decks, classes(teacher), teacher.get("api/rooms").json()) == ([], {}, [])
    move(teacher, site)
    assert site.decks == [deck()]
    assert move(site, teacher, restore='[["deck", "mine"]]')["Unit 7"] == "added"
    assert (teacher.decks, classes(teacher)) == ([deck()], {})


def test_a_deck_file_with_a_photo_reads_as_the_same_deck_in_either_edition(teacher, site):
    mine = deck(id="", picture=site.upload(png()))
    file = site.post("api/decks/export", json=mine).content
    assert granted(teacher.read(file))["deck"] == granted(site.read(file))["deck"] == mine


def test_deleted_progress_is_said_to_be_left_out_and_comes_back_when_asked_for(teacher):
    def progress(**query):
        things = granted(teacher.post("api/saved", content=file, params=query))["imported"]["things"]
        return [each["result"] for each in things if each["kind"] == "progress"]

    teacher.open(go_fish(None, None))
    teacher.play()
    teacher.post("api/calls/group-report", json={"id": "home"})
    file = teacher.get("api/saved").content
    assert progress() == ["known"]
    granted(teacher.post("api/calls/forget-group", json={"id": "home"}))
    assert progress() == ["deleted"]
    assert progress(restore='[["progress", "home"]]') == ["added"]
