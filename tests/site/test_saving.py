"""Nothing is lost: two tabs, storage that fails, and the file that goes between the editions."""

import json

from playwright.sync_api import expect

from tests.browser.children import Fisher
from tests.browser.device import SIZES
from tests.browser.selectors import CARD, SETS
from tests.browser.teachers import downloaded, field, paste, shows_photo, snapshot, upload
from tests.server.serving import serving
from tests.site.visiting import at_an_ask, go, hurried, in_state, reload

FAMILY = ["Names: Family on this device", "Progress: Family on this device"]
IMPORTED = "main [aria-live] li"
STORED = """async (change) => {
  const result = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
  const pages = database.transaction("pages", "readwrite").objectStore("pages");
  if (change === "lose the last page") await result(pages.delete((await result(pages.count())) - 1));
  else if (change) await result(pages.put({ page: 0, revision: 1, bytes: new Uint8Array(4096).fill(7) }));
  return (await result(pages.getAll())).map(({ revision, bytes }) => [revision, bytes[0]]);
}"""


def asks(record):
    return [move for move in record["moves"] if "ask" in move and move["seat"] == 0]


def test_two_tabs_share_one_game_and_lose_none_of_each_others_work(device, url):
    tablet = device(url, SIZES["laptop"], prepare=hurried())
    child, first = at_an_ask(tablet), tablet.page
    tablet.open_tab()
    second = tablet.page
    in_state(tablet, python="ready")
    assert second.url == first.url
    assert child.task() == "ask"
    for other in first, second:
        child.ask()
        child.play_until("ask")
        for shown in SETS, CARD:
            expect(other.locator(shown)).to_have_text(tablet.texts(shown))
        tablet.page = other

    go(tablet, "#/")
    paste(tablet, "cat\ndog\nPochi")
    tablet.page = first
    tablet.finish_early()
    assert len(asks(tablet.saved_record())) == 2
    second.close()
    go(tablet, "#/words")
    reload(tablet)
    tablet.sees("cat, dog, Pochi")


def test_a_full_device_says_so_plays_on_and_saves_it_all_when_there_is_room(device, host, look):
    phone = device(host.url, prepare=hurried())
    child = at_an_ask(phone)
    (worker,) = phone.page.workers
    worker.evaluate("""() => {
      const put = IDBObjectStore.prototype.put;
      self.room = 1;
      IDBObjectStore.prototype.put = function (...values) {
        if (self.room-- <= 0) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, values);
      };
    }""")
    before = phone.page.evaluate(STORED, False)
    child.ask()
    phone.sees("This device is full")
    look(phone, "site-full", sizes={})
    child.play_until("ask")
    assert phone.page.evaluate(STORED, False) == before, "half a move is never stored"

    worker.evaluate("self.room = Infinity")
    expect(phone.page.get_by_role("alert")).to_be_hidden()
    hand = child.hand
    reload(phone)
    assert (child.task(), child.hand) == ("ask", hand)

    go(phone, "#/saved")
    phone.page.evaluate(STORED, True)
    damaged = phone.page.evaluate(STORED, False)
    go(phone, "#/")
    reload(phone)
    phone.sees("It has been left as it is")
    phone.tap("Play on")
    at_an_ask(phone)
    assert phone.page.evaluate(STORED, False) == damaged


def test_a_browser_that_blocks_storage_says_so_plays_on_and_can_still_export(device, url):
    def blocking(context):
        def block(route):
            refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
            route.fulfill(response=(response := route.fetch()), body=refuse + response.text())

        hurried(15, "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })")(context)
        context.route("**/python.js", block)

    phone = device(url, prepare=blocking)
    phone.sees("won't let Swapfish save")
    phone.tap("Play on", "Let's play")
    child = Fisher(phone)
    child.play_until("ask")
    child.ask()
    go(phone, "#/saved")
    (game,) = json.loads(downloaded(phone, "Export everything"))["games"]
    assert any(entry["by"] == "person" and "ask" in entry["fact"].get("move", ()) for entry in game["journal"])


def test_one_file_takes_a_game_and_a_deck_with_a_photo_to_the_server_and_back(device, url, tmp_path, look):
    home = device(url, SIZES["laptop"], prepare=hurried())
    hand = at_an_ask(home).hand
    go(home, "#/")
    paste(home, "cat\ndog\nPochi")
    field(home, "List name").fill("Pets")
    home.tap("Picture for Pochi")
    upload(home, "Upload a photo", "pochi.png", snapshot())
    shows_photo(home)
    expect(home.page.get_by_role("status").get_by_text("Saved", exact=True)).to_be_visible()
    go(home, "#/lessons")
    home.tap("Back up or move")
    file = downloaded(home, "Export everything")

    with serving(tmp_path) as address:
        school = device(address + "#/saved", SIZES["laptop"])
        upload(school, "Import a file", "swapfish.json", file)
        expect(school.page.locator(IMPORTED)).to_have_text(["Deck: Pets", *FAMILY, "1 game"])
        school.tap("Back", "Word lists", "Edit Pets")
        shows_photo(school)
        go(school, "#/")
        school.tap("Keep playing")
        assert (Fisher(school).task(), Fisher(school).hand) == ("ask", hand)
        school.finish_early()
        go(school, "#/saved")
        file = downloaded(school, "Export everything")
        school.page.close()

    for result, expected in ("Brought up to date", ["1 game"]), ("Already here", ["Deck: Pets", "1 game"]):
        upload(home, "Import a file", "swapfish.json", file)
        expect(home.page.get_by_role("region", name=result).get_by_role("listitem")).to_contain_text(expected)
    look(home, "site-saved", sizes={}, least=24)
    upload(home, "Import a file", "swapfish.json", file[:-50])
    home.sees("damaged or cut short")
    go(home, "#/room/" + json.loads(file)["games"][0]["code"])
    assert Fisher(home).task() == "ending"
    in_state(home, python="ready")


def test_a_teacher_is_reminded_to_export_and_a_missing_page_is_not_papered_over(device, url, look):
    phone = device(url)
    in_state(phone, python="ready")
    reminder = phone.page.get_by_text("kept only in this browser")
    phone.tap("For teachers", "New lesson", "The Trading Game", "Colors 11 words")
    phone.sees("left over")
    phone.tap("Back")
    expect(reminder).to_be_visible()
    look(phone, "reminder")
    phone.tap("Not now")
    expect(reminder).to_be_hidden()

    phone.page.evaluate(STORED, "lose the last page")
    damaged = phone.page.evaluate(STORED, False)
    reload(phone)
    phone.sees("It has been left as it is")
    assert phone.page.evaluate(STORED, False) == damaged
