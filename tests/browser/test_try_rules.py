import re

from playwright.sync_api import expect

from tests.browser.device import SIZES
from tests.browser.teachers import field


def test_a_teacher_compares_two_sets_of_rules(device, url, look):
    laptop = device(url + "#/teacher/plan/food", SIZES["laptop"])
    idle = laptop.page.get_by_role("row", name="Pupils who never swap").get_by_role("cell")
    laptop.tap("Try these rules")
    expect(idle).to_have_count(1, timeout=30_000)
    laptop.sees("Pupils by score")
    first = idle.inner_text()

    field(laptop, "Minutes of trading").fill("1")
    laptop.sees("You have changed the rules")
    laptop.tap("Try these rules")
    expect(idle).to_have_count(2, timeout=30_000)
    latest, before = idle.all_inner_texts()
    assert before == first
    assert int(latest.rstrip("%")) > int(before.rstrip("%"))
    look(laptop, "try-rules", sizes={"laptop": SIZES["laptop"]}, least=24)


def test_go_fish_rules_are_tried_before_a_room_is_opened(device, url, look):
    laptop = device(url, SIZES["laptop"])
    laptop.tap("Lead a class", "Try these rules")
    minutes = laptop.page.get_by_role("row", name="Minutes for a game").get_by_role("cell")
    expect(minutes).to_have_text(re.compile(r"^[1-9]\d* \("), timeout=30_000)
    laptop.sees("Players by number of sets")
    look(laptop, "try-go-fish", sizes={}, least=24, axe=False)
