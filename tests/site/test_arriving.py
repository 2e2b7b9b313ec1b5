"""A first visit, a browser that cannot run it, a new version, and what teachers find there."""

import json
import shutil
import threading
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.device import SIZES, TIGHT, Device
from tests.browser.teachers import cards, downloaded, fields, upload
from tests.browser.voices import ENGLISH, hears, voices
from tests.printing.pages import text_of
from tests.site.hosting import with_few_pictures
from tests.site.visiting import IPAD_CRASH, at_an_ask, forgive, go, hurried, in_state

WORDLISTS = Path(__file__).parents[1] / "wordlists"
# As when the old worker is busy for longer than the page will wait.
TAKES_OVER_LATE = """{
  const skip = skipWaiting.bind(self);
  self.skipWaiting = () => new Promise((resume) => setTimeout(resume, 3500)).then(skip);
}"""
WAITING = "async () => (await navigator.serviceWorker.getRegistration()).waiting !== null"


def test_a_child_chooses_while_python_loads_and_a_broken_download_is_tried_again(device, host, look):
    host.held[".wasm"] = arrives = threading.Event()
    phone = device(host.url, prepare=lambda context: (hurried()(context), voices(ENGLISH)(context)), first_visit=True)
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    look(phone, "site-loading", sizes={}, axe=False)
    phone.tap("Addition Go Fish", "Make 15", "Play")
    expect(phone.page.get_by_role("complementary").get_by_role("status")).to_be_visible()
    phone.sees("You have 3. How many more to make 5?")
    look(phone, "site-waiting", sizes=TIGHT)
    phone.tap("Empty place 1", "Empty place 2")
    hears(phone, "3 needs 2 more to make 5")
    look(phone, "site-waiting-to-ask", sizes={}, axe=False)
    phone.tap("Ask for a 2")
    phone.sees("Here you are")
    look(phone, "site-waiting-to-lay", sizes={}, axe=False)
    phone.tap("Lay these cards")
    hears(phone, "You have 4")

    host.down = True
    arrives.set()
    phone.sees("could not finish loading")
    host.down = False
    phone.tap("Play")
    assert Fisher(phone).task() in ("ask", "lay", "answer")
    assert phone.texts("h1") == ["Make 15"]
    expect(phone.page.get_by_role("progressbar").or_(phone.page.get_by_role("alert"))).to_have_count(0)
    forgive(phone, "net::ERR_")


def test_a_browser_that_is_too_old_is_told_so_plainly(device, url, look):
    phone = device(url, prepare=lambda context: context.add_init_script("delete WebAssembly.Tag"))
    phone.sees("too old for this site")
    look(phone, "site-too-old", sizes={})
    phone.tap("The full Swapfish")
    phone.sees("Swapfish.bat")
    look(phone, "site-full-edition", sizes={}, least=0)

    phone.page.route("**/swapfish.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    phone.page.reload()
    phone.sees("This browser is too old for Swapfish")

    phone = device(url, prepare=lambda context: context.route("**/*.wasm", lambda route: route.fulfill(body="\0asm")))
    phone.sees("too old for this site")


@pytest.mark.parametrize(
    "agent",
    [
        "(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15",
        "(iPad; CPU OS 18_3 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/133.0 Mobile Safari/604.1",
    ],
    ids=["Safari", "Chrome"],
)
def test_an_ipad_plays_without_the_trampoline_that_crashes_it(browser, host, agent):
    host.prefixes["python.js"] = IPAD_CRASH
    ipad = SimpleNamespace(new_context=partial(browser.new_context, user_agent=f"Mozilla/5.0 {agent}"))
    tablet = Device(ipad, host.url, SIZES["tablet-upright"], prepare=hurried())
    with tablet.context:
        at_an_ask(tablet).ask()
    assert tablet.problems == []


def test_chromium_keeps_that_trampoline(device, host):
    host.prefixes["python.js"] = IPAD_CRASH
    warnings = []
    laptop = device(host.url, prepare=lambda context: context.on("console", lambda line: warnings.append(line.text)))
    laptop.until(lambda: any("the trampoline crashed" in line for line in warnings), "it was not used")
    laptop.page.close()
    forgive(laptop, "the trampoline crashed")


def test_a_new_version_waits_until_no_game_is_open_and_fetches_only_what_changed(device, host, site, tmp_path):
    script = with_few_pictures((site / "offline.js").read_text())
    host.folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("offline.js"))
    (host.folder / "offline.js").write_text(script)
    tablet = device(host.url, prepare=hurried(), service_worker=True)
    child, playing = at_an_ask(tablet), tablet.page
    in_state(tablet, offline="ready")
    assert tablet.context.new_cdp_session(playing).send("Page.getAppManifest")["errors"] == []

    old = (site / "index.html").read_bytes()
    new = old.replace(b"<html ", b'<html data-later="yes" ')
    (host.folder / "index.html").write_bytes(new)
    old_hash, new_hash = (sha256(page).hexdigest()[:16] for page in (old, new))
    (host.folder / "offline.js").write_text(TAKES_OVER_LATE + script.replace(old_hash, new_hash))
    host.asked.clear()
    playing.evaluate("async () => { window.same = true; await (await navigator.serviceWorker.ready).update(); }")
    assert any(playing.evaluate(WAITING) or playing.wait_for_timeout(100) for _ in range(200))
    assert set(host.asked) == {"offline.js", "index.html"}

    tablet.open_tab()
    in_state(tablet, python="ready")
    assert tablet.page.locator("html").get_attribute("data-later") is None
    tablet.page.close()
    tablet.page = playing
    child.ask()
    child.play_until("ask")
    hand = child.hand
    assert playing.evaluate("window.same")

    playing.reload(wait_until="commit")
    assert (child.task(), child.hand) == ("ask", hand)
    go(tablet, "#/")
    in_state(tablet, later="yes", python="ready")
    tablet.page.go_back()
    assert (child.task(), child.hand) == ("ask", hand)


def test_a_teacher_plans_prints_and_follows_progress_and_is_told_what_needs_the_server(device, url, look):
    laptop = device(url + "#/paper/trading", SIZES["laptop"], prepare=hurried())
    laptop.tap("New lesson", "The Trading Game", "Food 40 words")
    laptop.sees("16 words")
    food, words = text_of(downloaded(laptop, "Download the kit")), cards(laptop).all_text_contents()
    assert len(words) == 16
    assert [word for word in words if food.count(word) < 8] == []
    laptop.tap("A class on devices")
    laptop.sees("A class on many devices needs the full Swapfish")
    look(laptop, "site-lesson", sizes={}, least=0)
    laptop.page.get_by_text("Change the rules").tap()
    laptop.tap("Try these rules")
    expect(laptop.page.get_by_role("table").first).to_be_visible(timeout=90_000)

    go(laptop, "#/words")
    upload(laptop, "Choose a file", "unit.xlsx", (WORDLISTS / "title-above-header.xlsx").read_bytes())
    laptop.sees("Only the full Swapfish reads this file")
    upload(laptop, "Choose a file", "unit.csv", "apple,りんご\negg,たまご\nmilk,牛乳\n".encode("cp932"))
    expect(cards(laptop)).to_have_count(3)
    laptop.tap("Save this list")
    laptop.sees("Check the words")
    assert fields(laptop, "hint") == ["りんご", "たまご", "牛乳"]

    go(laptop, "#/")
    at_an_ask(laptop).ask()
    laptop.finish_early()
    go(laptop, "#/progress")
    laptop.tap("Family on this device")
    expect(laptop.page.get_by_role("main")).to_contain_text("Fox")
    go(laptop, "#/class/family")
    laptop.sees("A class on many devices needs the full Swapfish")
    laptop.tap("How to get it")
    laptop.sees("Swapfish.bat")
    go(laptop, "#/saved")
    assert json.loads(downloaded(laptop, "Export everything"))["evidence"]
