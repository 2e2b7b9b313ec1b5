from playwright.sync_api import expect

from tests.browser.teachers import cards, fields, upload


def test_doubts_the_encoding_and_a_meaning_are_each_mended_in_the_preview(device, url, look):
    phone = device(url + "#/words")
    upload(phone, "Choose a file", "all.json", b'{"kind": "swapfish-saved", "format": 1}')
    phone.sees("it holds saved things")
    assert phone.page.locator("main a[href='#/saved']").count() == 1

    upload(phone, "Choose a file", "unit.csv", "pineapple,piña\nUnit 8\nlemon,limón\nbat,?\n".encode("mac_roman"))
    expect(cards(phone)).to_have_text(["pineapple", "lemon", "bat"])
    phone.page.get_by_label("Encoding").select_option("Western European (Mac Roman)")
    phone.sees("limón")
    phone.tap("Keep it as a word")
    expect(cards(phone)).to_have_text(["pineapple", "Unit 8", "lemon", "bat"])
    meaning = phone.page.get_by_role("list", name="Please check").locator("[aria-pressed]").last
    meaning.tap()
    expect(meaning).to_have_attribute("aria-pressed", "true")
    look(phone, "list-doubts", sizes={})
    phone.tap("Save this list")
    phone.sees("1 word without a picture")
    assert fields(phone, "hint")[:3] == ["piña", "", "limón"]
