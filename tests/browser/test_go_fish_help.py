"""Aims and hints, as a child sees and hears them."""

from playwright.sync_api import expect

from tests.browser.device import TIGHT
from tests.browser.go_fish import missing_dots, next_hint, sets_of, shows_sum, start, tap_cards
from tests.browser.selectors import CARD, DOT, LIT, MIDDLE, NUMBER
from tests.browser.voices import ENGLISH, hears, voices


def test_two_wrong_sums_bring_a_hint_that_goes_on_in_steps(device, url, dealing, look):
    dealing([[1, 2, 3, 4, 7], [5, 6], [6, 8]], [9])
    phone = device(url, prepare=voices(ENGLISH))
    child = start(phone)
    hears(phone, "Find two cards that make 10!")
    phone.page.locator('[data-spot="card-2"] button').dblclick(position={"x": 24, "y": 30})
    tap_cards(phone, 4, "Lay these cards")
    phone.sees("2 + 4 = 6, four more to go")
    assert (child.hand, missing_dots(phone).count(), phone.texts(LIT)) == ([1, 2, 3, 4, 7], 4, [])
    look(phone, "fish-wrong-sum", sizes={})

    tap_cards(phone, 7, 4, "Lay these cards")
    hears(phone, "Look at your 7.")
    assert (phone.texts(LIT), missing_dots(phone).count()) == (["7"], 0)
    next_hint(phone)
    hears(phone, "7 plus what makes 10? Count the empty places.")
    assert (phone.texts(LIT), missing_dots(phone).count()) == (["7"], 3)
    shows_sum(phone, "7+=10")
    next_hint(phone)
    hears(phone, "7 plus 3 makes 10")
    assert phone.texts(LIT) == ["3", "7"]
    look(phone, "fish-answer", sizes={})
    tap_cards(phone, 3, "Lay these cards")
    expect(sets_of(phone, "Fox")).to_have_text("73")
    assert (child.task(), phone.texts(f"{LIT}, {CARD} [aria-pressed=true]")) == ("ask", [])


def test_a_child_aims_before_asking_and_may_still_ask_for_anything(device, url, dealing, look):
    dealing([[1, 2, 7], [4, 5], [6, 8]], [9, 3])
    phone = device(url, prepare=voices(ENGLISH))
    child = start(phone, "Fox", "Ten-frames", "Aim first", "Done")
    hears(phone, "What does it need to make 10?")
    assert phone.page.locator(f'[data-spot="card-7"] {DOT}').count() == 7
    look(phone, "fish-aim", sizes={})
    tap_cards(phone, 7)
    shows_sum(phone, "7+=10")
    look(phone, "fish-whom", sizes={})
    phone.tap("Ask Otter", "Ask for a 4")
    hears(phone, "7 plus 4 makes 11. So, 7 plus what makes 10?")
    look(phone, "fish-wrong-ask", sizes={})
    phone.tap("Ask for a 4 anyway")
    phone.glimpses("Here you are")
    assert (child.task(), child.hand) == ("ask", [1, 2, 4, 7])


def test_an_aim_can_subtract_and_its_hint_is_a_number_line(device, url, dealing, look):
    dealing([[12, 13], [10], [1]], [4])
    phone = device(url, prepare=voices(ENGLISH))
    start(phone, "Plus or minus to 15")
    tap_cards(phone, 13, "Ask Otter", "Minus", 12)
    shows_sum(phone, "13−12+=15")
    phone.page.reload()
    tap_cards(phone, 13, 12, "Ask Otter")
    next_hint(phone)
    hears(phone, "13 plus 12 minus what makes 15? How long is the jump?")
    assert phone.texts(f"{MIDDLE} svg text") == ["?", "25", "15"]
    look(phone, "fish-number-line", sizes=TIGHT)
    next_hint(phone)
    expect(phone.page.locator(NUMBER + LIT)).to_have_text("10")
    phone.tap("Ask for a 10")
    tap_cards(phone, 13, 12, "Minus", 10, "Lay these cards")
    expect(sets_of(phone, "Fox")).to_contain_text("12−10")
