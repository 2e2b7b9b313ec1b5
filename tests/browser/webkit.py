"""WebKit, the engine of Safari, through WebKitWebDriver on a screen of its own. It is no narrower than 447 px."""

import os
import shutil
import subprocess
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.device import CAN_READ

PATIENCE = 60
BY_NAME = """
const within = document.querySelector("[role=dialog], dialog[open]") ?? document;
const named = [...within.querySelectorAll("a, button:enabled")].map(
  (each) => [each, each.getAttribute("aria-label") ?? each.textContent.trim()]);
const found = named.find(([, name]) => name === arguments[0]) ?? named.find(([, name]) => name.includes(arguments[0]));
return found && getComputedStyle(found[0]).pointerEvents !== "none" ? found[0] : null;
"""


class WebKit:
    """Each method waits for what it needs. `driver` is Selenium's own."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        """The script's first truthy result."""
        return self._patiently(lambda: self.driver.execute_script(script, *arguments), script)

    def reload(self):
        self.driver.refresh()

    def tap(self, *names):
        """Buttons and links, by their labels or their text."""
        for name in names:
            self._click(name, BY_NAME, name)

    def click(self, selector, place=0):
        self._click(selector, "return document.querySelectorAll(arguments[0])[arguments[1]]", selector, place)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.driver.execute_script(script, selector)

    def sees(self, text, timeout=PATIENCE):
        """Waits until a sighted person can read this text, as `Device.sees` does."""
        script = f"return (\n{CAN_READ})(arguments[0])"
        self._patiently(lambda: self.driver.execute_script(script, text), f"{text!r} to be seen", timeout)

    def _click(self, what, script, *arguments):
        def clicked():
            element = self.driver.execute_script(script, *arguments)
            return element and (element.click() or True)

        self._patiently(clicked, what)

    def _patiently(self, attempt, what, timeout=PATIENCE):
        moving = ElementClickInterceptedException, StaleElementReferenceException
        try:
            return WebDriverWait(self.driver, timeout, 0.05, moving).until(lambda _: attempt())
        except TimeoutException:
            raise AssertionError(f"waited for {what}") from None


@contextmanager
def webkit(url, size=(768, 1024)) -> Iterator[WebKit]:
    program = shutil.which("WebKitWebDriver")
    assert program, "install WebKitWebDriver (on Debian: webkit2gtk-driver)"
    with _screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        software = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}
        service = Service(program, env=os.environ | software | {"DISPLAY": display, "HOME": home})
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "setting remote_server_addr")  # Selenium's own call
            driver = webdriver.WebKitGTK(service=service)
        with driver:
            driver.set_window_size(*size)
            driver.get(url)
            yield WebKit(driver)


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()
