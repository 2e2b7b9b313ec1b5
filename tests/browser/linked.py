"""A pupil who plays from a class link, and knows only what is on the screens."""

import math
import re
import time

from playwright.sync_api import expect

from tests.browser.selectors import WORD

# The page drops a second tap that comes this soon and this near to the first, in seconds and pixels.
DOUBLE_TAP, SAME_SPOT = 0.45, 14
SCORE = re.compile(r"^\d+ points?$")
IN_VIEW = """(target) => {
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class LinkedPupil:
    """`device` has the link open, in English. `taps` counts every tap."""

    def __init__(self, device, number=None):
        self.device, self.taps, self._last = device, 0, (0.0, (0, 0))
        if number is not None:
            self.take_number(number)

    @property
    def page(self):
        return self.device.page

    @property
    def number(self):
        return int(self.page.get_by_role("button", name="You are number").locator("b").inner_text())

    def take_number(self, number):
        """A number that is not in the class is a spare."""
        numbers = self.page.get_by_role("group", name="Numbers", exact=True)
        expect(numbers).to_be_visible()
        if number > numbers.get_by_role("button").count():
            self.tap("I came late")
        self.tap(str(number))

    def hand(self):
        cards = self.page.get_by_role("list", name="Your cards")
        expect(cards).to_be_visible()
        return sorted(cards.locator(WORD).all_text_contents())

    def values(self):
        """From the board, which is on show between conversations."""
        board = self.page.get_by_role("list", name="Today's points")
        expect(board).to_be_visible()
        labels = board.locator("[role=img]").evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
        return {word: int(points.split()[0]) for word, _, points in (label.rpartition(", ") for label in labels)}

    def choose(self, friend, *, give, get):
        """Up to the pictures. The higher number then has an offer on show."""
        number = self.number
        self.tap(str(friend))
        self.pick("Today's points", get)
        self.pick("Your cards", give)
        if number > friend:
            self.tap("Swap!")

    def pick(self, where, word):
        cards = self.page.get_by_role("list", name=where).get_by_role("button")
        self._tap(cards.filter(has=self.page.get_by_text(word, exact=True).and_(self.page.locator(WORD))).first)

    def shown(self):
        signs = self.page.get_by_role("list", name="Your pictures").get_by_role("img")
        expect(signs.first).to_be_visible()
        return signs.evaluate_all("(signs) => signs.map((sign) => sign.alt)")

    def copy(self, signs):
        for sign in signs:
            keypad = self.page.get_by_role("group", name="Your friend's pictures")
            self._tap(keypad.get_by_role("button", name=sign, exact=True))

    def count(self, points):
        """After the bell. Types the pupil's own count, and returns the score that the working comes to."""
        self.tap("The bell rang", "Yes", *str(points), "Check")
        score = self.page.get_by_role("main").get_by_text(SCORE)
        return int(score.inner_text().split()[0])

    def next_round(self, number):
        self.tap(f"Round {number}", "Yes")

    def tap(self, *names):
        for name in names:
            dialog = self.page.get_by_role("dialog")
            self._tap((dialog if dialog.count() else self.page).get_by_role("button", name=name, exact=True))

    def _tap(self, target):
        (when, where), box = self._last, target.evaluate(IN_VIEW)
        if math.dist(where, box) < SAME_SPOT:
            time.sleep(max(0, when + DOUBLE_TAP - time.monotonic()))
        target.tap()
        self.taps, self._last = self.taps + 1, (time.monotonic(), box)


def swap(one, other, gives, gets):
    """`one` gives the first word and gets the second."""
    one.choose(other.number, give=gives, get=gets)
    other.choose(one.number, give=gets, get=gives)
    taker, offerer = sorted((one, other), key=lambda pupil: pupil.number)
    taker.copy(offerer.shown())
    offerer.copy(taker.shown())
    offerer.device.sees("Thank you!")
