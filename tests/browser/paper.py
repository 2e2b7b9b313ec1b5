"""A teacher's whole lesson with real cards. The steps are the same with a server and without one."""

import re

from playwright.sync_api import expect

from tests.browser.selectors import LISTED_WORD, WORD

LEFTOVER = 'button[aria-label*="left over"]'
LEFTOVER_WORD = f"{LEFTOVER} {WORD}"


def step(device, name):
    tab = device.page.get_by_role("navigation").get_by_role("link", name=re.compile(f"^{name}"))
    tab.tap()
    expect(tab).to_have_attribute("aria-current", "step")


def reload(device):
    """Waits until the lesson has saved all that it was told, as the page itself asks a teacher to."""
    expect(device.page.locator("[data-saved]")).to_have_attribute("data-saved", "true")
    device.page.reload()


def seconds_left(device):
    minutes, seconds = device.page.get_by_role("timer").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


def values(device):
    """Each word on the board, with the number on its coin."""
    words = device.page.get_by_role("list", name="Today's points").get_by_role("button")
    words.first.wait_for()
    return {
        word: int(coin)
        for coin, word in (re.fullmatch(r"(\d+)(.+)", text).groups() for text in words.all_text_contents())
    }


def tap_leftovers(device, counts):
    """Taps so many of each of the first words, and gives the values that should follow."""
    cards = device.page.locator(LEFTOVER)
    expect(cards.first).to_have_attribute("aria-label", re.compile(": 0 left"))
    for place, count in enumerate(counts):
        for _ in range(count):
            cards.nth(place).tap()
    words = device.texts(LEFTOVER_WORD)
    return {word: 1 + dict(enumerate(counts)).get(place, 0) for place, word in enumerate(words)}


def type_totals(device, *totals):
    device.page.get_by_label("Team A: total").tap()
    for total in totals:
        device.page.keyboard.insert_text(total)
        device.page.keyboard.press("Enter")


def teach_trading(device, look=lambda screen: None):
    """Two rounds with 18 pupils in 3 teams, reloading mid-clock. `look` is called on each screen."""
    page = device.page
    page.evaluate("location.hash = '#/paper'")
    device.sees("no pupil devices")
    look("paper-games")
    device.tap("The Trading Game")
    page.get_by_label("Pupils", exact=True).fill("18")
    page.get_by_label("Teams", exact=True).fill("3")
    device.sees("That leaves 10 words and 80 cards, with 8 left over")
    device.sees("Keep only these 10 words")
    kept = device.texts(LISTED_WORD)
    look("paper-class")

    device.tap("Next: Words")
    device.sees("1 / 10")
    page.keyboard.press("ArrowLeft")
    device.sees("10 / 10")
    look("paper-words")
    step(device, "Dialogue")
    for phrase in (", please.", "Here you are.", "Thank you"):
        device.sees(phrase)
    look("paper-dialogue")

    step(device, "Deal")
    device.sees("Three alike?")
    announced = tap_leftovers(device, (3, 2, 2, 1))
    assert (list(announced), len(kept)) == (kept, 10)
    device.sees("8 of 8 tapped in")
    look("paper-deal")
    device.tap("Next: Trade", "Start the clock")
    expect(page.get_by_role("timer")).not_to_have_text("5:00")
    before = seconds_left(device)
    reload(device)
    assert 0 < seconds_left(device) <= before
    expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").text_content())
    assert values(device) == announced
    look("paper-trade")
    device.tap("Ring the bell", "Ring the bell")
    device.sees("Time's up!")

    device.tap("Next: Scores")
    dear, *_, cheap = announced
    for word in (dear, cheap, cheap, cheap):
        page.get_by_role("button", name=re.compile(f"^{word},")).tap()
    device.sees("(1 + 1 + 1 + 4) × 2 = 14")
    type_totals(device, "61", "\uff17\uff15", "70")
    look("paper-scores")
    device.tap("Next: Results", "Next round")

    device.sees("Round 2")
    announced = tap_leftovers(device, (0, 0, 1, 1, 2, 2, 1, 1))
    device.tap("Next: Trade")
    expect(page.locator("[data-saved]")).to_have_attribute("data-saved", "true")
    assert (values(device), seconds_left(device)) == (announced, 300)
    step(device, "Scores")
    type_totals(device, "90", "60", "81")
    device.tap("Next: Results")
    reload(device)
    expect(page.get_by_role("table", name="Results").locator("tbody tr")).to_have_text(
        ["A6190151", "C7081151", "3B7560135"]
    )
    look("paper-results")
