"""A run from a link: it keeps the link that it made, and the projector shows what the tablets hold."""

import json
from contextlib import closing

import pytest

from swapfish.core.errors import BadInput
from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.settings import TradingSettings
from tests.api.tab import Tab
from tests.cli.running import swapfish
from tests.lessons.teaching import Page, copies, words
from tests.server.teaching import Teacher, granted

PHOTO = "photo-" + "a" * 32


def make(page):
    return page.do("make-link", run=page.run_id)["run"]


def values(run):
    return [each["cards"]["values"] for each in run["rounds"]]


@pytest.fixture
def page(teacher):
    page = teacher.new(pupils=12, teams=2, rounds=5)
    page.start(played_on="link")
    page.edit_run(absent=[7, 3])
    return page


def test_five_rounds_show_the_values_that_the_one_link_deals(page):
    dealt = lesson_link(TradingSettings(), 12, absent=[3, 7], teams=2, occasion="4-1/0")
    first = make(page)
    assert first["link"]["teams"] == [[1, 4, 6, 9, 11], [2, 5, 8, 10, 12]]
    for number in range(1, 5):
        page.score(number - 1, "10", "5+6")
        run = page.play("round", number)
    assert run["link"]["fragment"] == first["link"]["fragment"] == dealt.fragment
    assert values(run) == [each.values for each in dealt.rounds[:5]]
    assert len({json.dumps(each) for each in values(run)}) == 5
    assert [(team["total"], team["hands"]) for team in run["standings"]] == [(40, 20), (44, 20)]
    hand = dealt.rounds[4].hands[1]
    tally = page.teacher.ask("lesson-hand", lesson="a", run="4-1", round=4, hand=list(hand))
    assert sorted(tally["points"]) == sorted(dealt.rounds[4].values[word] for word in hand)


def test_it_is_the_link_that_the_command_prints(teacher, tmp_path):
    listed = {"apple": "an apple", "peach": "a peach", "lemon": "a lemon", "melon": "a melon", "cherry": "a cherry"}
    (tmp_path / "words.csv").write_text("word,copies\n" + "".join(f"{word},10\n" for word in listed))
    tab = Tab(tmp_path / "tab", lambda: 0)
    with closing(tab.adapter.store):
        read = granted(Teacher(tab).read((tmp_path / "words.csv").read_bytes(), name="words.csv"))["listing"]["words"]
    page = teacher.new(pupils=11, teams=2, game={"words": read, "seed": 4})
    page.start(played_on="link")
    page.edit_run(absent=[3])
    flags = "--students 11 --absent 3 --teams 2 --seed 4 --occasion 4-1/0 --site https://example.org"
    _, printed, _ = swapfish("link", "trading", "--words", str(tmp_path / "words.csv"), *flags.split())
    assert printed.strip() == f"https://example.org/class/#{make(page)['link']['fragment']}"


def test_a_second_window_a_second_tap_and_a_change_that_tablets_do_not_see_keep_the_link(page):
    link = make(page)["link"]
    page.score(0, "10", "20")
    page.edit(name="Monday", minutes=9, rounds=2)
    page.edit_run(name="4-2")
    run = make(Page(page.teacher, "a", "4-1"))
    assert (run["link"], len(run["rounds"])) == (link, 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.edit_run(absent=[3]),
        lambda page: page.edit_run(pupils=20),
        lambda page: page.edit(teams=3),
        lambda page: page.edit({"pack": "jobs"}),
        lambda page: page.edit({"hand": 5}),
        lambda page: page.edit({"dialogue": {"name": "i-like"}}),
    ],
)
def test_a_change_that_needs_a_new_link_says_so_and_alters_nothing_until_it_is_made(page, change):
    make(page)
    page.score(0, "10", "20")
    before = page.play("round", 1)
    change(page)
    run = page.run
    assert run["link"] == before["link"] | {"outdated": True}
    assert (run["plan"], run["rounds"]) == (before["plan"], before["rounds"])
    run = make(page)
    assert run["link"]["fragment"] != before["link"]["fragment"]
    assert (run["link"]["outdated"], run["link"]["first_round"]) == (False, 1)
    assert (values(run)[0], run["rounds"][0]["teams"]) == (values(before)[0], before["rounds"][0]["teams"])
    assert [team["pupils"] for team in run["rounds"][1]["teams"]] == [len(team) for team in run["link"]["teams"]]


def test_a_change_that_is_undone_needs_no_new_link(page):
    link = make(page)["link"]
    page.edit_run(absent=[])
    assert page.edit_run(absent=[3, 7])["link"] == link


def test_the_next_class_has_another_link(page):
    first = make(page)["link"]["fragment"]
    page.start("4-2", played_on="link")
    page.edit_run(absent=[3, 7])
    assert make(page)["link"]["fragment"] != first


def test_tablets_need_no_box_so_a_class_may_be_larger_than_it(page):
    page.do("printed")
    page.edit_run(pupils=40)
    assert sum(copies(make(page)["plan"]["in_play"]).values()) > 38 * 4


@pytest.mark.parametrize(("instead", "picture"), [("pictures", "red-apple"), ("text", None)])
def test_a_photo_becomes_what_the_teacher_chose(teacher, instead, picture):
    page = teacher.new(pupils=6, game={"words": [{"word": "apple", "spoken": "an apple", "picture": PHOTO}, *words(4)]})
    page.start(played_on="link")
    page.edit_run(photos=instead)
    assert {each["word"]: each["picture"] for each in make(page)["plan"]["in_play"]}["apple"] == picture


def test_on_paper_again_the_scores_stay_and_the_leftovers_are_counted_afresh(page):
    first = values(make(page))[0]
    page.score(0, "10", "20")
    page.play("round", 1)
    page.play("clock", 1, action="start")
    run = page.edit_run(played_on="paper")
    assert (run["link"], values(run)[0], run["rounds"][1]["cards"]["counted"]) == (None, first, 0)


def test_what_cannot_be_a_link_is_refused_with_its_cause(page, teacher):
    assert page.edit_run(absent=list(range(2, 13)))["plan"]["problem"]["reason"] == "class-link-too-few"
    with pytest.raises(BadInput, match="pupil"):
        make(page)
    with pytest.raises(BadInput, match="from 1 to 200"):
        page.edit_run(absent=[0])
    with pytest.raises(BadInput, match="only the Trading Game"):
        teacher.new("b", "go-fish").start(played_on="link")


def test_a_long_link_goes_with_an_export(tmp_path):
    def ask(device, name, **body):
        return granted(device.post(f"api/calls/{name}", json=body))["result"]

    here, there = (Tab(tmp_path / name, lambda: 0) for name in ("here", "there"))
    with closing(here.adapter.store), closing(there.adapter.store):
        own = [each | {"hint": f"{n} a long hint" * 5} for n, each in enumerate(words(20))]
        ask(Teacher(here), "new-lesson", id="a", kind="trading", game={"words": own})
        ask(Teacher(here), "lesson", lesson="a", change={"kind": "start-run", "run": "r", "played_on": "link"})
        run = ask(Teacher(here), "lesson", lesson="a", run="r", change={"kind": "make-link", "run": "r"})["run"]
        assert len(run["link"]["fragment"]) > 1_000
        granted(Teacher(there).post("api/saved", content=Teacher(here).get("api/saved").content))
        assert ask(Teacher(there), "lesson", lesson="a", run="r")["run"] == run
