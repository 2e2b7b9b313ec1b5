"""One deck open in two tabs."""

from copy import copy

from playwright.sync_api import expect

from tests.browser.device import SIZES
from tests.browser.teachers import field, fields, paste


def test_two_tabs_follow_each_other_and_lose_nothing(device, url):
    one = device(url, SIZES["laptop"])
    paste(one, "cat\ndog")
    other = copy(one)
    other.url = one.page.url
    other.open_tab()
    field(other, "List name").fill("Pets")
    one.tap("Add a word")
    field(one, "Word 3").fill("fox")
    expect(field(one, "List name")).to_have_value("Pets")
    expect(field(other, "I want… 3")).to_have_value("a fox")
    expect(field(one, "Word 3")).to_be_focused()

    other.page.route("**/save-document", lambda route: route.fulfill(status=200, body=""))
    field(other, "Hint 1").fill("gato")
    other.sees("Not saved")
    field(one, "Hint 1").fill("neko")
    expect(one.page.get_by_role("status")).to_have_text("Saved")
    other.page.on("dialog", lambda dialog: dialog.accept())
    other.page.reload()
    other.page.unroute("**/save-document")
    other.sees("also changed elsewhere")
    other.page.get_by_role("button", name="gato").tap()
    expect(field(one, "Hint 1")).to_have_value("gato")

    field(other, "Word 2").fill("cat")
    other.sees("Not saved")
    one.tap("Delete", "Delete")
    one.sees("Ready-made packs")
    field(other, "Word 2").fill("cow")
    other.tap("Keep as a new one")
    one.tap("Edit Pets")
    expect(field(one, "List name")).to_have_value("Pets")
    assert fields(one, "term") == ["cat", "cow", "fox"]
