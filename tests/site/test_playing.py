"""Whole games and lessons on the site, by the steps that the server's tests take."""

from playwright.sync_api import expect

from tests.browser.device import SIZES
from tests.browser.paper import teach_trading
from tests.browser.selectors import CARD, LAY, NUMBER, RESULTS, RIVAL
from tests.browser.webkit import webkit
from tests.site.games import play_go_fish, play_trading
from tests.site.visiting import HURRY, IPAD_CRASH, forgive, hurried, in_state, reopen_offline

SUMS = f"{RESULTS} li > [role=img]"


def test_both_games_and_a_paper_lesson_finish_offline(device, host, tmp_path):
    tablet = device(host.url, SIZES["tablet-sideways"], prepare=hurried(25), service_worker=True)
    in_state(tablet, offline="ready")
    reopen_offline(tablet, host)
    play_go_fish(tablet, tmp_path)
    play_trading(tablet, tmp_path)
    teach_trading(tablet)
    expect(tablet.page.get_by_role("alert")).to_have_count(0)
    forgive(tablet, "fetching the script")


def test_a_game_finishes_in_webkit_and_is_still_there_after_a_reload(host):
    host.prefixes["python.js"] = IPAD_CRASH
    with webkit(host.url) as safari:
        safari.until("return document.documentElement.dataset.python === 'ready'")
        safari.driver.execute_script(HURRY % 25)
        safari.tap("Addition Go Fish", "Pairs to 10", "Play")
        assert any(safari.until(NEXT_TAP, RESULTS, CARD, LAY, NUMBER, RIVAL) == "ending" for _ in range(3000)), (
            "the game ends"
        )
        sums = safari.texts(SUMS)
        assert len(sums) > 5
        assert all(sum(map(int, each.removesuffix("=10").split("+"))) == 10 for each in sums)
        safari.driver.refresh()
        safari.until("return document.querySelector(arguments[0])", RESULTS)
        assert safari.texts(SUMS) == sums
        assert safari.texts("[role=alert]") == []


# One tap of a child who lays any pair and asks anyone for a card that would make one.
NEXT_TAP = """
const [results, held, lay, numbers, rivals] = arguments;
const all = (selector) => [...document.querySelectorAll(selector)];
const any = (things) => things[Math.floor(Math.random() * things.length)];
if (all(results).length) return "ending";
const hand = all(held).map((each) => Number(each.textContent));
const cards = all(`${held} button`);
let next;
if (all("[data-task=lay]").length) {
  const partner = (place) => hand.findIndex((card, other) => other !== place && card + hand[place] === 10);
  const first = hand.findIndex((_, place) => partner(place) >= 0);
  const pair = [cards[first], cards[partner(first)]];
  next = pair.find((card) => card?.getAttribute("aria-pressed") !== "true") ?? all(lay)[0];
} else if (all("[data-task=ask]").length) {
  const wanted = all(numbers).filter((each) => hand.includes(10 - Number(each.textContent)));
  next = any(wanted) ?? any(all(numbers)) ?? any(all(`${rivals}:enabled`));
} else if (all("[data-task=fish], [data-task=answer]").length) {
  const asked = Number(all("[data-spot=middle] [data-value]")[0]?.dataset.value);
  next = cards[hand.indexOf(asked)] ?? all("[data-spot=middle] button")[0];
}
next?.click();
return next && "tapped";
"""
