"""The site prints what the full edition prints, and fetches Typst only for that."""

import json
import threading
from base64 import b64decode

from playwright.sync_api import expect

from swapfish.browser.page import hashes
from swapfish.printing.job import PrintJob
from swapfish.printing.typeset import pdf_of
from tests.browser.device import SIZES
from tests.browser.teachers import downloaded, field, shows_photo, snapshot, upload
from tests.printing.pages import pages_of, text_of
from tests.site.visiting import at_an_ask, forgive, go, hurried, in_state, reopen_offline

LAPTOP = SIZES["laptop"]
NOTE_JOBS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.job instanceof Blob) window.lastJob = message.job;
    post.call(this, message);
  };
}"""

ALL_KEPT = """async (hashes) => {
  const kept = await Promise.all(hashes.map((hash) => caches.match(new URL(`kept/${hash}`, location.href))));
  return kept.every(Boolean);
}"""


def new_lesson(device, words):
    go(device, "#/lessons/new")
    device.tap("The Trading Game")
    device.page.get_by_label("Paste a list").fill(words)
    device.tap("Use these words")
    device.sees("How will you play?")


def unfold_options(device):
    device.page.get_by_text("Card size, paper, ink and more pages").tap()


def assert_same(pdf, device):
    """As the full edition's Typst sets the job that the page's Python made."""
    sent = json.loads(device.page.evaluate("lastJob.text()"))
    pictures = sent["drawings"] | {name: b64decode(photo) for name, photo in sent["photos"].items()}
    pages, native = pages_of(pdf), pages_of(pdf_of(PrintJob(sent["main"], sent["inputs"], pictures, {})))
    assert [page.text for page in pages] == [page.text for page in native]
    assert [at for at, page in enumerate(pages) if page.image() != native[at].image()] == []


def wait_until_kept(device, site):
    """The service worker stores the files after it has passed them on."""
    wanted = list(hashes(next(site.glob("typesetter-*"))).values())
    device.until(lambda: device.page.evaluate(ALL_KEPT, wanted), "Typst is not kept")


def for_printing(host):
    return [path for path in host.asked if path.startswith("typesetter-")]


def test_own_words_with_hints_and_a_photo_print_as_in_the_full_edition_and_then_offline(device, host):
    laptop = device(host.url, LAPTOP, prepare=hurried(15, NOTE_JOBS), service_worker=True)
    at_an_ask(laptop).ask()
    in_state(laptop, offline="ready")
    new_lesson(laptop, "apple\tりんご\nmilk\t牛乳\nPochi\tポチ\n#panic()\t¿qué?")
    laptop.tap("Edit the words", "Picture for Pochi")
    upload(laptop, "Upload a photo", "pochi.png", snapshot())
    shows_photo(laptop)
    laptop.tap("Back to the lesson")
    field(laptop, "Pupils").fill("7")
    laptop.sees("4 words, 38 cards")
    laptop.sees("3 sheets")
    assert for_printing(host) == []

    pdf = downloaded(laptop, "Download the kit")
    for text in "7 pupils", "apple", "牛乳", "ポチ", "#panic()", "¿qué?":
        assert text in text_of(pdf)
    assert (len(pages_of(pdf)), pdf.count(b"DCTDecode")) == (3, 1)
    assert_same(pdf, laptop)

    wait_until_kept(laptop, host.folder)
    reopen_offline(laptop, host)
    unfold_options(laptop)
    laptop.tap("Line art")
    laptop.choose("Language of the sheets", "Español")
    pdf = downloaded(laptop, "Download the kit")
    assert all(page.is_gray() for page in pages_of(pdf))
    assert "7 alumnos" in text_of(pdf)
    assert_same(pdf, laptop)
    go(laptop, "#/lessons/new")
    laptop.tap("The Trading Game", "Animals 44 words")
    laptop.sees("How will you play?")
    assert "Animals" in text_of(downloaded(laptop, "Download the kit"))
    forgive(laptop, "fetching the script")


def test_house_rules_print_after_a_failed_fetch_and_are_kept_though_the_visit_was_new(device, host, look):
    host.held["offline.js"] = may_install = threading.Event()
    host.held["fonts.bin"] = arrives = threading.Event()
    laptop = device(host.url + "#/lessons/new", LAPTOP, prepare=hurried(15, NOTE_JOBS), service_worker=True)
    laptop.tap("Addition Go Fish", "Your own rules")
    field(laptop, "Target").fill("12")
    laptop.tap("Done", "Use “", "Download the kit")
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
    assert "Make 12!" in text_of(pdf)
    assert_same(pdf, laptop)

    may_install.set()
    in_state(laptop, offline="ready")
    wait_until_kept(laptop, host.folder)
    reopen_offline(laptop, host)
    assert "Make 12!" in text_of(downloaded(laptop, "Download the kit"))
    forgive(laptop, "net::ERR_", "fetching the script")


def test_a_script_that_our_fonts_lack_is_named_before_typst_is_fetched(device, host):
    laptop = device(host.url, LAPTOP)
    new_lesson(laptop, "apple\t사과\nmilk\t牛乳\negg\tたまご")
    laptop.tap("Download the kit")
    laptop.sees('"사" (U+C0AC) in the hint for "apple"')
    assert for_printing(host) == []
