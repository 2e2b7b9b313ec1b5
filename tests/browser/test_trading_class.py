"""A pupil's screens in a class."""

from functools import partial

from playwright.sync_api import expect

from swapfish.games.trading import classmates
from tests.browser.children import Trader
from tests.browser.classroom import join, open_class
from tests.browser.device import SIZES, TIGHT
from tests.browser.selectors import CLASSMATE, HAND_WORD, SCORE, WISH
from tests.browser.voices import ENGLISH, heard, hears, voices

NAME = "<b>Maximiliana-Rosa"


def test_pupils_meet_only_by_a_friends_pictures_and_each_hears_their_own_phrase(device, url, look, monkeypatch):
    monkeypatch.setattr(classmates, "RESTING", (10**6, 2 * 10**6))
    teacher = open_class(device, url, "trading", teams=2, traders=6)
    fox, frog = (join(partial(device, prepare=voices(ENGLISH)), teacher, animal) for animal in ("Fox", "Frog"))
    fox.tap("Fox")
    fox.page.get_by_label("Your name").fill(NAME)
    fox.tap("Done")
    teacher.tap("Deal")
    fox.sees("Wait for the start")
    expect(fox.button("Start trading")).to_have_count(0)
    expect(fox.page.get_by_role("link", name="Home")).to_have_count(0)
    look(fox, "pupil-board", sizes={})

    teacher.tap("Start trading")
    one, other = Trader(fox), Trader(frog)
    expect(fox.page.locator(CLASSMATE)).to_have_count(4)
    # A friend who reads the badge must not see the hand.
    expect(fox.page.locator(f"{HAND_WORD}:visible")).to_have_count(0)
    fox.tap("Peek at your cards")
    expect(fox.page.locator(f"{HAND_WORD}:visible")).to_have_count(4)
    one.tap_signs(one.badge[:1])
    look(fox, "pupil-badge", sizes=TIGHT)
    one.tap_signs(one.badge[1:])
    fox.sees("Those are yours!")
    shown = other.badge
    one.tap_signs(next(wrong for wrong in (shown[::-1], [*shown[1:], shown[0]]) if wrong != one.badge))
    fox.sees("tap them in order")

    one.greet(other)
    frog.sees(f"Listen to {NAME}.")
    look(frog, "pupil-listen", sizes={})
    fox.page.locator(WISH).first.tap()
    hears(fox, "Say it!")
    hears(frog, "Tap your answer.")
    assert [any(each["text"].startswith("I want ") for each in heard(pupil)) for pupil in (fox, frog)] == [True, False]
    frog.tap("Listen: I want")
    hears(frog, "I want ")

    frog.tap("Bye!")
    assert other.badge != shown
    look(frog, "pupil-covered", sizes={"phone": SIZES["phone"]}, languages=())
    fox.page.locator(CLASSMATE).first.tap()
    fox.sees("I want…")
    teacher.tap("Ring the bell", "Ring the bell")
    fox.tap("See everyone")
    expect(fox.page.locator(SCORE)).to_have_count(6)
    expect(fox.button("Play again")).to_have_count(0)
