"""What the table does differently when its players have a device each, or a whole room is watching."""

from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.classroom import join, open_class, projector_of
from tests.browser.go_fish import missing_dots, sets_of, shows_sum, tap_cards
from tests.browser.selectors import CARD, MIDDLE, OPEN_HANDS, PUPIL

# Each numeral on a card or a key, as a share of the screen's height.
NUMERAL_SIZES = """(spans) => spans.filter((it) => !it.children.length && /^\\d+$/.test(it.textContent))
  .map((it) => parseFloat(getComputedStyle(it).fontSize) / innerHeight)"""


def test_the_demonstration_is_large_and_one_childs_lay_leaves_anothers_sum_alone(device, url, dealing, look):
    dealing([[1, 3, 7], [2, 4, 6]], [9, 8])
    teacher = open_class(device, url)
    projector = projector_of(teacher)
    projector.page.set_viewport_size({"width": 1280, "height": 720})
    teacher.tap("Demonstration")
    Fisher(projector).play_until("ask")
    tap_cards(projector, 1, "Hint")
    missing_dots(projector).first.wait_for()
    assert min(projector.page.locator(f":is({CARD}, {OPEN_HANDS}, {MIDDLE}) span").evaluate_all(NUMERAL_SIZES)) > 1 / 16
    assert projector.page.locator(MIDDLE).evaluate("(middle) => middle.scrollHeight <= middle.clientHeight")
    projector.page.close()

    pupils = [join(device, teacher, animal) for animal in ("Fox", "Otter")]
    teacher.tap("Start")
    for pupil in pupils:
        pupil.page.wait_for_selector("[data-task=lay]")
    first, second = sorted(pupils, key=lambda pupil: "7" not in pupil.texts(CARD))
    tap_cards(first, 7)
    tap_cards(second, 4, 6, "Lay these cards")
    expect(sets_of(first, "Otter" if first is pupils[0] else "Fox")).to_have_text("46")
    shows_sum(first, "7+=10")
    assert first.page.get_by_role("link", name="Home").count() == 0
    second.glimpses(r"^4\+6=10$")
    assert "4+6=10" not in first.arrivals("table")

    dealing([[1], [2], [3]], [9])
    late = join(device, teacher, "Frog")
    teacher.page.locator(PUPIL, has_text="Frog").tap()
    teacher.choose("Move to table", "1")
    teacher.tap("Yes, go on")
    expect(late.page.locator(f"{OPEN_HANDS} li")).to_have_text([""] * (3 + 1))
    look(late, "fish-onlooking", sizes={})
