import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from swapfish.games.gofish.setup import GoFishSetup
from swapfish.gofish import Game
from swapfish.rooms.clock import BEAT
from tests.browser.device import PHONE, Device
from tests.browser.screen_checks import faults_of
from tests.server.serving import serving


@pytest.fixture(scope="module")
def browser():
    # The shell is Chromium without its windows, and takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("SWAPFISH_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert path, "install Chromium, or set SWAPFISH_CHROMIUM"
    with sync_playwright() as playwright:
        # The made-up name gives a plain-http page that is not a secure context, as on a school's network.
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--host-resolver-rules=MAP swapfish.test 127.0.0.1"]
        )


@pytest.fixture
def beat(monkeypatch):
    """Sets the beat, in milliseconds, that bots and animations keep. Tests get a brisk one."""

    def set_beat(milliseconds):
        monkeypatch.setitem(BEAT, "normal", milliseconds)

    set_beat(60)
    return set_beat


@pytest.fixture
def url(tmp_path, beat):
    with serving(tmp_path) as address:
        yield address


@pytest.fixture
def device(browser, url):
    """Opens touch devices, which close before the server does and must log no error and reach no other origin."""
    devices = []

    def open_device(url, size=PHONE, **options):
        devices.append(Device(browser, url, size, **options))
        return devices[-1]

    yield open_device
    for each in devices:
        each.context.close()
    assert [problem for each in devices for problem in each.problems] == []


@pytest.fixture
def look():
    """Checks what is on a device, with the options of `faults_of`. The test fails at its end, with every fault."""
    faults = []
    yield lambda device, screen, **options: faults.extend(faults_of(device.page, screen, **options))
    assert not faults, "\n".join(faults)


@pytest.fixture
def dealing(monkeypatch):
    """Sets the hands and the stock of every game of Go Fish. The rules stay those that were chosen."""
    shuffling = GoFishSetup.deal

    def set_cards(hands, stock=()):
        monkeypatch.setattr(GoFishSetup, "deal", lambda *given: Game.from_hands(shuffling(*given).rules, hands, stock))

    return set_cards
