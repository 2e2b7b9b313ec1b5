"""Aims and hints, as a child sees and hears them."""

import re

from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.device import TIGHT
from tests.browser.go_fish import catch_of, missing_dots, next_hint, sets_of, shows_sum, start, tap_cards
from tests.browser.selectors import CARD, COUNTING, DOT, LIT, MIDDLE, NUMBER
from tests.browser.voices import ENGLISH, heard, hears, voices


def test_two_wrong_sums_bring_a_hint_that_goes_on_in_steps(device, url, dealing, look):
    dealing([[1, 2, 3, 4, 7], [5, 6], [6, 8]], [9])
    phone = device(url, prepare=voices(ENGLISH))
    child = start(phone)
    hears(phone, "Find two cards that make 10!")
    phone.page.locator('[data-spot="card-2"] button').dblclick(position={"x": 24, "y": 30})
    tap_cards(phone, 4, "Lay these cards")
    phone.sees("2 + 4 = 6, not 10. Try other cards!")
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
    dealing([[12, 13], [10], [1]], [14])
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


def test_a_first_game_shows_why_we_ask_for_the_missing_number_and_the_child_fishes_and_answers(
    device, url, dealing, look, monkeypatch
):
    dealing([[1, 3, 3, 4], [2, 4]], [1, 4])
    monkeypatch.setattr("swapfish.gofish.bots.simple.WANDERS_WHEN_BEHIND", 0)
    phone = device(url, prepare=voices(ENGLISH))
    phone.page.clock.install()
    phone.tap("Addition Go Fish", "Play")
    hears(phone, "Let's make 5! 1 and 4 make 5. Tap them both.")
    assert phone.texts(LIT) == ["1", "4"]
    look(phone, "taught-pair", sizes={}, languages=(), axe=False)
    tap_cards(phone, 4, 1, "Lay these cards")
    hears(phone, "Your 3 needs a friend to make 5. Tap your 3.")
    look(phone, "taught-card", sizes={}, languages=(), axe=False)
    tap_cards(phone, 3)
    hears(phone, "You have 3. How many more to make 5?")
    assert (phone.page.locator(f"{COUNTING} button").count(), phone.texts(NUMBER)) == (2, [])
    phone.tap("Empty place 1")
    look(phone, "taught-count", sizes=TIGHT)
    phone.tap("Empty place 2")
    hears(phone, "3 needs 2 more to make 5. So ask for a 2!")
    look(phone, "taught-ask", sizes=TIGHT, languages=(), axe=False)
    phone.tap("Ask for a 3")
    hears(phone, "3 plus 3 makes 6")
    phone.tap("Ask for a 2")
    child = Fisher(phone)
    hears(phone, "Find two cards")
    child.play_until("ask")
    phone.tap("Ask for a 2")

    hears(phone, "Tap the pond to fish!")
    assert child.hand == [3]
    look(phone, "fish-pond", sizes=TIGHT, languages=())
    phone.page.clock.fast_forward(13_000)
    phone.until(lambda: "It's your turn, Fox." in [line["text"] for line in heard(phone)], "no nudge")
    phone.tap("Fish in the pond")
    hears(phone, "Fox, do you have a 1?")
    phone.tap("Go fish!")
    hears(phone, "Look again! You have a 1.")
    assert (child.hand, phone.texts(LIT)) == ([1, 3], ["1"])
    look(phone, "fish-give", sizes=TIGHT)
    child.play_until("ending")
    phone.sees("You caught 2 fish!")
    assert catch_of(phone, "Fox").count() == 2
    look(phone, "fish-catch", sizes={}, languages=(), axe=False)


def test_a_shared_tablet_speaks_of_no_hidden_card_and_help_changes_in_mid_game(device, url, dealing, look):
    dealing([[2, 7], [4, 5], [6, 8]], [9, 3])
    phone = device(url, prepare=voices(ENGLISH))
    child = start(phone, "Otter", "Person", "Done")
    child.play_until("ask")
    phone.page.evaluate("heard.length = 0")
    for _ in range(3):
        next_hint(phone)
    hears(phone, "The answer is shining.")
    phone.tap("Ask Otter", "Ask for a 9")
    hears(phone, "That does not make 10.")
    assert {number for line in heard(phone) for number in re.findall(r"\d+", line["text"])} == {"10"}

    phone.tap("For grown-ups", "How to play")
    hears(phone, "whoever has the most wins")
    phone.page.get_by_role("group", name="Help for Fox").get_by_role("button", name="Ten-frames").tap()
    expect(phone.page.locator(f'[data-spot="card-7"] {DOT}')).to_have_count(7)
    look(phone, "menu-rules", sizes={}, languages=())
    phone.tap("Close", "Ask for a 9 anyway")
    # Otter's hand stays covered, so the tablet answers for her.
    expect(phone.button("Fish in the pond")).to_be_visible()
    assert child.hand == [2, 7]
