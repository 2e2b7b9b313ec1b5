"""The paper, the page and the projector agree on the cards in a teacher's hands."""

from random import Random

from swapfish.core.shapes import read
from swapfish.games.gofish.boxes import cards_of
from swapfish.games.gofish.setup import GoFishSetup
from tests.api.test_lessons import download, new_lesson, on_a_server
from tests.lessons.teaching import copies
from tests.printing.pages import ANIMALS, pages_of, text_of

pytestmark = on_a_server
APPLE = {"word": "apple", "spoken": "an apple", "picture": "red-apple"}
OTHERS = [{"word": name, "spoken": name} for name in ANIMALS[:11]]


def test_a_reprint_names_the_old_stacks_and_each_round_keeps_its_own(teacher):
    page = new_lesson(teacher, {"words": [APPLE, *OTHERS]}, pupils=32)
    page.do("printed")
    page.start()
    page.play("leftover", word="apple", count=10)
    page.score(0, "5")
    page.edit({"words": [OTHERS[0] | {"hint": "new"}, *OTHERS[1:], {"word": "lemon", "spoken": "a lemon"}]})
    file = download(teacher, "cards", "lesson", only_new=True)
    assert "-new-cards-" in file.headers["content-disposition"]
    assert all(f"for good: apple, {ANIMALS[0]}" in each.text for each in pages_of(file.content))
    assert list(copies(page.plan["discarded"])) == ["apple", ANIMALS[0]]
    first, second = (each["cards"] for each in page.play("round", 1)["rounds"])
    assert (first["cards"], first["spare"], first["in_play"][0]["picture"]) == (138, 10, "red-apple")
    assert (first["put_in"], second["taken_out"], second["put_in"]) == ([], ["apple"], ["lemon"])
    assert second["cards"] == page.plan["cards"]


def test_a_chosen_shop_deck_is_on_the_page_the_sheet_and_the_demonstration(teacher):
    level = {"players": [], "preset": "pairs-to-20", "kind": "go-fish"}
    plan = new_lesson(teacher, {"level": level, "cards": "standard"}, "go-fish").plan
    assert plan["deck"] == sorted([*range(7, 14)] * 4)
    game = read(GoFishSetup, plan["demonstration"], "setup").deal(Random(1))
    assert sorted(cards_of(game).elements()) == plan["deck"]
    text = text_of(download(teacher, "rules").content)
    assert "28 cards, 7 to 13" in text
    assert "K = 13" in text
    assert "A = 1" not in text


def test_each_class_has_a_row_in_the_plan_and_its_words_on_the_page(teacher):
    page = new_lesson(teacher, {"words": [APPLE, *OTHERS]}, pupils=35)
    page.start("4-1", pupils=24)
    page.start("4-2", pupils=35)
    page.run_id = None
    out = page.view()["taken_out"]
    assert (bool(out["4-1"]), out["4-2"]) == (True, [])
    text = text_of(download(teacher, "lesson").content)
    assert f"24 {', '.join(out['4-1'])}" in text
    assert "Cut out" not in text
