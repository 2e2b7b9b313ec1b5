"""From the home page to a kit, and the lesson's page."""

import json
from copy import copy
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import SIZES
from tests.browser.paper import call
from tests.browser.teachers import cards, downloaded, field, new_lesson
from tests.printing.pages import pages_of, text_of

LAPTOP = SIZES["laptop"]
ENDS = {name: SIZES[name] for name in ("phone", "laptop")}
FRUIT = ["apple", "banana", "grapes", "peach", "melon", "lemon", "pineapple", "strawberry"]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def test_a_newcomer_has_a_kit_in_five_taps_and_one_paste_and_later_prints_only_a_new_word(device, url, look):
    laptop = device(url, LAPTOP, prepare=lambda context: context.add_init_script(COUNT_TAPS))
    laptop.tap("For teachers", "New lesson", "The Trading Game")
    laptop.page.get_by_label("Paste a list").fill("\n".join(FRUIT))
    laptop.tap("Use these words")
    laptop.sees("7 sheets · A4")
    with laptop.page.expect_download(timeout=90_000) as download:
        laptop.tap("Download the kit")
    assert laptop.page.evaluate("taps") == 5
    assert download.value.suggested_filename == "apple-banana-grapes-A4-color.pdf"
    assert len(pages_of(Path(download.value.path()).read_bytes())) == 7
    laptop.sees("In your box: 8 words, 130 cards")

    laptop.tap("Edit the words")
    field(laptop, "Word 6").fill("onion")
    laptop.tap("Back to the lesson")
    laptop.sees("The words have changed")
    laptop.page.get_by_label("Lesson plan").uncheck()
    laptop.sees("1 sheet · A4")
    for fold in laptop.page.locator("summary").all():
        fold.tap()
    look(laptop, "lesson", sizes=ENDS)
    new_cards = text_of(downloaded(laptop, "Download the kit"))
    assert "onion" in new_cards
    assert "melon" not in new_cards
    expect(cards(laptop)).to_have_text([*FRUIT[:5], "onion", *FRUIT[6:]])
    laptop.tap("I did not print that download")
    expect(cards(laptop)).to_have_text(FRUIT)


def test_two_classes_are_prepared_and_a_copy_leaves_the_lesson_alone(device, url, look):
    phone = device(url)
    new_lesson(phone, "\n".join(FRUIT))
    phone.tap("Rename")
    field(phone, "Lesson name").fill("Unit 7")
    phone.tap("Save")
    for name, pupils in ("4-1", "28"), ("4-2", "35"):
        phone.tap("Add a class")
        field(phone, "Class name").fill(name)
        phone.page.get_by_role("dialog").get_by_label("Pupils", exact=True).fill(pupils)
        phone.tap("Save")
    phone.sees("8 words, 150 cards")
    (lesson,) = call(phone, "lessons")
    for team in range(lesson["settings"]["teams"]):
        score = {"kind": "score", "round": 0, "team": team, "typed": "48" if team == 1 else "20"}
        play = {"kind": "play", "run": lesson["runs"][0]["id"], "change": score}
        call(phone, "lesson", lesson=lesson["id"], change=play)

    phone.tap("Copy")
    phone.sees("Copy of Unit 7")
    phone.tap("Edit the words", "Remove apple", "Back to the lesson")
    expect(cards(phone)).to_have_text(FRUIT[1:])
    phone.tap("Back")
    phone.sees("4-1 1 round · Team B wins")
    phone.sees("4-2 35 pupils")
    look(phone, "my-lessons", sizes=ENDS)
    phone.tap("Copy of Unit 7", "Delete", "Delete")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text(["Unit 7"])
    phone.tap("Unit 7")
    expect(cards(phone)).to_have_text(FRUIT)
    phone.tap("Results")
    phone.sees("= 9.6")


def test_two_windows_follow_each_other_and_an_unsent_change_is_not_called_saved(device, url):
    one = device(url, LAPTOP)
    one.tap("For teachers", "New lesson", "The Trading Game", "Colors 11 words")
    one.sees("11 words")
    other = copy(one)
    other.url = one.page.url
    other.open_tab()
    for each in one, other:
        each.page.get_by_text("Change the rules").tap()
    other.page.route("**/calls/lesson", lambda route: route.fulfill(status=200, body=""))
    field(other, "Pupils").fill("20")
    other.sees("Not saved")
    field(one, "Minutes in a round").fill("1")
    other.page.unroute("**/calls/lesson")
    for each in one, other:
        expect(field(each, "Pupils")).to_have_value("20")
        expect(field(each, "Minutes in a round")).to_have_value("1")
        expect(each.page.get_by_text("Saved", exact=True)).to_be_visible()

    idle = one.page.get_by_role("row", name="Pupils who never swap").get_by_role("cell")
    one.tap("Try these rules")
    expect(idle).to_have_count(1, timeout=30_000)
    field(one, "Minutes in a round").fill("6")
    one.sees("You have changed the rules")
    one.tap("Try these rules")
    expect(idle).to_have_count(2, timeout=30_000)
    latest, before = (int(each.rstrip("%")) for each in idle.all_inner_texts())
    assert latest < before


def test_a_go_fish_kit_is_of_the_lessons_level(device, url, look):
    laptop = device(url + "#/teacher/go-fish", LAPTOP)
    laptop.tap("Addition Go Fish", "Pairs to 20")
    look(laptop, "new-go-fish-lesson", sizes={})
    laptop.tap("Use “Pairs to 20”")
    laptop.sees("6 tables, each with 38 cards")
    look(laptop, "go-fish-lesson", sizes={})
    assert "19" in text_of(downloaded(laptop, "Download the kit"))
    laptop.sees("Your box has cards for 6 tables")


def test_a_plan_from_an_earlier_release_is_a_lesson_with_the_same_cards(device, url):
    kept = json.loads((Path(__file__).parents[1] / "lessons/released/plans.json").read_text())[0]
    plans = {"plan.animals": "damaged", "plan.food": kept["plan"]}
    script = "".join(
        f"if (origin != 'null') localStorage['swapfish.1.{name}'] = {json.dumps(plan)!r};"
        for name, plan in plans.items()
    )
    laptop = device(url + "#/teacher/plan/food", LAPTOP, prepare=lambda context: context.add_init_script(script))
    laptop.tap("Food")
    laptop.sees("In your box: 11 words, 88 cards")
    assert sorted(cards(laptop).all_text_contents()) == sorted(kept["copies"])
