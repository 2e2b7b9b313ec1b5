"""One child, remembered on one device, in a class and at a center."""

import json
from contextlib import ExitStack

import pytest

from swapfish.gofish.levels import LEVELS
from tests.rooms.classroom.school import fishing
from tests.rooms.playing import next_command, request
from tests.server.browsing import Browser
from tests.server.classes import key_of
from tests.server.teaching import granted, refused

DOTS = {"ten_frames": True, "aim_first": False, "hints": True, "auto_lay": False}
NAMES = {"fox": "Ava Quill", "otter": "Benedikt", "frog": "山田 花子", "rabbit": "Dashiell", "panda": "Evangeline"}


def call(device, name, /, **body):
    return granted(device.post(f"api/calls/{name}", json=body))["result"]


def children(device, group="home"):
    return {child["member"]["animal"]: child for child in call(device, "children", group=group)}


def keep(device, animal, group="1b", **changes):
    return call(device, "keep-child", group=group, animal=animal, changes=changes)


def level_of(view):
    rules = view["game"]["screen"]["table"]["rules"]
    return rules["target"], rules["max_set"]


class Class:
    def __init__(self, url, teacher, stack):
        self.url, self.teacher, self.stack, self.tablets = url, teacher, stack, 0
        members = call(teacher, "read-roster", text="\n".join(NAMES.values()))["new"]
        call(teacher, "keep-group", id="1b", name="1B", members=members)

    def open(self, **options):
        self.console = self.stack.enter_context(Browser(self.url, role="teacher"))
        self.console.open(fishing("pairs-to-10", "1b", **options))
        return granted(self.console.post(f"{self.console.room}/groups", json={}))["result"]

    def tablet(self, animal=None):
        self.tablets += 1
        tablet = self.stack.enter_context(Browser(self.url, self.console.code, key_of(self.tablets), "pupil"))
        if animal:
            tablet.move({"kind": "enter", "animal": animal})
        return tablet

    @property
    def tables(self):
        view = self.console.look()
        animals = {row["number"]: row["player"]["animal"] for row in view["pupils"]}
        return {row["table"]: [animals[number] for number in row["pupils"]] for row in view["tables"]}


@pytest.fixture
def school(url, teacher):
    with ExitStack() as stack:
        yield Class(url, teacher, stack)


def play_at(tablet):
    """Two children on one tablet, so that no bot is waited for."""
    view = tablet.look()
    while not view["game"]["over"]:
        view = tablet.move(next_command(view["game"], tablet.rng))
    return view["game"]["screen"]["table"]["sets"], [player["animal"] for player in view["game"]["seats"]]


def test_every_set_is_a_fish_and_help_changed_in_a_game_is_remembered(browser):
    browser.open({"kind": "go-fish", "preset": "pairs-to-5", "players": [{"animal": "fox"}, {"animal": "owl"}]})
    browser.move({"kind": "change-help", "seat": 1, "help": DOTS})
    sets = browser.play()["screen"]["table"]["sets"]
    family = children(browser)
    assert [family[animal]["pond"]["fish"] for animal in ("fox", "owl")] == [len(own) for own in sets] != [0, 0]
    assert (family["fox"]["member"]["help"], family["owl"]["member"]["help"]) == (None, DOTS)
    call(browser, "forget-group", id="home")
    assert children(browser) == {}


def test_help_is_remembered_between_lessons_and_outlasts_the_lessons_own(school):
    school.open()
    school.tablet("fox")
    school.console.move({"kind": "set-help", "pupil": 1, "help": DOTS})
    school.open()
    fox, otter = school.tablet("fox"), school.tablet("otter")
    setup = school.console.look()["setup"]
    school.console.move({"kind": "configure", "setup": setup | {"help": DOTS | {"ten_frames": False, "hints": False}}})
    helps = [tablet.look()["desk"]["pupils"][0]["player"]["help"] for tablet in (fox, otter)]
    assert (helps[0], helps[1]["hints"]) == (DOTS, False)


def test_saved_groups_are_the_tables_and_play_a_level_that_is_fixed_for_them(school):
    for animal, table, level in ("fox", 2, "pairs-to-9"), ("otter", 4, "pairs-to-5"), ("frog", 2, "pairs-to-7"):
        keep(school.teacher, animal, table=table, level=level)
    school.open()
    tablets = {animal: school.tablet(animal) for animal in ("fox", "otter", "frog", "rabbit")}
    keep(school.teacher, "rabbit", table=4)
    keep(school.teacher, "panda", table=2)
    school.console.move({"kind": "deal"})
    assert school.tables == {2: ["fox", "frog"], 4: ["otter", "rabbit"]}
    assert [level_of(tablets[animal].look()) for animal in ("fox", "otter")] == [(7, 2), (10, 2)]
    school.console.move({"kind": "finish"})
    school.tablet("panda")
    assert school.tables[2] == ["fox", "frog", "panda"]


def test_names_reach_the_console_alone(school, store):
    assert school.open()["names"] == NAMES
    fox, code = school.tablet("fox"), school.console.code
    door = school.tablet().look()["desk"]["door"]
    assert (door["roster"], door["animals"][: door["familiar"]]) == (True, list(NAMES)[1:])
    school.console.move({"kind": "set-help", "pupil": 1, "help": DOTS})
    school.console.move({"kind": "deal"})
    projector = school.console.get(school.console.room, params={"as": "projector"}).json()
    addresses = school.console.post(f"{fox.room}/addresses", json={"page": "http://site.test/"}).json()
    asked = [fox.post(f"{fox.room}/{path}", json={"id": "1b"}).json() for path in ("groups", "ponds", "lesson")]
    asked += [fox.post("api/calls/children", json={"group": "1b"}).json()]
    seen = json.dumps([fox.look(), projector, addresses, asked, store.read(code)], ensure_ascii=False)
    assert ("fox" in seen, [name for name in NAMES.values() if name in seen]) == (True, [])


def test_a_center_runs_itself_and_its_games_reach_the_class(school):
    keep(school.teacher, "rabbit", level="pairs-to-12", help=DOTS)
    keep(school.teacher, "panda", hidden=True)
    school.open(center=True)
    tablet = school.tablet()
    assert tablet.look()["desk"]["center"] == list(NAMES)[:4]
    assert level_of(tablet.move({"kind": "gather", "animals": ["fox", "rabbit"], "level": "rook"})) == (5, 2)
    sets, animals = play_at(tablet)
    assert tablet.move({"kind": "gather", "animals": []})["game"] is None
    ponds = granted(tablet.post(f"{tablet.room}/ponds", json={}))["result"]["ponds"]
    assert [ponds[animal]["fish"] for animal in animals] == [len(own) for own in sets] != [0, 0]
    assert {animal: child["games"] for animal, child in children(school.teacher, "1b").items()} == {
        "fox": 1,
        "otter": 0,
        "frog": 0,
        "rabbit": 1,
    }
    view = tablet.move({"kind": "gather", "animals": ["rabbit"]})
    child, bot = view["game"]["seats"]
    assert (level_of(view), child["help"], bot["bot"], bot["animal"] in NAMES) == ((12, 2), DOTS, "gentle", False)
    call(school.teacher, "forget-group", id="1b")
    assert tablet.command(request({"kind": "gather", "animals": ["fox"]})).json()["refusal"]
    assert tablet.look()["desk"]["center"] == []


def test_a_pupils_device_is_given_its_own_ponds_and_no_others(school):
    school.open()
    tablet = school.tablet("fox")
    tablet.move({"kind": "enter", "animal": "otter"})
    school.console.move({"kind": "deal"})
    sets, animals = play_at(tablet)
    school.open()
    for animal, own in (*zip(animals, sets, strict=True), ("frog", [])):
        tablet = school.tablet(animal)
        ponds = granted(tablet.post(f"{tablet.room}/ponds", json={}))["result"]["ponds"]
        assert {each: pond["fish"] for each, pond in ponds.items()} == ({} if animal == "frog" else {animal: len(own)})


def test_two_tablets_of_a_center_keep_out_of_each_others_games(school, time):
    school.open(center=True)
    one, other = school.tablet(), school.tablet()

    def refusal(**command):
        answer = other.command(request(command)).json()["refusal"]
        return answer and answer["code"]

    one.move({"kind": "gather", "animals": ["fox", "otter"]})
    assert refusal(kind="gather", animals=["fox"]) == "animal-taken"
    assert (refusal(kind="gather", animals=["lion"]), refusal(kind="enter", animal="frog")) == (
        "teachers-only",
        "locked",
    )
    other.move({"kind": "gather", "animals": ["frog", "rabbit"]})
    assert school.tables == {1: ["fox", "otter"], 2: ["frog", "rabbit"]}
    time.step(60 * 60_000)
    other.move({"kind": "gather", "animals": ["fox", "frog"]})
    assert school.tables == {1: ["otter"], 2: ["frog", "fox"]}


def test_five_children_can_play_every_level_at_a_center(server_url):
    with Browser(server_url) as teacher, ExitStack() as stack:
        school = Class(server_url, teacher, stack)
        school.open(center=True)
        tablet = school.tablet()
        for name, level in LEVELS.items():
            members = [{"animal": animal, "level": name} for animal in NAMES]
            call(teacher, "keep-group", id="1b", name="1B", members=members)
            assert level_of(tablet.move({"kind": "gather", "animals": list(NAMES)}))[0] == level.target


def test_children_move_with_an_export_and_two_devices_changes_join(browser, colleague, time):
    def move(source, to):
        return granted(to.post("api/saved", content=source.get("api/saved").content))["imported"]["things"]

    keep(browser, "fox", "home", label="Ava", help=DOTS, rung=1)
    move(browser, colleague)
    keep(browser, "fox", "home", level="pairs-to-7", rung=2)
    time.step()
    keep(colleague, "fox", "home", table=3, rung=4)
    assert [thing["result"] for thing in move(colleague, browser)] == ["joined"]
    fox = children(browser)["fox"]["member"]
    assert [fox[name] for name in ("label", "help", "level", "table", "rung")] == ["Ava", DOTS, "pairs-to-7", 3, 4]


@pytest.mark.parametrize("changes", [{"level": "pairs-to-99"}, {"rung": 8}, {"table": 0}, {"help": 1}, {"label": "\n"}])
def test_a_bad_change_is_refused_and_changes_nothing(browser, changes):
    before = keep(browser, "fox", "home", label="Ava")
    assert refused(browser.post("api/calls/keep-child", json={"group": "home", "animal": "fox", "changes": changes}))
    assert children(browser)["fox"]["member"] == before
