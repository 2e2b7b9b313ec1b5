"""A touch screen with Swapfish on it."""

import json
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from tests.browser.selectors import ANNOUNCER, MIDDLE

PHONE = (360, 640)
SIZES = {
    "phone": PHONE,
    "phone-sideways": (667, 375),
    "tablet-upright": (768, 1024),
    "tablet-sideways": (1024, 768),
    "laptop": (1366, 660),
}
# The screens that are tightest across and down.
TIGHT = {name: SIZES[name] for name in ("phone", "phone-sideways", "laptop")}

PATIENCE = 20
CAN_READ = Path(__file__).with_name("sight.js").read_text()
# What comes and goes too quickly to be polled for, with where it came.
NOTICE_ARRIVALS = f"""
window.arrivals = [];
new MutationObserver((changes) => {{
  for (const {{ target, addedNodes }} of changes) {{
    for (const node of addedNodes) {{
      if (!(node instanceof Element && target instanceof Element)) continue;
      const flies = target === document.body && node.ariaHidden === "true" && node.getAnimations().length > 0;
      const place = target.closest("{ANNOUNCER}") ? "announcer" : target.closest("{MIDDLE}") ? "table" : flies && "air";
      if (place) arrivals.push({{ place, text: node.textContent }});
    }}
  }}
}}).observe(document, {{ childList: true, subtree: true }});
"""

expect.set_options(timeout=PATIENCE * 1000)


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
        self.context.set_default_timeout(PATIENCE * 1000)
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
            within = dialog.last if dialog.count() else self.page
            exact = name == "Play"
            within.get_by_role("button", name=name, exact=exact).or_(
                within.get_by_role("link", name=name, exact=exact)
            ).first.tap()

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_role("button", name=option, exact=True).tap()

    def sees(self, text, timeout=PATIENCE):
        """Waits until a sighted person can read this text: it is not hidden, covered, or behind a dialog."""
        self.until(lambda: self.can_read(text), f"{text!r} cannot be seen", timeout)

    def can_read(self, text):
        try:
            return self.page.evaluate(CAN_READ, text)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return self.can_read(text)

    def announces(self, text, timeout=PATIENCE):
        """Waits until a screen reader has been told this text."""
        self.until(lambda: any(text in line for line in self.announced()), f"{text!r} was not announced", timeout)

    def announced(self):
        return self.arrivals("announcer")

    def glimpses(self, pattern, place="table", timeout=PATIENCE):
        """Waits until such a text has been in the middle of the "table" or in the "air", however briefly."""
        failure = f"{pattern!r} never came to the {place}"
        self.until(lambda: any(re.search(pattern, text) for text in self.arrivals(place)), failure, timeout)

    def arrivals(self, place):
        return [each["text"] for each in self.page.evaluate("arrivals") if each["place"] == place]

    def until(self, condition, failure, timeout=PATIENCE):
        deadline = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < deadline, f"{failure}. The page holds:\n{self.page.inner_text('body')}"
            self.page.wait_for_timeout(40)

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
