"""The helpers that the other tests rest on fail when they should."""

from contextlib import closing
from urllib.parse import quote

import pytest

from tests.browser.device import PHONE, Device
from tests.browser.screen_checks import misfits
from tests.browser.webkit import webkit

READABLE = {
    "plain": "<p>{}</p>",
    "after a hidden copy": "<p hidden>{0}</p><p>{0}</p>",
    "letting taps through": '<p style="pointer-events: none">{}</p>',
    "under a clear sheet": '<p>{}</p><div style="position: fixed; inset: 0"></div>',
    "below the fold": '<p style="margin-top: 300vh">{}</p>',
    "down a scrolling box": '<div style="height: 50px; overflow: auto"><p style="margin-top: 200px">{}</p></div>',
    "in a dialog": '<div role="dialog" aria-modal="true">{}</div>',
}
UNREADABLE = {
    "absent": "<p>Something else</p>",
    "in a longer number": "<p>1{}</p>",
    "not displayed": "<p hidden>{}</p>",
    "invisible": '<p style="visibility: hidden">{}</p>',
    "faded out": '<div style="opacity: 0"><p>{}</p></div>',
    "in clear ink": '<p style="color: transparent">{}</p>',
    "for screen readers": '<div style="position: absolute; width: 1px; height: 1px; overflow: hidden"><p>{}</p></div>',
    "clipped": '<p style="clip-path: inset(50%)">{}</p>',
    "off the side": '<p style="position: absolute; left: -999px">{}</p>',
    "down a fixed box": '<div style="height: 50px; overflow: hidden"><p style="margin-top: 200px">{}</p></div>',
    "behind a dialog": '<p>{}</p><div role="dialog" aria-modal="true">Sure?</div>',
    "under a cover": '<p>{}</p><div style="position: fixed; inset: 0; background: teal; pointer-events: none"></div>',
}
BLANK = "data:text/html," + quote("<!doctype html><body>")
WRITE = "document.body.innerHTML = arguments[0]"


@pytest.fixture
def phone(browser):
    phone = Device(browser, BLANK, PHONE)
    with closing(phone.context):
        yield phone


def write(device, html):
    device.page.evaluate(f"function () {{ {WRITE} }}", html)


def misjudged(screen, show):
    def seen(html):
        show(html.format("3 here"))
        try:
            screen.sees("3 here", timeout=0)
        except AssertionError:
            return False
        return True

    return [name for name, html in (READABLE | UNREADABLE).items() if seen(html) != (name in READABLE)]


def test_chromium_sees_only_what_can_be_read(phone):
    assert misjudged(phone, lambda html: write(phone, html)) == []


def test_webkit_sees_only_what_can_be_read():
    with webkit(BLANK) as safari:
        assert misjudged(safari, lambda html: safari.driver.execute_script(WRITE, html)) == []


def test_what_is_announced_is_not_seen_and_what_is_seen_is_not_announced(device, url):
    phone = device(url)
    phone.tap("The Trading Game", "Play")
    phone.sees("Today's points")
    phone.announces("Collect")
    (line,) = phone.announced()
    with pytest.raises(AssertionError, match="cannot be seen"):
        phone.sees(line, timeout=0)
    with pytest.raises(AssertionError, match="was not announced"):
        phone.announces("Today's points", timeout=0)
    with pytest.raises(AssertionError, match="never came"):
        phone.glimpses("Collect", timeout=0)


def test_each_kind_of_misfit_is_found(phone):
    write(
        phone,
        """<main>
          <button>Small</button>
          <p style="white-space: nowrap; margin-left: 340px">Overhanging</p>
          <p style="width: 20px; background: teal">Spilling</p>
          <p style="width: 1px; height: 1px; overflow: hidden; background: teal">For screen readers</p>
          <div><button style="margin-top: 100vh; width: 60px; height: 60px">Low</button></div>
        </main>""",
    )
    assert misfits(phone.page) == [
        "too small to tap: Small",
        "words off the side: Overhanging",
        "words out of their box: Spilling",
        "below the screen: Low",
    ]
