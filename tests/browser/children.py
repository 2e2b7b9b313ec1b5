"""Children who play by looking at the screen and tapping it, and know nothing else."""

import re
from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

from playwright.sync_api import TimeoutError as Missed

from tests.browser.selectors import (
    CARD,
    CLASSMATE,
    COUNTING,
    DIALOGUE,
    HAND_WORD,
    LAY,
    MIDDLE,
    NUMBER,
    OWN_SIGN,
    PARTNER,
    RAISED,
    REPLY,
    RESULTS,
    RIVAL,
    SIGN_KEY,
    WISH,
    WORD,
)

TASK = f"""() => {{
  if (document.querySelector('{RESULTS}')) return "ending";
  if (document.querySelector("main h2")?.textContent.startsWith("Pass to")) return "cover";
  return document.querySelector("[data-step]")?.dataset.task;
}}"""
PAUSE = f"""() => {{
  const middle = document.querySelector(":is([data-task=fish], [data-task=answer]) {MIDDLE}");
  const asked = Number(middle?.querySelector("[data-value]")?.dataset.value);
  return {{ button: middle?.querySelector("button"), asked }};
}}"""
SCENE = f"""() => {{
  const says = (selector, text) => [...document.querySelectorAll(selector)].some((each) => each.textContent === text);
  if (says("h2", "Let's count!")) return "count";
  if (says("button", "Swap!")) return "confirm";
  const marks = {{ replies: `{REPLY}`, wishes: `{WISH}`, keypad: `{SIGN_KEY}`, stalls: `{CLASSMATE}` }};
  return Object.keys(marks).find((scene) => document.querySelector(marks[scene]));
}}"""
OWN_LINES = f"""() => [...document.querySelectorAll('{DIALOGUE} img:not([alt=""])')]
  .filter((speaker) => speaker.src !== document.querySelector("{PARTNER} img").src)
  .map((speaker) => speaker.parentElement.textContent)"""


class Fisher:
    """Plays the games that only add. `press` is how it presses a locator, if not by a plain tap."""

    def __init__(self, device, press=None):
        self.device = device
        self.rng = Random(0)
        self.press = press or (lambda locator, position=None: locator.tap(position=position))

    @property
    def hand(self):
        return [int(text) for text in self.device.texts(CARD)]

    @property
    def target(self):
        return int(re.findall(r"\d+", self.device.texts("h1")[0])[-1])

    def task(self):
        """Waits until there is something to do."""
        return self.device.page.wait_for_function(TASK).json_value()

    def step(self):
        task, page = self.task(), self.device.page
        if task == "cover":
            cover = page.query_selector("main h2")
            self.press(self.device.button("I'm "))
            self._gone(cover)
        elif task == "lay":
            prompt, target = page.query_selector(f"{MIDDLE} > *"), self.target
            self.lay(self.cards_making(lambda total: total == target))
            self._gone(prompt)
        elif task == "ask":
            self.ask()
        elif task in ("fish", "answer"):
            self.reply()
        return task

    def reply(self):
        """Fishes, or hands over the card that is asked for. In a class the table may go on without the tap."""
        page = self.device.page
        pause = page.evaluate_handle(PAUSE)
        asked, button = pause.evaluate("(pause) => pause.asked"), pause.get_property("button").as_element()
        if button and asked in self.hand:
            self.pick([self.hand.index(asked)])
        elif button:
            self.press(page.locator(f"{MIDDLE} button"))
        if button:
            self._gone(button)

    def next_move(self):
        """Fishes and answers until there is something else to do."""
        while (task := self.task()) in ("fish", "answer"):
            self.reply()
        return task

    def play_until(self, wanted):
        for _ in range(1000):
            if self.task() == wanted:
                return
            assert self.step() != "ending", f"the game ended before it came to {wanted}"
        raise AssertionError("the game does not end")

    def cards_making(self, wanted):
        hand = self.hand
        groups = (group for size in range(2, len(hand) + 1) for group in combinations(range(len(hand)), size))
        return next(group for group in groups if wanted(sum(hand[place] for place in group)))

    def pick(self, places):
        for place in places:
            self.press(self.device.page.locator(f"{CARD} button").nth(place), {"x": 24, "y": 30})

    def lay(self, places):
        self.pick(places)
        self.press(self.device.page.locator(LAY))

    def choose_rival(self):
        page = self.device.page
        if page.query_selector("[data-step=aim]"):
            self.press(self.device.button("Just ask"))
        if page.query_selector("[data-step=whom]"):
            self.press(self.rng.choice(page.locator(f"{RIVAL}:enabled").all()))

    def follow_guide(self):
        """In a taught game: taps a card, and counts what it lacks."""
        page = self.device.page
        if page.query_selector(f"[data-step=aim] {COUNTING}"):
            self.pick([0])
            page.wait_for_selector("[data-step=aim]", state="detached")
        while place := page.query_selector(f"{COUNTING} button"):
            self.press(page.locator(f"{COUNTING} button").first)
            self._gone(place)

    def ask(self):
        """Mostly asks for a card that makes a pair, and waits until the table has taken the numbers away."""
        self.follow_guide()
        self.choose_rival()
        picker, target = self.device.page.wait_for_selector(NUMBER), self.target
        values = [int(text) for text in self.device.texts(NUMBER)]
        partners = [target - card for card in self.hand if target - card in values]
        aimed = [target - int(card) for card in self.device.texts(CARD + RAISED)]
        value = aimed[0] if aimed else self.rng.choice(partners if partners and self.rng.random() < 0.7 else values)
        self.press(self.device.page.locator(NUMBER).nth(values.index(value)))
        self._gone(picker)

    def _gone(self, element):
        self.device.page.wait_for_function("(element) => !element.isConnected", arg=element)


class Trader:
    """Collects the word that it holds most of. Classmates move at any time, so a tap can miss."""

    def __init__(self, device):
        self.device = device
        self.rng = Random(0)

    @property
    def hand(self):
        return self.device.texts(HAND_WORD)

    def scene(self):
        return self.device.page.wait_for_function(SCENE).json_value()

    def step(self):
        scene = self.scene()
        with suppress(Missed, IndexError):
            if scene != "count":
                self._choice(scene).tap(timeout=1500)
                self.device.page.wait_for_timeout(60)
        return scene

    def play_until(self, wanted):
        for _ in range(2000):
            if self.scene() == wanted:
                return
            assert self.step() != "count", f"the bell rang before it came to {wanted}"
        raise AssertionError("the game does not end")

    @property
    def badge(self):
        self.device.page.wait_for_selector(OWN_SIGN)
        return [each.get_attribute("data-sign") for each in self.device.page.locator(OWN_SIGN).all()]

    def tap_signs(self, signs):
        for sign in signs:
            self.device.page.locator(f'{SIGN_KEY}[data-sign="{sign}"]').tap()

    def greet(self, classmate):
        """In a class: reads the pictures on another's screen, and taps them on this one."""
        self.tap_signs(classmate.badge)
        self.device.page.wait_for_selector(PARTNER)

    def asked_for(self):
        """The pictured word that the partner wants, and whether there is one to give."""
        picture = self.device.page.locator(REPLY).last.locator("img").get_attribute("src", timeout=1500)
        spare = self.device.page.locator(f'{CARD}:not({RAISED}) img[src="{picture}"]')
        return picture, spare.count() > 0

    def wish(self, word):
        return self.device.page.locator(WISH).filter(has=self.device.page.get_by_text(word, exact=True))

    def _choice(self, scene):
        page = self.device.page
        if scene in ("stalls", "keypad"):
            return self.rng.choice(self.device.button("Talk to").all())
        if scene == "replies":
            picture, held = self.asked_for()
            collecting = page.locator(f'{CARD} img[src="{picture}"]').count() > 1
            return page.locator(
                REPLY, has_text="I don't have" if not held else "No, thank" if collecting else "OK"
            ).first
        if scene == "wishes":
            said = " ".join(page.evaluate(OWN_LINES))
            wishes = [word for word, _ in Counter(self.hand).most_common()] + self.device.texts(f"{WISH} {WORD}")
            fresh = [word for word in wishes if not re.search(f"I want (an? )?{word}", said)]
            if said.count("I want") >= 3:
                return self.device.button("Bye!")
            return self.wish(fresh[0])
        return self.device.button("Swap!")
