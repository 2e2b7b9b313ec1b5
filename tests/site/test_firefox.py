"""Both games in the system's own Firefox, which Playwright drives through WebDriver BiDi."""

import shutil

from playwright.sync_api import Locator, expect, sync_playwright

from tests.browser.device import SIZES, Device
from tests.site.conftest import NO_SERVICE_WORKER
from tests.site.games import play_go_fish, play_trading
from tests.site.visiting import hurried, in_state


def test_both_games_finish_in_firefox_and_a_reload_uses_the_snapshot(host, tmp_path, monkeypatch):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "install Firefox (on Debian: firefox-esr)"
    monkeypatch.setattr(Locator, "tap", Locator.click)  # BiDi has no taps
    with sync_playwright() as playwright, playwright.firefox.launch(channel="moz-firefox", executable_path=path) as fox:
        laptop = Device(fox, host.url, SIZES["laptop"], prepare=hurried(25, NO_SERVICE_WORKER))
        in_state(laptop, snapshot="kept")
        play_go_fish(laptop, tmp_path)
        play_trading(laptop, tmp_path)
        in_state(laptop, snapshot="used")
        expect(laptop.page.get_by_role("alert")).to_have_count(0)
    assert laptop.problems == []
