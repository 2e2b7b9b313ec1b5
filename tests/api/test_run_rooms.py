"""A class on devices as a run of a lesson: the room follows the lesson, and the run keeps the scores."""

from contextlib import ExitStack, closing

import pytest

from swapfish.rooms.animals import ANIMALS
from swapfish.saved.lessons import Lessons
from tests.api.tab import Tab
from tests.rooms.playing import next_command, request
from tests.server.browsing import Browser
from tests.server.teaching import Teacher, deck, granted, words

TRADING_ROOM = {"kind": "class", "game": {"kind": "trading", "minutes": 7, "players": [], "teams": 2}}


class Leader:
    """A teacher's device, on the console of one room."""

    def __init__(self, device, url):
        self.device, self.url = device, url
        device.params = {"as": "teacher"}

    def call(self, name, /, **body):
        return granted(self.device.post(f"api/calls/{name}", json=body))["result"]

    def make(self, lesson="fruit", kind="trading", game=None, **settings):
        usual = {"name": lesson, "pupils": 4, "teams": 2}
        self.call("new-lesson", id=lesson, kind=kind, settings=usual | settings, game=game or {})

    def lesson(self, run=None, lesson="fruit", /, **change):
        return self.call("lesson", lesson=lesson, run=run, change=change or None)

    def scores(self, run="a", lesson="fruit"):
        return [each["scores"] for each in self.lesson(run, lesson)["run"]["rounds"] if each["scored"]]

    def open(self, run="a", lesson="fruit", **fields):
        self.call("lesson", lesson=lesson, change={"kind": "start-run", "run": run, "played_on": "devices", **fields})
        self.device.code = granted(self.device.post("api/classes", json={"lesson": lesson, "run": run}))["result"]
        return self.device.code

    def ask(self, **change):
        return self.device.post(f"{self.device.room}/lesson", json={"change": change or None}).json()

    def join(self, count):
        for number, animal in enumerate(list(ANIMALS)[:count]):
            with Browser(self.url, self.device.code, f"the-key-of-pupil-{number}", "pupil") as pupil:
                pupil.move({"kind": "enter", "animal": animal})

    def do(self, *kinds):
        return [self.device.move({"kind": kind}) for kind in kinds][-1]

    def play_round(self):
        """The scores, highest first."""
        tallies = self.do("deal", "start", "finish")["market"]["screen"]["results"]["tallies"]
        return sorted((each["score"] for each in tallies), reverse=True)

    def configure(self, game=None, **changes):
        setup = self.device.look()["setup"]
        command = {"kind": "configure", "setup": setup | changes | {"game": setup["game"] | (game or {})}}
        return self.device.post(f"{self.device.room}/setup", json=request(command)).json()["refusal"]

    def invite(self, other, duty="teacher"):
        ticket, other.code = "a-ticket-for-a-phone", self.device.code
        self.device.move({"kind": "invite", "ticket": ticket, "duty": duty})
        spend = request({"kind": "use-ticket", "ticket": ticket})
        other.post(f"{other.room}/commands", params={"as": "pupil"}, json=spend)
        return Leader(other, self.url)


@pytest.fixture
def leader(teacher, url):
    return Leader(teacher, url)


@pytest.fixture
def room(leader):
    leader.make()
    leader.open(name="4-1")
    leader.join(4)
    return leader


def dealt_words(view):
    return sorted(each["word"] for each in view["market"]["screen"]["words"])


def test_the_room_deals_what_the_plan_says(leader):
    leader.make(game={"pack": "animals", "hand": 5}, pupils=9, teams=3, minutes=6)
    leader.open()
    leader.join(9)
    view, plan = leader.do("deal"), leader.lesson("a")["run"]["plan"]
    screen = view["market"]["screen"]
    assert dealt_words(view) == sorted(each["word"] for each in plan["in_play"])
    assert (screen["market"]["rules"], screen["minutes"]) == (plan["rules"], 6)
    assert {pupil["team"] for pupil in view["pupils"]} == {0, 1, 2}


@pytest.mark.parametrize("hand", [5, 6])
def test_one_pupil_can_try_out_a_lesson_with_large_hands(leader, hand):
    leader.make(game={"hand": hand}, pupils=30, teams=0)
    leader.open()
    leader.join(1)
    assert len(leader.play_round()) == 3
    assert [len(each) for each in leader.scores()] == [1]


def test_a_go_fish_table_takes_up_a_new_level_when_it_plays_again(leader, time):
    leader.make(kind="go-fish", table_size=2, teams=0)
    leader.open()
    leader.join(4)
    leader.do("deal")
    leader.lesson(kind="edit", game={"level": {"kind": "go-fish", "players": [], "preset": "pairs-to-5"}})
    with ExitStack() as stack:
        keys = (f"the-key-of-pupil-{number}" for number in range(4))
        pupils = [stack.enter_context(Browser(leader.url, leader.device.code, key, "pupil")) for key in keys]
        pair = [each for each in pupils if each.look()["desk"]["table"] == 1]
        while not pair[0].look()["game"]["over"]:
            time.step(200)
            for each in pair:
                if command := next_command(each.look()["game"], each.rng):
                    each.command(request(command))
        pair[0].move({"kind": "again"})
        targets = [each.look()["game"]["screen"]["table"]["rules"]["target"] for each in pupils]
    assert targets == [5 if each in pair else 10 for each in pupils]


def test_a_run_returns_to_its_room_until_that_is_gone_or_another_classs(room):
    first = room.device.code
    assert room.open() == first
    room.do("next-class")
    second = room.open()
    assert second != first
    room.device.delete(room.device.room).raise_for_status()
    assert room.open() not in (first, second)
    assert room.device.post("api/classes", json={"lesson": "fruit", "run": "z"}).json()["refusal"]["reason"] == "no-run"


def test_a_saved_class_brings_its_animals_and_those_who_have_played(leader):
    leader.call("keep-group", id="g", name="4-1", members=[{"animal": "owl"}, {"animal": "cat", "hidden": True}])
    leader.make()
    leader.open(group="g")
    assert leader.device.look()["setup"]["animals"] == ["owl"]
    leader.join(4)
    leader.play_round()
    leader.open("b", group="g")
    members = leader.call("group-report", id="g")["group"]["members"]
    expected = [each["animal"] for each in members if not each["hidden"]]
    assert len(expected) > 3
    assert leader.device.look()["setup"]["animals"] == leader.call("group-animals", id="g") == expected


def test_a_change_of_the_deck_or_lesson_waits_for_the_next_deal(leader):
    leader.device.save(deck())
    leader.make(game={"deck": "mine"})
    leader.open()
    leader.join(4)
    before = dealt_words(leader.do("deal"))
    leader.device.save(deck() | {"words": [each | {"word": f"new {each['word']}"} for each in words()]})
    leader.lesson(kind="edit", settings={"minutes": 9})
    for step in "start", "finish":
        leader.ask()
        view = leader.do(step)
        assert (dealt_words(view), view["market"]["screen"]["minutes"]) == (before, 4)
    view = leader.do("deal")
    assert all(word.startswith("new ") for word in dealt_words(view))
    assert view["market"]["screen"]["minutes"] == 9


def test_a_change_on_any_console_is_a_change_of_the_lesson_and_undoes_no_other(room, colleague):
    room.lesson(kind="edit", settings={"teams": 3})
    assert room.invite(colleague).configure({"minutes": 8, "hand": 5}, traders=6) is None
    settings, setup = room.lesson()["settings"], room.device.look()["setup"]
    assert (settings["minutes"], settings["game"]["hand"], settings["traders"], settings["teams"]) == (8, 5, 6, 3)
    assert (setup["game"]["minutes"], setup["game"]["hand"], setup["traders"], setup["game"]["teams"]) == (8, 5, 6, 3)
    assert settings["game"]["words"] is None


@pytest.mark.parametrize("game", [{"minutes": 0}, {"hand": 99}, {"kind": "go-fish", "preset": "pairs-to-10"}])
def test_a_refused_change_leaves_the_lesson_alone(room, game):
    before = room.lesson()
    assert room.configure(game)
    room.do("deal", "start")
    assert room.configure({"minutes": 9})["reason"] == "end-before-changing"
    assert room.lesson()["settings"] == before["settings"]


def test_only_those_who_lead_reach_the_lesson(room, colleague):
    colleague.code = room.device.code
    assert Leader(colleague, room.url).ask()["code"] == "not-the-teacher"
    projector = room.invite(colleague, "projector")
    assert projector.ask()["result"]["run"]["name"] == "4-1"
    assert projector.ask(kind="to-paper", id="x")["code"] == "not-the-teacher"
    assert colleague.post(f"{colleague.room}/lesson", json={"choices": True}).json()["code"] == "not-the-teacher"
    setup = room.device.look()["setup"] | {"traders": 9}
    with Browser(room.url, room.device.code, "the-key-of-pupil-0", "pupil") as pupil:
        assert pupil.command(request({"kind": "configure", "setup": setup})).json()["refusal"]
    assert room.lesson()["settings"]["traders"] == 0


def test_scores_reach_the_run_unasked_and_outlast_the_room_a_restart_and_an_export(tmp_path, time):
    def start(folder):
        tab = Tab(tmp_path / folder, lambda: time.now)
        return closing(tab.adapter.store), Leader(Teacher(tab), tab)

    running, leader = start("here")
    with running:
        leader.make()
        code = leader.open()
        leader.join(4)
        first = leader.play_round()
        values = leader.device.look()["market"]["screen"]["market"]["values"]
        assert leader.lesson("a")["run"]["rounds"][0]["cards"]["values"] == values
        leader.do("deal", "start")
    running, leader = start("here")
    with running:
        assert leader.open() == code
        for _ in range(100):  # until the bell rings by itself
            time.step(3000)
            teams = leader.device.look()["teams"]
        scores, standings = leader.scores(), leader.lesson()["runs"][0]["standings"]
        assert (len(scores), scores[0]) == (2, first)
        assert [(each["totals"], each["hands"], each["place"]) for each in standings] == [
            (each["rounds"], each["hands"], each["rank"]) for each in teams
        ]
        leader.device.delete(leader.device.room).raise_for_status()
        exported = leader.device.get("api/saved").content
    running, leader = start("there")
    with running:
        granted(leader.device.post("api/saved", content=exported))
        assert leader.scores() == scores


def test_no_move_reads_the_lesson(room, monkeypatch):
    room.do("deal")
    monkeypatch.setattr(Lessons, "find", lambda *_: pytest.fail("the lesson was read"))
    room.do("start")
    assert room.device.move({"kind": "add-time", "seconds": 60})["market"]["over"] is False


def test_the_next_class_gets_a_run_of_its_own(room):
    first = room.play_round()
    room.lesson(kind="start-run", run="b", name="4-2", pupils=6)
    assert [each["name"] for each in room.ask()["result"]["prepared"]] == ["4-2"]
    assert room.ask(kind="next-run", run="b")["result"]["run"]["name"] == "4-2"
    room.join(6)
    room.ask(kind="next-run", run="b")  # a retry sends nobody out
    second = room.play_round()
    room.call("keep-group", id="g", name="4-3", members=[])
    reset = request({"kind": "next-class", "group": "g"})
    assert room.device.command(reset | {"id": "asked", "accept": ""}).json()["refusal"]["code"] == "would-lose"
    for _ in range(2):
        room.device.command(reset)
    assert [(run["name"], run["group"]) for run in room.lesson()["runs"]] == [
        ("4-1", None),
        ("4-2", None),
        ("4-3", "g"),
    ]
    assert (room.scores("a"), room.scores("b")) == ([first], [second])
    assert room.ask()["result"]["run"]["rounds_scored"] == 0


def test_the_class_stays_for_another_lesson_whose_scores_begin_afresh(room):
    first = room.play_round()
    room.make("sums", "go-fish", table_size=2)
    room.make("pets", game={"pack": "animals"})
    assert room.ask(kind="change-lesson", lesson="sums", run="s")["result"]["run"]["name"] == "4-1"
    assert [len(table["pupils"]) for table in room.do("deal")["tables"]] == [2, 2]
    assert room.ask(kind="change-lesson", lesson="pets", run="p")["refusal"]["reason"] == "end-before-changing"
    room.do("finish")
    room.ask(kind="change-lesson", lesson="pets", run="p")
    second = room.play_round()
    assert (room.scores(), room.scores("p", "pets")) == ([first], [second])


def test_paper_keeps_the_settings_the_scores_and_the_size_of_the_class(leader, time):
    leader.make(pupils=31, table_size=2)
    leader.open()
    leader.join(2)
    first = leader.play_round()
    before = leader.lesson()["settings"]
    assert leader.do("deal", "start")["switches"]["frozen"] is False
    run = leader.ask(kind="to-paper", id="x")["result"]["run"]
    assert (run["id"], run["played_on"], run["pupils"]) == ("a", "paper", 31)
    assert leader.device.look()["switches"]["frozen"]
    assert (leader.scores(), leader.lesson()["settings"]) == ([first], before)


@pytest.mark.parametrize("way", ["paper", "link"])
def test_pupils_are_told_that_the_class_has_left_the_room_until_it_plays_there_again(room, way):
    def told():
        with Browser(room.url, room.device.code, "the-key-of-pupil-0", "pupil") as pupil:
            return pupil.look()["moved_to"], room.ask()["result"]["run"]["played_on"]

    room.ask(kind="to-paper", id="x", played_on=way)
    assert told() == (way, way)
    room.do("deal", "start")
    assert told() == (None, "devices")
    room.lesson(kind="edit-run", run="a", fields={"played_on": way})
    room.ask()
    assert (told(), room.device.look()["switches"]["frozen"]) == ((way, way), True)
    room.device.move({"kind": "freeze", "on": False})
    assert (told(), room.device.look()["switches"]["frozen"]) == ((None, "devices"), False)


def test_a_room_without_a_lesson_takes_its_settings_and_scores_to_paper(leader):
    leader.device.open(TRADING_ROOM | {"game": TRADING_ROOM["game"] | {"hand": 5, "words": words()}, "traders": 3})
    leader.join(3)
    first = leader.play_round()
    rules = leader.device.look()["market"]["screen"]["market"]["rules"]
    assert leader.ask()["result"] is None
    leader.ask(kind="to-paper", id="x")
    lesson = leader.lesson("x", "x")
    settings, plan = lesson["settings"], lesson["run"]["plan"]
    assert (settings["minutes"], settings["teams"], plan["rules"], plan["pupils"]) == (7, 2, rules, 30)
    assert (plan["words"], plan["problem"], leader.scores("x", "x")) == (words(), None, [first])


@pytest.mark.parametrize(("family", "tables"), [(False, [2] * 12), (True, [3])])
def test_a_go_fish_room_without_a_lesson_keeps_its_tables_on_paper(leader, family, tables):
    game = {"kind": "go-fish", "preset": "rook", "players": []}
    leader.device.open({"kind": "class", "game": game, "table_size": 2, "family": family})
    leader.join(3)
    leader.ask(kind="to-paper", id="x")
    plan = leader.lesson("x", "x")["run"]["plan"]
    assert (plan["rules"]["target"], plan["tables"]) == (15, tables)


def test_a_room_outlives_its_lesson(room):
    room.call("lessons", delete="fruit")
    assert room.configure({"minutes": 9}) is None
    assert len(room.play_round()) == 4
    assert (room.ask()["result"], room.call("lessons")) == (None, [])
