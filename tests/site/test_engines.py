"""Whole games in the engines that Playwright cannot drive here, by a child who is a script in the page."""

import time

from tests.browser import selectors
from tests.browser.firefox import firefox
from tests.browser.selectors import RESULTS, SCORE
from tests.browser.webkit import webkit
from tests.site.visiting import HURRY, IPAD_CRASH, NO_SERVICE_WORKER

SELECTORS = {name: value for name, value in vars(selectors).items() if name.isupper()}
SUMS = f"{RESULTS} li > [role=img]"

LOOKING = """
const [is] = arguments;
const all = (selector) => [...document.querySelectorAll(selector)];
const any = (things) => things[Math.floor(Math.random() * things.length)];
const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent;
const named = (text) => all("a, button:enabled").filter((each) => nameOf(each).startsWith(text));
const tap = (next) => next && (next.click(), "tapped");
"""
# One tap of a child who follows the guide, lays any pair, and asks for a card that would make one.
GO_FISH = """
if (all(is.RESULTS).length) return "ending";
const { task, step } = all("[data-step]")[0]?.dataset ?? {};
const [hand, cards] = [all(is.CARD).map((each) => Number(each.textContent)), all(`${is.CARD} button`)];
if (task === "lay") {
  const first = hand.findIndex((card) => hand.includes(5 - card));
  const pair = [cards[first], cards[hand.indexOf(5 - hand[first])]];
  return tap(pair.find((card) => card?.getAttribute("aria-pressed") !== "true") ?? all(is.LAY)[0]);
}
if (task === "ask") {
  const aimed = all(is.CARD + is.RAISED).map((each) => Number(each.textContent));
  const wanted = all(is.NUMBER).filter((each) => (aimed.length ? aimed : hand).includes(5 - Number(each.textContent)));
  return tap(step === "aim" ? any(cards) : (all(`${is.COUNTING} button`)[0] ?? any(wanted)));
}
const asked = task === "answer" && Number(all(`${is.MIDDLE} [data-value]`)[0]?.dataset.value);
return task && tap(cards[hand.indexOf(asked)] ?? all(`${is.MIDDLE} button`)[0]);
"""
# One tap of a child who agrees to every swap that she can make.
TRADING = """
if (all(is.SCORE).length) return "ending";
const [forward] = ["Start trading", "Swap!", "See everyone"].flatMap(named);
if (forward) return tap(forward);
const wishes = all(is.WISH).length ? [any(all(is.WISH)), any(all(is.WISH)), ...named("Bye")] : [];
return tap(any(all(`${is.REPLY}:enabled`)) ?? any(wishes) ?? any(named("Talk to"))) && "talked";
"""
# Drawing the animations, with no graphics card, would take most of the time.
STILL = """document.styleSheets[0].insertRule("*, ::before, ::after { animation: none !important }");"""


def tap(browser, *names):
    for name in names:
        browser.until(f"{LOOKING} return tap(named(arguments[1])[0])", SELECTORS, name)


def texts(browser, selector):
    script = "return { texts: [...document.querySelectorAll(arguments[0])].map((each) => each.textContent) }"
    return browser.until(script, selector)["texts"]


def ready(browser):
    browser.until("return document.documentElement.dataset.python === 'ready'")
    browser.until(f"{HURRY % 25} {STILL} return true")


def play(browser, child):
    """Returns the kinds of tap that it took."""
    taps = set()
    for _ in range(3000):
        taps.add(browser.until(LOOKING + child, SELECTORS))
        if "ending" in taps:
            return taps
        time.sleep(0.05)
    raise AssertionError("the game does not end")


def all_sets(browser):
    browser.until(f"{LOOKING} return tap(all(`${{is.RESULTS}} button:has(small)`)[0])", SELECTORS)
    browser.until("return document.querySelectorAll(arguments[0]).length", SUMS)
    return texts(browser, SUMS)


def finish_go_fish(browser):
    """A newcomer's game, which is still there after a reload."""
    ready(browser)
    tap(browser, "Let's play")
    play(browser, GO_FISH)
    sums = all_sets(browser)
    assert len(sums) > 3
    assert all(sum(map(int, each.removesuffix("=5").split("+"))) == 5 for each in sums)
    browser.until("return document.documentElement.dataset.snapshot === 'kept'")
    browser.reload()
    ready(browser)
    assert all_sets(browser) == sums
    assert texts(browser, "[role=alert]") == []


def test_go_fish_finishes_in_webkit(host):
    host.prefixes |= {"python.js": IPAD_CRASH, "swapfish.js": NO_SERVICE_WORKER}
    with webkit(host.url) as safari:
        finish_go_fish(safari)


def test_both_games_finish_in_firefox(host):
    host.prefixes["swapfish.js"] = NO_SERVICE_WORKER
    with firefox(host.url) as fox:
        finish_go_fish(fox)
        # Not asked of WebKit, whose WebDriver opens a private window, where no cache outlives a reload.
        assert fox.until("return document.documentElement.dataset.snapshot") == "used"
        fox.until("return (location.hash = '#/trading')")
        tap(fox, "Play")
        assert "talked" in play(fox, TRADING)
        scores = [int(text) for text in texts(fox, SCORE)]
        assert len(scores) > 2
        assert scores == sorted(scores, reverse=True)
        assert scores[-1] > 0
        assert fox.errors == []
