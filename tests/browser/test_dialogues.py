from playwright.sync_api import expect

from swapfish import trading
from swapfish.games.trading import classmates
from swapfish.games.trading.setup import TradingSetup
from tests.browser.device import TIGHT
from tests.browser.selectors import DIALOGUE, REPLY
from tests.browser.teachers import field, new_lesson
from tests.browser.voices import ENGLISH, heard, voices


def test_a_swap_is_played_in_the_dialogue_that_the_teacher_chose_and_edited(device, url, look, monkeypatch):
    def deal_to(setup, seats, teams, rng):
        hands = [["apple", "apple", "apple", "egg"], *[["apple", "egg", "egg", "grapes"]] * (seats - 1)]
        return trading.Game.from_hands(trading.Rules(4, {3: 2, 4: 4}), hands, ["apple", "milk"], [])

    monkeypatch.setattr(TradingSetup, "deal_to", deal_to)
    monkeypatch.setattr(classmates, "RESTING", (10**6, 2 * 10**6))
    phone = device(url, prepare=voices(ENGLISH))
    page = phone.page
    new_lesson(phone, "apple\negg\ngrapes\nmilk")
    page.get_by_text("Change the sentence").tap()
    phone.tap("I like apples.")
    request, preview = field(phone, "Asking for a card"), page.get_by_role("list", name="As pupils will say it")
    expect(request).to_have_value("I like ___.")
    request.fill("I love")
    expect(page.get_by_role("alert")).to_contain_text("has no blank")
    request.fill("I love _!")
    expect(preview).to_contain_text("I love apples!")
    page.get_by_text("Correct how a word is said").tap()
    field(phone, "“apple” in the sentence").fill("red apples")
    page.keyboard.press("Tab")
    expect(preview).to_contain_text("I love red apples!")

    page.locator("a[href^='#/trading/']").tap()
    phone.tap("Play", "Start trading", "Talk to Otter")
    expect(page.locator(DIALOGUE)).to_contain_text("What do you like?")
    phone.tap("I love red apples!")
    expect(page.locator(REPLY)).to_have_text(["Here you are.", "Me, too. Sorry!", "Sorry, I don't have that card."])
    look(phone, "dialogue-answer", sizes=TIGHT, languages=())
    phone.tap("Here you are.", "Swap!")
    phone.sees("All your cards match")
    cycle = ["What do you like?", "I love red apples!", "Here you are.", "What do you like?", "I love eggs!"]
    said = [each["text"] for each in heard(phone)]
    assert [text for text in said if text in cycle] == [*cycle, "Here you are."]
