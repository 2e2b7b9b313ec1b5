"""Whole games and lessons on the site, by the steps that the server's tests take."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.children import Trader
from tests.browser.device import SIZES
from tests.browser.go_fish import sets_of
from tests.browser.paper import teach_trading
from tests.browser.selectors import CARD, LAY, NUMBER, RESULTS, RIVAL, SCORE, SETS
from tests.browser.webkit import webkit
from tests.server.serving import SWAPFISH
from tests.site.visiting import HURRY, IPAD_CRASH, at_an_ask, forgive, go, hurried, in_state, reload, reopen_offline

SUMS = f"{RESULTS} li > [role=img]"


def replayed(record, folder):
    file = folder / "record.json"
    file.write_text(json.dumps(record))
    return json.loads(subprocess.run([*SWAPFISH, "replay", file, "--json"], capture_output=True, check=True).stdout)


def play_go_fish(tablet, folder):
    child = at_an_ask(tablet)
    child.step()
    child.task()
    before = child.hand, tablet.texts(SETS)
    reload(tablet)
    child.task()
    assert (child.hand, tablet.texts(SETS)) == before

    child.play_until("ending")
    shown = [sets_of(tablet, animal).get_by_role("listitem").count() for animal in ("Fox", "Otter", "Frog")]
    record = tablet.saved_record()
    assert {"end": True} not in record["moves"]
    judged = replayed(record, folder)
    assert (judged["over"], judged["scores"]) == (True, shown)


def play_trading(tablet, folder):
    go(tablet, "#/")
    tablet.tap("The Trading Game")
    tablet.choose("Players", "7")
    tablet.tap("Play")
    tablet.sees("Today's points")
    child = Trader(tablet)
    tablet.tap("Start trading")
    child.scene()
    hand = child.hand
    reload(tablet)
    assert child.scene() != "count"
    assert child.hand == hand

    assert any(child.step() == "count" for _ in range(2000)), "the bell rings"
    expect(tablet.button("See everyone")).to_be_visible()
    record = tablet.saved_record()
    judged = replayed(record, folder)
    assert judged["over"]
    assert len(record["moves"]) > 1
    tablet.tap("See everyone")
    tablet.sees(f"You scored {judged['scores'][0]} point")
    assert [int(text) for text in tablet.texts(SCORE)] == sorted(judged["scores"], reverse=True)


@pytest.mark.parametrize("offline", [False, True], ids=["online", "offline"])
def test_both_games_and_a_paper_lesson_finish_with_reloads_in_the_middle(device, host, offline, tmp_path):
    tablet = device(host.url, SIZES["tablet-sideways"], prepare=hurried(25))
    if offline:
        in_state(tablet, offline="ready")
        reopen_offline(tablet, host)
    play_go_fish(tablet, tmp_path)
    play_trading(tablet, tmp_path)
    teach_trading(tablet)
    expect(tablet.page.get_by_role("alert")).to_have_count(0)
    forgive(tablet, *["fetching the script"] * offline)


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
