"""What the table does differently when its players have a device each, or a whole room is watching."""

from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.classes import join, open_class, projector_of
from tests.browser.ponds import shows_sum, tap_cards

SMALLEST = (
    """(numerals) => Math.min(...numerals.map((it) => parseFloat(getComputedStyle(it).fontSize))) / innerHeight"""
)


def test_the_demonstration_is_large_and_one_childs_lay_leaves_anothers_sum_alone(device, url, dealing, look):
    dealing([[1, 3, 7], [2, 4, 6]], [9, 8])
    teacher = open_class(device, url)
    projector = projector_of(teacher)
    projector.page.set_viewport_size({"width": 1280, "height": 720})
    teacher.tap("Demonstration")
    Fisher(projector).play_until("ask")
    tap_cards(projector, 1, "Hint")
    projector.page.wait_for_selector(".gap")
    assert projector.page.locator(".card .numeral, .picker .numeral").evaluate_all(SMALLEST) > 1 / 16
    assert projector.page.locator(".middle").evaluate("(middle) => middle.scrollHeight <= middle.clientHeight")
    projector.page.close()

    pupils = [join(device, teacher, animal) for animal in ("Fox", "Otter")]
    teacher.tap("Start")
    for pupil in pupils:
        pupil.page.wait_for_selector("[data-task=lay]")
    first, second = sorted(pupils, key=lambda pupil: "7" not in pupil.texts(".hand .numeral"))
    tap_cards(first, 7)
    tap_cards(second, 4, 6, "Lay these cards")
    expect(first.page.locator(".rival .sets")).to_have_text("46")
    shows_sum(first, "7+=10")
    assert first.page.get_by_role("link", name="Home").count() == 0
    assert first.page.evaluate("arrivals.some((it) => it.matches('.triumph'))") is False

    dealing([[1], [2], [3]], [9])
    late = join(device, teacher, "Frog")
    teacher.page.locator(".chip", has_text="Frog").tap()
    teacher.choose("Move to table", "1")
    expect(late.page.locator(".onlooking .back")).to_have_count(3 + 1 + 1)
    assert late.texts(".spread .numeral") == []
    look(late, "fish-onlooking", sizes={})
