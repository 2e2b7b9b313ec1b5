"""A lesson through its kit, its room, and an export."""

from collections import Counter
from contextlib import closing
from random import Random
from urllib.parse import unquote

import pytest

from swapfish.core.shapes import plain
from swapfish.printing.layout import STACKS
from swapfish.rooms.classroom.facts import SHARED
from tests.api.tab import Tab
from tests.api.test_saved import ask, exported, imported
from tests.lessons.teaching import Page, copies
from tests.printing.pages import ANIMALS, pages_of
from tests.rooms.classroom.school import School
from tests.server.teaching import Teacher, deck, granted, png, refused

on_a_server = pytest.mark.parametrize("edition", ["server"])


class Calling:
    def __init__(self, device):
        self.device = device

    def ask(self, name, **request):
        return ask(self.device, name, request)


def new_lesson(device, game, kind="trading", **settings):
    ask(device, "new-lesson", {"id": "a", "kind": kind, "game": game, "settings": settings})
    return Page(Calling(device), "a")


def download(device, *parts, cards="mini", **request):
    return device.post("api/kits/lesson", json={"lesson": "a", "options": {"parts": parts, "cards": cards}, **request})


def cards_on(pages):
    return Counter(word for page in pages for word in page.cards(STACKS["mini"]))


def dealt_in_a_room(device, run):
    """Its pupils join a copy of the room, which spares each a connection."""
    device.params = {"as": "teacher"}
    device.code = granted(device.post("api/classes", json={"lesson": "a", "run": run["id"]}))["result"]
    granted(device.post(f"{device.room}/lesson", json={}))
    school = School(device.look()["setup"], run["pupils"])
    school.teacher.does("deal")
    game = school.room.state.game_at(SHARED).deal
    return Counter(word for cards in (*game.hands, game.leftover) for word in cards), plain(game.rules)


@on_a_server
@pytest.mark.parametrize("seed", range(4))
def test_the_kit_the_projector_and_the_room_agree_through_any_edits(teacher, seed):
    rng, in_the_box = Random(seed), Counter()
    listed = [{"word": name, "spoken": name} for name in ANIMALS[: rng.randint(7, 10)]]
    granted(teacher.save(deck() | {"words": listed}))
    page = new_lesson(teacher, {"deck": "mine", "seed": seed, "hand": rng.choice((4, 5))}, pupils=rng.randint(12, 20))
    page.start()
    for step in range(4):
        if step:
            listed = [*rng.sample(listed, len(listed) - rng.randrange(2)), {"word": ANIMALS[-step], "spoken": "it"}]
            granted(teacher.save(deck() | {"words": listed}))
            page.edit_run(pupils=rng.randint(8, 26))
        page.edit(minutes=rng.randint(3, 6))
        if not step or page.run["plan"]["problem"] or rng.random() < 0.6:
            new_cards = cards_on(pages_of(download(teacher, "cards", run="4-1", only_new=True).content))
            in_the_box = Counter({each["word"]: (in_the_box + new_cards)[each["word"]] for each in listed})
        run = page.run
        plan, (printed,) = run["plan"], pages_of(download(teacher, "lesson", run="4-1").content)
        in_play = copies(plan["in_play"])
        assert copies(plan["box"]) == in_the_box
        assert in_play == {word: count for word, count in in_the_box.items() if word not in copies(plan["taken_out"])}
        assert run["rounds"][0]["cards"]["in_play"] == plan["in_play"]
        assert f"Shuffle all {sum(in_play.values())} cards and deal {plan['rules']['hand']} each" in printed.text
        assert f"{plan['spare']} will be left over" in printed.text
        assert ("Use every word" in printed.text) == (not plan["taken_out"])
        assert all(word in printed.text for word in min(in_play, copies(plan["taken_out"]), key=len))
        assert dealt_in_a_room(teacher, run) == (in_play, plan["rules"])


@on_a_server
def test_a_room_has_all_of_a_units_words_however_many_join(teacher):
    run = new_lesson(teacher, {"words": deck()["words"]}).start()
    for pupils in 23, 26, 29:
        cards, _ = dealt_in_a_room(teacher, run | {"pupils": pupils})
        assert (len(cards), cards.total()) == (12, 4 * pupils + 10)


@on_a_server
def test_only_downloading_the_cards_marks_them_printed_and_that_can_be_undone(teacher):
    page = new_lesson(teacher, {"pack": "pizza"}, name="ピザ", pupils=6)
    sheets = ask(teacher, "lesson-sheets", {"lesson": "a", "options": {"parts": [], "cards": "mini"}})
    assert download(teacher, "poster").content.startswith(b"%PDF")
    assert not page.view()["printed"]
    file = download(teacher, "cards")
    assert sheets["file_name"] == "ピザ-A4-color.pdf"
    assert sheets["file_name"] in unquote(file.headers["content-disposition"])
    assert len(pages_of(file.content)) == sheets["sheets"]["cards"]
    assert page.view()["printed_as"] == {"cards": "mini", "backs": False}
    assert "no new cards" in refused(download(teacher, "cards", only_new=True))
    extra = copies(page.edit(pupils=9)["changes"]["new_cards"])
    assert cards_on(pages_of(download(teacher, "cards", cards="full", only_new=True).content)) == extra
    assert copies(page.do("undo-print")["plan"]["changes"]["new_cards"]) == extra


@on_a_server
def test_a_go_fish_kit_is_for_the_lessons_own_level(teacher):
    new_lesson(teacher, {"level": {"players": [], "preset": "pairs-to-20"}}, "go-fish", pupils=6, table_size=2)
    (rules,) = pages_of(download(teacher, "rules").content)
    assert all(text in rules.text for text in ("Make 20!", "38 cards, 1 to 19", "6 pupils at 3 tables"))


def test_a_trial_plays_the_lessons_rules(teacher):
    page = new_lesson(teacher, {"pack": "pizza", "multipliers": [{"alike": 4, "factor": 100}]}, pupils=4)
    assert ask(teacher, "try-lesson", {"lesson": "a"})["trading"]["winner"]["high"] >= 400
    page.do("box", cards=deck()["words"][:1])
    assert "box-too-small" in refused(teacher.post("api/calls/try-lesson", json={"lesson": "a"}))


def test_a_lesson_keeps_its_decks_last_words_and_photos_when_the_deck_is_deleted(teacher, store):
    granted(teacher.save(deck()))
    page, photo = new_lesson(teacher, {"deck": "mine"}), teacher.upload(png())
    granted(teacher.save(deck(picture=photo)))
    granted(teacher.delete("api/decks/mine"))
    store.photos.drop_unused_photos(2**53)
    assert (page.plan["in_play"][0]["picture"], teacher.shows(photo)) == (photo, True)


@on_a_server
def test_a_lesson_goes_to_the_other_edition_whole_and_a_second_round_comes_back(teacher, tmp_path, time):
    photo = teacher.upload(png())
    here = new_lesson(teacher, {"words": deck(picture=photo)["words"], "seed": 7}, teams=2)
    here.do("printed")
    here.start(pupils=22)
    here.score(0, "12+20", "30")
    tab = Tab(tmp_path / "site", lambda: time.now)
    with closing(tab.adapter.store):
        site = Teacher(tab)
        there = Page(Calling(site), "a", "4-1")
        assert imported(site, exported(teacher)) == {"keepsakes": 1}
        assert (there.view(), site.shows(photo)) == (here.view(), True)
        there.play("round", 1)
        there.score(1, "5", "9")
        assert imported(teacher, exported(site)) == {"keepsakes": 1}
    assert [each["totals"] for each in here.run["standings"]] == [[32, 5], [30, 9]]
