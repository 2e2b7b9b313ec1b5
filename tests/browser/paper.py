"""A teacher's whole lesson with real cards. The steps are the same with a server and without one."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.selectors import WORD

LEFTOVER = 'button[aria-label*="left over"]'
LEFTOVER_WORD = f"{LEFTOVER} {WORD}"
KEY = "JSON.parse(localStorage.getItem('swapfish.1.key'))"


def call(device, name, **request):
    """One of the server's calls, as this device's teacher."""
    headers = {"X-Swapfish-Key": device.page.wait_for_function(KEY).json_value()}
    reply = device.page.request.post(urljoin(device.url, f"api/calls/{name}"), data=request, headers=headers).json()
    assert reply["refusal"] is None, reply["refusal"]
    return reply["result"]


def change_lesson(device, **change):
    return call(device, "lesson", lesson="monday", run="first", change=change)


def start_run(device, kind="trading", game=None, **settings):
    """Makes a lesson on the server, prints it and opens its first class."""
    call(device, "new-lesson", id="monday", kind=kind, settings=settings, game=game or {})
    if kind == "trading":
        change_lesson(device, kind="printed")
    view = change_lesson(device, kind="start-run", run="first")
    device.page.evaluate("location.hash = '#/lessons/monday/first'")
    return view


def step(device, name):
    tab = device.page.get_by_role("navigation").get_by_role("link", name=re.compile(f"^{name}"))
    tab.tap()
    expect(tab).to_have_attribute("aria-current", "step")


def saved(device):
    expect(device.page.locator("[data-saved]")).to_have_attribute("data-saved", "true")


def reload(device):
    """Waits until the lesson has saved all that it was told, as the page itself asks a teacher to."""
    saved(device)
    device.page.reload()


def seconds_left(device):
    minutes, seconds = device.page.get_by_role("timer").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


def values(device):
    """Each word on the board, with the number on its coin."""
    words = device.page.get_by_role("list", name="Today's points").get_by_role("button")
    words.first.wait_for()
    return {re.sub(r"\d", "", text): int(re.sub(r"\D", "", text)) for text in words.all_text_contents()}


def tap_leftovers(device, counts):
    """Taps so many of each of the first words, and gives the values that should follow."""
    cards = device.page.locator(LEFTOVER)
    expect(cards.first).to_have_attribute("aria-label", re.compile(": 0 left"))
    for place, count in enumerate(counts):
        for _ in range(count):
            cards.nth(place).tap()
    words = device.texts(LEFTOVER_WORD)
    return {word: 1 + dict(enumerate(counts)).get(place, 0) for place, word in enumerate(words)}


def ranking(device):
    return device.page.get_by_role("table", name="Results").locator("tbody tr")


def type_totals(device, *totals):
    device.page.get_by_label("Team A: total").tap()
    for total in totals:
        device.page.keyboard.insert_text(total)
        device.page.keyboard.press("Enter")


def teach_trading(device, look=lambda screen: None):
    """A new lesson's first two rounds with 17 pupils, reloading mid-clock. `look` is called on each screen."""
    page = device.page
    page.evaluate("location.hash = '#/lessons/new'")
    device.tap("The Trading Game", "Food 40 words", "Start on the projector")
    page.get_by_label("Class name").fill("4-1")
    page.get_by_label("Pupils", exact=True).fill("17")
    expect(page.get_by_role("list", name="Teams").get_by_role("listitem").last).to_have_text("F2 pupils")
    saved(device)
    summary = page.get_by_text("That leaves").text_content()
    words, cards, spare = map(int, re.findall(r"\d+", summary))
    assert cards - spare == 17 * 4
    look("paper-class")

    device.tap("Next: Words")
    device.sees(f"1 / {words}")
    page.keyboard.press("ArrowLeft")
    device.sees(f"{words} / {words}")
    look("paper-words")
    step(device, "Dialogue")
    for phrase in ("I want ", "Here you are.", "Thank you"):
        device.sees(phrase)
    look("paper-dialogue")

    step(device, "Deal")
    device.sees("Round 1 of 3")
    device.sees(f"Shuffle all {cards} cards")
    first = tap_leftovers(device, (3, 2, 2, 1))
    assert len(first) == words
    device.sees(f"8 of {spare} tapped in")
    look("paper-deal")
    device.tap("Next: Trade", "Start the clock")
    expect(page.get_by_role("timer")).not_to_have_text("4:00")
    before = seconds_left(device)
    reload(device)
    assert 0 < seconds_left(device) <= before
    expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").text_content())
    assert values(device) == first
    look("paper-trade")
    device.tap("Ring the bell", "Ring the bell")
    device.sees("Time's up!")

    device.tap("Next: Scores")
    dear, *_, cheap = first
    for word in (dear, cheap, cheap, cheap):
        page.get_by_role("button", name=re.compile(f"^{word},")).tap()
    device.sees("(1 + 1 + 1 + 4) × 2 = 14")
    type_totals(device, "12+20+16", "\uff17\uff15", "30", "30", "30", "50")
    expect(page.get_by_label("Team A: total")).to_have_value("48")
    look("paper-scores")
    device.tap("Next: Results", "Next round")

    device.sees("Round 2 of 3")
    second = tap_leftovers(device, (0, 0, 1, 1, 2, 2, 1, 1))
    device.tap("Next: Trade")
    saved(device)
    assert (values(device), seconds_left(device)) == (second, 240)
    step(device, "Scores")
    board = device.context.new_page()
    board.goto(page.url)
    expect(board.get_by_label("Team F: total")).to_have_value("")
    type_totals(device, "90", "60", "20", "20", "21", "46")
    expect(board.get_by_label("Team F: total")).to_have_value("46")
    board.close()
    device.choose("Round", "1")
    expect(page.get_by_role("button", name=f"{dear}, 4 points")).to_be_visible()
    look("paper-scores-earlier")
    device.tap("Next: Results")
    reload(device)
    expect(ranking(device)).to_have_text(
        [
            "F504696÷ 4= 24",
            "2A4890138÷ 6= 23",
            "3B7560135÷ 6= 22.5",
            "4E302151÷ 6= 8.5",
            "5C302050÷ 6≈ 8.33",
            "5D302050÷ 6≈ 8.33",
        ]
    )
    look("paper-results")
