"""The site prints what the full edition prints, and fetches Typst only for that."""

import json
import threading

from playwright.sync_api import expect

from swapfish.browser.page import hashes
from swapfish.core.shapes import read
from swapfish.printing.gofish import go_fish_job
from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.printing.trading import trading_job
from swapfish.printing.typeset import pdf_of
from swapfish.words.exports import read_export
from tests.browser.device import SIZES
from tests.browser.teachers import downloaded, field, paste, shows_photo, snapshot, upload
from tests.printing.pages import pages_of, text_of
from tests.site.visiting import at_an_ask, forgive, go, hurried, in_state, reopen_offline

LAPTOP = SIZES["laptop"]
NOTE_KITS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.call?.path?.startsWith("api/kits/")) window.lastKit = message.call.body;
    post.call(this, message);
  };
}"""

ALL_KEPT = """async (hashes) => {
  const kept = await Promise.all(hashes.map((hash) => caches.match(new URL(`kept/${hash}`, location.href))));
  return kept.every(Boolean);
}"""


def last_kit(device, kind):
    """What the page asked for, which it would have asked of a server too."""
    return read(kind, json.loads(device.page.evaluate("lastKit")), "kit")


def assert_same(pdf, job):
    pages, native = pages_of(pdf), pages_of(pdf_of(job))
    assert [page.text for page in pages] == [page.text for page in native]
    assert [at for at, page in enumerate(pages) if page.image() != native[at].image()] == []


def wait_until_kept(device, site):
    """The service worker stores the files after it has passed them on."""
    wanted = list(hashes(next(site.glob("typesetter-*"))).values())
    device.until(lambda: device.page.evaluate(ALL_KEPT, wanted), "Typst is not kept")


def for_printing(host):
    return [path for path in host.asked if path.startswith("typesetter-")]


def test_own_words_with_hints_and_a_photo_print_as_in_the_full_edition_and_then_offline(device, host):
    laptop = device(host.url, LAPTOP, prepare=hurried(15, NOTE_KITS))
    at_an_ask(laptop).ask()
    in_state(laptop, offline="true")
    go(laptop, "#/")
    paste(laptop, "apple\tりんご\nmilk\t牛乳\nPochi\tポチ\n#panic()\t¿qué?")
    laptop.tap("Picture for Pochi")
    upload(laptop, "Upload a photo", "pochi.png", snapshot())
    shows_photo(laptop)
    _, photos = read_export(downloaded(laptop, "Export"))
    laptop.tap("Plan and print")
    field(laptop, "Pupils").fill("7")
    laptop.sees("4 words, 36 cards")
    assert for_printing(host) == []

    pdf = downloaded(laptop, "Download the kit")
    for text in "7 pupils", "I want an apple.", "牛乳", "ポチ", "#panic()", "¿qué?":
        assert text in text_of(pdf)
    assert len(photos) == 1
    assert_same(pdf, trading_job(last_kit(laptop, TradingKit), photos))

    wait_until_kept(laptop, host.folder)
    reopen_offline(laptop, host)
    laptop.tap("Line art")
    pdf = downloaded(laptop, "Download the kit")
    assert all(page.is_gray() for page in pages_of(pdf))
    assert_same(pdf, trading_job(last_kit(laptop, TradingKit), photos))
    go(laptop, "#/teacher/plan/animals")
    laptop.sees("Animals")
    assert "Animals" in text_of(downloaded(laptop, "Download the kit"))
    forgive(laptop, "fetching the script")


def test_house_rules_print_after_a_failed_fetch_and_are_kept_though_the_visit_was_new(device, host, look):
    host.held["offline.js"] = may_install = threading.Event()
    host.held["fonts.bin"] = arrives = threading.Event()
    laptop = device(host.url + "#/teacher/go-fish", LAPTOP, prepare=hurried(15, NOTE_KITS))
    laptop.tap("Your own rules")
    field(laptop, "Target").fill("12")
    laptop.tap("Done", "Download the kit")
    bar = laptop.page.get_by_role("progressbar", name="Fetching the printing tools")
    laptop.until(lambda: 0.5 < bar.evaluate("(bar) => bar.value") < 1, "the bar does not show what has come")
    look(laptop, "site-fetching-typst", sizes={}, least=0)

    host.down = True
    arrives.set()
    laptop.sees("The printing tools could not be fetched")
    expect(bar).to_have_count(0)
    look(laptop, "site-no-typst", sizes={}, least=0)
    host.down = False
    pdf = downloaded(laptop, "Try again")
    kit = last_kit(laptop, GoFishKit)
    assert kit.target == 12
    assert_same(pdf, go_fish_job(kit))

    may_install.set()
    in_state(laptop, offline="true")
    wait_until_kept(laptop, host.folder)
    reopen_offline(laptop, host)
    assert "10" in text_of(downloaded(laptop, "Download the kit"))
    forgive(laptop, "net::ERR_", "fetching the script")


def test_a_script_that_our_fonts_lack_is_named_before_typst_is_fetched(device, host):
    laptop = device(host.url, LAPTOP)
    paste(laptop, "apple\t사과\nmilk\t牛乳\negg\tたまご")
    laptop.tap("Plan and print", "Download the kit")
    laptop.sees('"사" (U+C0AC HANGUL SYLLABLE SA) in the hint for "apple"')
    assert for_printing(host) == []
