"""Takes the pictures of docs/links.md. Run `python -m scripts.link_screenshots` after scripts/build."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.screenshots import DRAWN, ROOT, SCREEN, chromium

SITE = "https://example.org/swapfish/"


def save(page: Page, name: str) -> None:
    page.evaluate(DRAWN)
    page.screenshot(path=ROOT / f"docs/images/link-{name}.jpg", quality=70)


def photograph(browser: Browser, url: str) -> None:
    # The tests' helpers have no types.
    device, paper, linked = (import_module(f"tests.browser.{name}") for name in ("device", "paper", "linked"))
    teacher = device.Device(browser, url, SCREEN)
    paper.call(teacher, "site-address", address=SITE)
    paper.call(teacher, "new-lesson", id="a", kind="trading", settings={"name": "Pizza"}, game={"pack": "pizza"})
    teacher.page.goto(f"{url}#/lessons/a")
    teacher.tap("Share")
    teacher.page.get_by_role("img", name="QR code").wait_for()
    save(teacher.page, "share")
    teacher.tap("Close", "The tablets are the cards", "Get a link for the class")
    teacher.page.get_by_label("Class name").fill("4-1")
    for number in "3", "17":
        teacher.page.get_by_role("checkbox", name=number, exact=True).uncheck()
    save(teacher.page, "class")
    teacher.tap("Make the link")
    link = teacher.page.get_by_role("textbox", name="Link", exact=True).input_value()
    save(teacher.page, "code")
    pupil = linked.LinkedPupil(device.Device(browser, link.replace(SITE, url), SCREEN), 12)
    pupil.hand()
    save(pupil.page, "pupil")


def main() -> None:
    serving = import_module("tests.server.serving").serving
    with TemporaryDirectory() as folder, serving(Path(folder)) as url, sync_playwright() as playwright:
        photograph(playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"]), url)


if __name__ == "__main__":
    main()
