"""The pupil's page of a class link. Its logic is tested without a browser, in tests/class_link."""

from playwright.sync_api import expect

from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.settings import TradingSettings
from swapfish.server.pages import PICTURES
from swapfish.words.dialogues import Dialogue
from swapfish.words.packs import PACKS, pack
from tests.browser.linked import LinkedPupil, swap
from tests.class_link.reading import ODD_WORDS

AS_IT_IS = {"sizes": {}, "languages": ()}
BROKEN = "() => [...document.images].filter((image) => image.complete && !image.naturalWidth).map(({ src }) => src)"
WEIGHT = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .filter(({ name }) => name.startsWith("http")).map(({ name, decodedBodySize }) => [name, decodedBodySize])"""


def test_a_swap_survives_mistakes_with_no_network_over_plain_http(url, device, look):
    made = lesson_link(TradingSettings(pack="food", dialogue=Dialogue("id-like")), 8, absent=[3], teams=2, seed=2)
    link, dealt = made.at(url.replace("127.0.0.1", "swapfish.test")), made.rounds[0]
    taker, late = LinkedPupil(device(link), 1), LinkedPupil(device(link), 9)
    assert not taker.page.evaluate("isSecureContext")
    assert (late.hand(), late.values()) == (list(dealt.spare_hands[9]), dealt.values)
    gives, gets = late.hand()[0], next(card for card in dealt.hands[2] if card != late.hand()[0])
    late.device.context.set_offline(True)
    late.choose(2, give=gives, get=gets)
    look(late.device, "link-offer", sizes={}, languages=["es"])

    # With the wrong number she is a third pupil, and can still put it right.
    taker.choose(9, give=taker.hand()[0], get=gives)
    taker.copy(late.shown())
    taker.device.sees("Look again!")
    taker.tap("You are number 1", "2")
    taker.choose(9, give=next(card for card in taker.hand() if card != gets), get=gives)
    taker.device.sees("I'd like ")
    taker.copy(late.shown())
    taker.device.sees("chose different cards. Nothing changed.")
    look(taker.device, "link-miss", **AS_IT_IS)
    assert taker.hand() == list(dealt.hands[2])

    # A second tab takes the offer. The first follows, and moves on before the friend has finished.
    first = taker.page
    taker.device.open_tab()
    taker.choose(9, give=gets, get=gives)
    taker.copy(late.shown())
    swapped = taker.hand()
    assert swapped.count(gives) == dealt.hands[2].count(gives) + 1
    taker.page.close()
    taker.device.page = first
    taker.device.until(lambda: taker.hand() == swapped, "the first tab kept the old hand")
    expect(taker.device.button("You are number 2")).to_be_disabled()
    taker.tap("Round 1", "2")
    first.reload()
    assert taker.hand() == list(made.rounds[1].hands[2])

    # Too late to call it off: the answer finishes it.
    late.tap("Stop a swap")
    taker.tap("Stop a swap", "9")
    taker.copy(late.shown())
    late.copy(taker.shown())
    late.device.sees("Thank you!")
    assert sorted(late.hand() + swapped) == sorted(dealt.spare_hands[9] + dealt.hands[2])

    late.tap("Round 1", "2")
    taker.taps = late.taps = 0
    swap(taker, late, taker.hand()[0], late.hand()[-1])
    assert (taker.taps, late.taps) == (7, 7)
    assert late.page.evaluate(BROKEN) == []


def test_one_tablet_opens_one_link_after_another(url, device):
    def weight_of(words):
        return sum((PICTURES / f"{name}.svg").stat().st_size for name in {each.picture for each in words} if name)

    # Four copies put every word of the pack in play.
    words = max(map(pack, PACKS), key=weight_of)
    heaviest = lesson_link(TradingSettings(words=words), len(words) - 2)
    assert len(heaviest.plan.words) == len(words)
    pupil = LinkedPupil(device(heaviest.at(url)), 40)
    page = pupil.page
    loaded = dict(page.evaluate(WEIGHT))
    assert weight_of(words) + 200_000 < sum(loaded.values()) <= 500_000
    assert all(address.startswith((f"{url}class/", f"{url}pictures/")) for address in loaded)

    # This address counts as secure, as HTTPS does.
    pupil.device.until(lambda: page.evaluate("caches.match('./').then(Boolean)"), "the page was not kept")
    page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    pupil.device.context.set_offline(True)
    page.reload()
    assert pupil.hand() == list(heaviest.rounds[0].hands[40])
    assert page.evaluate(BROKEN) == []
    pupil.device.context.set_offline(False)

    odd = lesson_link(TradingSettings(words=ODD_WORDS[:2] + ODD_WORDS[3:5]), 5)
    for fragment, message in (odd.fragment[:-9], "Part of this link is missing"), (odd.fragment, "Tap your number"):
        page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        pupil.device.sees(message)
    pupil.take_number(1)
    assert pupil.values() == odd.rounds[0].values
    pupil.tap("2")
    pupil.pick("Today's points", ODD_WORDS[0].word)
    pupil.device.sees("I want <b>bold</b>.")

    page.evaluate("(fragment) => { location.hash = fragment; }", heaviest.fragment)
    expect(pupil.device.button("You are number 40")).to_be_visible()
