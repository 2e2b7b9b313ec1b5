"""Go Fish for a child who taps at random, who uses a keyboard or a screen reader, or whose device speaks badly."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from swapfish.rooms.clock import BEAT
from swapfish.store.sqlite import SqliteStore
from tests.browser.go_fish import next_hint, seat_two_bots, sets_of, start, tap_cards
from tests.browser.screen_checks import speak
from tests.browser.selectors import CARD, LIT, NUMBER
from tests.browser.touches import tap_at_random
from tests.browser.voices import ENGLISH, JAPANESE, SPANISH, bring_voices, heard, hears, voices

SHORT_GAME = [[3, 4], [7], [6]], [5]
FOCUSED = """[...document.querySelectorAll(":focus")].map((it) => it.ariaLabel ?? it.textContent).join()"""


def test_two_thousand_random_taps_neither_jam_the_game_nor_end_it(device, url, monkeypatch, tmp_path):
    for pace in BEAT:
        monkeypatch.setitem(BEAT, pace, 5)
    phone = device(url)
    child = start(phone)
    child.task()
    pressed = tap_at_random(phone.page, 2000)
    assert any(name.startswith("Hold to finish") for name in pressed)

    def facts(*makers):
        with closing(SqliteStore(tmp_path, in_use=True)) as store:
            journal = store.read(phone.page.url.rpartition("/")[2])
        return [entry["fact"] for entry in journal if entry["by"] in makers]

    def moves():
        return sum(fact["kind"] == "moved" for fact in facts("person"))

    assert {"moved", "slipped", "hinted"} <= {fact["kind"] for fact in facts("person")}
    assert not any("end" in fact.get("move", {}) for fact in facts("person", "bot", "automatic"))

    # The page is left as the taps left it, but with hints on, which alone must lead on to another move.
    speak(phone.page, "en")
    if phone.page.get_by_role("dialog").count():
        phone.tap("Close")
    phone.tap("For grown-ups")
    hints = phone.page.get_by_role("dialog").get_by_role("button", name="Hints")
    if hints.get_attribute("aria-pressed") == "false":
        hints.tap()
    expect(hints).to_have_attribute("aria-pressed", "true")
    phone.tap("Close")
    phone.page.wait_for_timeout(300)
    if child.next_move() == "ending":
        phone.tap("Play again")
    phone.page.wait_for_selector("[data-task=ask], [data-task=lay]")
    before = moves()
    follow_hints(child)
    phone.until(lambda: moves() > before, "the hints led to no move")


def follow_hints(child):
    device = child.device
    laying = child.task() == "lay"
    answer = device.page.locator(f"{CARD}{LIT} [aria-pressed=false]" if laying else f"{NUMBER}{LIT}")
    for _ in range(20):
        next_hint(device)
        child.choose_rival()
        # The first hint lights a card too, but puts none in the sum.
        if answer.count() and device.page.locator(f"{CARD} [aria-pressed=true]").count():
            break
    answer.tap()
    if laying:
        device.tap("Lay these cards")


def test_a_game_is_played_by_keyboard_alone_and_told_to_a_screen_reader(device, url, dealing):
    dealing(*SHORT_GAME)
    laptop = device(url, (1366, 660))
    page = laptop.page

    def press(name):
        """Tabs to a button, and gives the number of presses that took."""
        for tabs in range(30):
            if page.evaluate(FOCUSED).startswith(name):
                page.keyboard.press("Enter")
                return tabs
            page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {name}")

    def led_to(name):
        page.wait_for_function(f"(name) => ({FOCUSED}).startsWith(name)", arg=name)

    seat_two_bots(laptop)
    press("73Addition Go Fish")
    laptop.sees("Across ten")
    press("10Pairs to 10")
    press("Play")
    led_to("Ask Otter")
    press("Ask Otter")
    led_to("Ask for a 3")
    press("Ask for a 7")
    led_to("3")
    assert [press("3"), press("7"), press("Lay these cards")] == [0, 2, 1]
    led_to("Ask Otter")
    press("Ask Frog")
    led_to("Ask for a 3")
    press("Ask for a 6")
    led_to("4")
    for name in "4", "6", "Lay these cards":
        press(name)
    led_to("Results")
    expect(laptop.button("Play again")).to_be_enabled()
    told = laptop.announced()
    press("Play again")
    led_to("Ask Otter")

    assert told[:8] == [
        "Who will you ask?",
        "Which number will you ask for?",
        "Fox: Otter, do you have a 7?",
        "Otter: Yes! Here you are.",
        "New in your hand: 7.",
        "Otter: No cards left. Time to fish!",
        "Find two cards that make 10!",
        "3 plus what makes 10?",
    ]
    assert told[-1] == "You caught 2 fish! You win!"


def catch_and_lay(device):
    tap_cards(device, "Ask Otter", "Ask for a 7")
    device.page.wait_for_selector("[data-task=lay]")
    tap_cards(device, 3, 7, "Lay these cards")
    expect(sets_of(device, "Fox")).to_have_text("37")


@pytest.mark.parametrize("languages", [(), (JAPANESE,)], ids=["no voices", "only Japanese voices"])
def test_play_goes_on_in_silence_when_no_voice_has_the_language(device, url, dealing, languages):
    dealing(*SHORT_GAME)
    phone = device(url, prepare=voices(*languages))
    child = start(phone)
    catch_and_lay(phone)
    assert (child.task(), heard(phone)) == ("ask", [])
    if languages:
        speak(phone.page, "ja")
        hears(phone, "だれに きく")
        assert {line["voice"] for line in heard(phone)} == {JAPANESE}


def test_voices_that_come_late_say_the_prompt_that_is_up_and_can_be_replayed_and_muted(device, url, dealing):
    dealing(*SHORT_GAME)
    tablet = device(url, (768, 1024), prepare=voices(SPANISH, ENGLISH, late=True))
    child = start(tablet)
    catch_and_lay(tablet)
    child.task()
    bring_voices(tablet)
    hears(tablet, "Who will you ask?")
    tablet.tap("Say it again", "Turn the sound off", "Ask Frog", "Ask for a 6")
    tablet.page.wait_for_selector("[data-task=lay]")
    assert [(line["text"], line["voice"]) for line in heard(tablet)] == [("Who will you ask?", ENGLISH)] * 2


def test_a_voice_that_never_ends_holds_up_neither_play_nor_the_next_prompt(device, url, dealing):
    dealing(*SHORT_GAME)
    phone = device(url, prepare=voices(ENGLISH, endless=True))
    start(phone)
    catch_and_lay(phone)
    hears(phone, "Who will you ask?")
    assert "3 plus 7 makes 10" in [line["text"] for line in heard(phone)]
