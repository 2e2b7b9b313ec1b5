import re

import pytest
from playwright.sync_api import expect

from swapfish import trading
from swapfish.games.trading import classmates
from swapfish.games.trading.setup import TradingSetup
from swapfish.records import Record
from swapfish.store.sqlite import SqliteStore
from tests.browser.children import Trader
from tests.browser.device import SIZES, TIGHT
from tests.browser.screen_checks import speak
from tests.browser.selectors import DIALOGUE, HAND_WORD, LISTED_WORD, REPLY, RESULTS, SCORE, WORD
from tests.browser.touches import tap_at_random
from tests.browser.voices import ENGLISH, JAPANESE, heard, voices
from tests.server.serving import serving

COIN = f"main li:has({WORD}) [role=img] > span:not([lang])"
FOCUSED = """[...document.querySelectorAll(":is(a, button):focus")]
  .map((it) => it.ariaLabel ?? it.textContent).join()"""


@pytest.fixture
def one_swap_short(monkeypatch):
    """The child lacks one apple. Each classmate will give one for an egg, and waits to be asked."""

    def deal_to(setup, seats, teams, rng):
        hands = [["apple", "apple", "apple", "egg"], *[["apple", "egg", "egg", "grapes"]] * (seats - 1)]
        sides = [range(first, seats, teams) for first in range(teams)]
        return trading.Game.from_hands(trading.Rules(4, {3: 2, 4: 4}), hands, ["apple", "milk"], sides)

    monkeypatch.setattr(TradingSetup, "deal_to", deal_to)
    monkeypatch.setattr(classmates, "RESTING", (10**6, 2 * 10**6))


def start(device, *choices):
    device.tap("The Trading Game")
    for group, option in choices:
        device.choose(group, option)
    device.tap("Play")
    device.sees("Today's points")
    return Trader(device)


def test_a_whole_game_from_the_board_to_the_bell_and_the_count(device, tmp_path, beat):
    beat(200)
    with serving(tmp_path, speed=6) as url:
        phone = device(url)
        child = start(phone, ("Players", "7"), ("Minutes", "1"))
        phone.sees("The bell rings in 1 minute")
        announced = dict(zip(phone.texts(LISTED_WORD), map(int, phone.texts(COIN)), strict=True))
        phone.tap("Start trading")

        child.play_until("count")
        expect(phone.page.locator("main [aria-live] p")).to_have_count(3)
        adding, _, final = phone.texts("main [aria-live] p")
        game = (record := Record.from_json(phone.saved_record())).replay().game
        tally = game.tallies[0]
        assert game.values == announced
        assert adding == f"{'+'.join(map(str, tally.points))}= {tally.subtotal}"
        assert final == f"{tally.score} points"
        swaps = [{swap.seat, swap.partner} for swap in record.moves[:-1]]
        assert any(0 not in pair for pair in swaps), "the classmates trade among themselves"

        phone.tap("See everyone")
        phone.sees(f"You scored {tally.score} points")
        scores = [int(text) for text in phone.texts(SCORE)]
        assert scores == sorted(game.outcome.scores, reverse=True)
        phone.tap("Play again")
        phone.sees("Today's points")
        phone.page.close()


@pytest.mark.usefixtures("one_swap_short")
def test_a_game_by_keyboard_alone_is_spoken_and_told_to_a_screen_reader(device, url, beat):
    beat(150)
    laptop = device(url, SIZES["laptop"], prepare=voices(ENGLISH), motion=True)
    page = laptop.page

    def press(name):
        for _ in range(60):
            if name in page.evaluate(FOCUSED):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {name}")

    def led_to(name):
        page.wait_for_function(f"(name) => ({FOCUSED}).includes(name)", arg=name)

    press("The Trading Game")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_enabled()
    while page.evaluate(FOCUSED) != "Play":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    for name in "Start trading", "Talk to Otter", "I want an apple. 2 points", "OK", "Swap!":
        led_to(name)
        page.keyboard.press("Enter")
    laptop.glimpses("apple", "air")
    expect(page.locator(HAND_WORD)).to_have_text(["apple"] * 4)
    led_to("Talk to Otter")
    press("apple")
    press("Hold to ring the bell")
    laptop.sees("32 points")
    led_to("See everyone")
    page.keyboard.press("Enter")
    laptop.sees("You win!")
    expect(laptop.button("Play again")).to_be_enabled()
    press("Play again")
    led_to("Start trading")

    slowly = [each["text"] for each in heard(laptop) if each["rate"] < 0.8]
    assert slowly == [
        *("Hello!", "I want an apple.", "OK", "I want an egg.", "OK", "Here you are.", "Thank you!"),
        "an apple",
    ]
    prompts = ["Tap a friend to trade!", "Tap the card you want.", "Tap your answer.", "Time's up!"]
    assert {*prompts, "Say it!", "Four of a kind!", "32 points"} <= {each["text"] for each in heard(laptop)}
    told = {*prompts, "You are talking to Otter.", "You got apple.", "You win! You scored 32 points. Well done!"}
    assert told <= set(laptop.announced())


@pytest.mark.usefixtures("one_swap_short")
def test_every_screen_of_a_swap_with_a_slip_a_reload_and_the_coach(device, url, look):
    phone = device(url, prepare=voices(JAPANESE))
    phone.tap("The Trading Game")
    phone.choose("Coach", "On")
    phone.choose("Teams", "2")
    look(phone, "trading-setup", sizes=TIGHT)
    phone.tap("Play")
    phone.sees("Today's points")
    look(phone, "trading-board", sizes=TIGHT)
    phone.tap("Start trading")
    phone.sees("Tap a friend")
    look(phone, "trading-stalls", sizes=TIGHT)
    phone.tap("Ask the coach")
    phone.sees("Try this swap! It earns a bigger bonus.")
    assert phone.texts(f"[role=dialog] {WORD}") == ["egg", "apple"]
    expect(phone.page.get_by_role("img", name="Your points go from 14 to 32.")).to_have_text("1432")
    look(phone, "trading-coach", sizes=TIGHT)

    phone.tap("Close", "Talk to Otter", "I want milk.")
    phone.sees("Tap your answer")
    look(phone, "trading-answer", sizes=TIGHT)
    before = phone.page.locator(DIALOGUE).text_content()
    phone.page.reload()
    phone.page.locator(REPLY).last.tap()
    phone.sees("Look again! You have this card.")
    assert phone.page.locator(DIALOGUE).text_content() == before
    look(phone, "trading-slip", sizes=TIGHT)
    phone.tap("OK")
    phone.sees("I want…")
    look(phone, "trading-wish", sizes=TIGHT)
    phone.tap("I want an apple.")
    expect(phone.button("Swap!")).to_be_enabled()
    look(phone, "trading-confirm", sizes=TIGHT)
    phone.tap("Swap!")
    phone.sees("All your cards match")
    look(phone, "trading-full", sizes=TIGHT)

    phone.finish_early()
    phone.sees("32 points")
    look(phone, "trading-count", sizes=TIGHT)
    phone.tap("See everyone")
    expect(phone.page.locator(f"{RESULTS} ol:first-of-type li")).to_have_count(2)
    look(phone, "trading-ranking", sizes=TIGHT)

    # The only voice is Japanese. It spoke while the page was, and was never given English.
    spoken = [each["text"] for each in heard(phone)]
    assert "ほしい カードを おしてね。" in spoken
    assert [text for text in spoken if re.search("[A-Za-z]{2}", text)] == []


def test_the_fullest_market_fits(device, url, look, monkeypatch):
    monkeypatch.setattr(classmates, "RESTING", (10**6, 2 * 10**6))
    phone = device(url, prepare=voices(ENGLISH))
    start(phone, ("Players", "24"), ("Cards in a hand", "6"), ("Teams", "4"))
    assert "The Trading Game. Tap the big button to play!" in [each["text"] for each in heard(phone)]
    look(phone, "trading-fullest-board", sizes=TIGHT, languages=())
    phone.tap("Start trading")
    phone.sees("Tap a friend")
    look(phone, "trading-fullest-stalls", sizes=TIGHT, languages=())
    phone.tap("Talk to Otter")
    expect(phone.button("I want").first).to_be_enabled()
    look(phone, "trading-fullest-wish", sizes=TIGHT, languages=())
    phone.page.goto(f"{url}#/trading")
    expect(phone.page.locator("main [aria-pressed=true]")).to_have_text(["24", "3", "6", "4", "Off"])


def test_two_thousand_random_taps_neither_jam_the_game_nor_end_it(device, url, beat, tmp_path):
    beat(20)
    phone = device(url)
    child = start(phone, ("Players", "7"), ("Minutes", "10"), ("Coach", "On"))
    phone.tap("Start trading")
    pressed = tap_at_random(phone.page, 2000)
    assert any(name.startswith("Hold to ring") for name in pressed)

    def facts(by):
        store = SqliteStore(tmp_path, in_use=True)
        journal = store.read(phone.page.url.rpartition("/")[2])
        store.close()
        return [entry["fact"] for entry in journal if entry["by"] in by]

    assert "want" in {fact.get("move", {}).get("talk") for fact in facts({"person"})}
    kinds = [fact["kind"] for fact in facts({"person", "bot", "automatic"})]
    assert (kinds.count("dealt"), kinds.count("finished")) == (1, 0)

    # The page is left as the taps left it, and must still lead on to more moves.
    speak(phone.page, "en")
    while phone.page.get_by_role("dialog").count():
        phone.page.get_by_role("button", name="Close").last.tap()
    moves = len(facts({"person"}))
    for _ in range(50):
        child.step()
        if len(facts({"person"})) >= moves + 2:
            return
    raise AssertionError("the game is jammed")
