"""A touch screen with Swapfish on it."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = (360, 640)
SIZES = {
    "phone": PHONE,
    "phone-sideways": (667, 375),
    "tablet-upright": (768, 1024),
    "tablet-sideways": (1024, 768),
    "laptop": (1366, 660),
}

NOTICE_ARRIVALS = """
window.arrivals = [];
new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]).filter((node) => node instanceof Element);
  window.arrivals.push(...added.map((node) => node.cloneNode(true)));
}).observe(document, { childList: true, subtree: true });
"""
ARRIVED = """([selector, pattern]) => window.arrivals.some(
  (node) => node.matches(selector) && new RegExp(pattern).test(node.textContent))"""

expect.set_options(timeout=20_000)


class Device:
    def __init__(self, browser, url, size, *, prepare=None, motion=False):
        """Drawing the animations takes most of a test's time, so they are on only with `motion`."""
        self.url = url
        self.problems = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(20_000)
        self.context.on("console", self._check_log)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("request", lambda request: self._check_origin(request.url))
        self.context.add_init_script(NOTICE_ARRIVALS)
        if prepare:
            prepare(self.context)
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("websocket", lambda socket: self._check_origin(socket.url))
        self.page.goto(self.url)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tap(self, *names):
        for name in names:
            dialog = self.page.get_by_role("dialog")
            within = dialog if dialog.count() else self.page
            exact = name == "Play"
            within.get_by_role("button", name=name, exact=exact).or_(
                within.get_by_role("link", name=name, exact=exact)
            ).first.tap()

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_role("button", name=option, exact=True).tap()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def glimpses(self, selector, pattern=""):
        """Waits until something has been on the page, however briefly."""
        self.page.wait_for_function(ARRIVED, arg=[selector, pattern])

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def finish_early(self):
        self.tap("For grown-ups")
        self.page.get_by_role("dialog").get_by_role("button", name="Hold to").hover()
        self.page.mouse.down()
        expect(self.page.get_by_role("dialog")).to_be_hidden()
        self.page.mouse.up()

    def saved_record(self):
        self.tap("For grown-ups")
        with self.page.expect_download() as download:
            self.tap("Save this game's record")
        self.tap("Close")
        return json.loads(Path(download.value.path()).read_text())

    def _check_origin(self, address):
        if urlsplit(address.removeprefix("blob:")).netloc != urlsplit(self.url).netloc:
            self.problems.append(f"a request to another origin: {address}")

    def _check_log(self, line):
        if line.type == "error":
            self.problems.append(f"{line.text} ({line.location['url']})")
