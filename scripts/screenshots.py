"""Takes the pictures of "Your first lesson" in every language, and writes its English pages in docs/.

Run `python -m scripts.screenshots [LANGUAGE ...]` between two runs of scripts/build: it photographs the built client,
and the build then takes in the pictures. Buttons are found by their catalog text, so it fails if a step is gone.
"""

import io
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, reduce
from importlib import import_module
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

ROOT = Path(__file__).parent.parent
CATALOGS = ROOT / "src/swapfish/messages"
SCREENSHOTS = ROOT / "client/screenshots"
JAPANESE_FONT = ROOT / "src/swapfish/printing/fonts/NotoSansJP-Regular.ttf"
LANGUAGES = sorted(each.parent.name for each in CATALOGS.glob("*/guide.json"))
NAMES = {"go-fish": "gofish.name", "trading": "trading.name"}
SCREEN, PICTURE = (1120, 700), (720, 450)
SITE = "https://example.org/swapfish/"
WORDS = "apple\nbanana\ngrapes\npeach\nmelon\nstrawberry\ntomato\ncarrot\nonion\ncorn\npizza\nice cream"

# The ids that a page makes up are the same in every run. Each device starts from its own number.
SEEDED = """(() => {
  let state = %d;
  crypto.getRandomValues = (array) => {
    array.forEach((_, at) => { array[at] = (state = (state * 48271) %% 2147483647); });
    return array;
  };
})()"""
DRAWN = """async () => {
  document.activeElement.blur();
  await Promise.all([document.fonts.ready, ...[...document.images].map((each) => {
    each.loading = "eager";
    return each.decode().catch(() => {});
  })]);
}"""


@cache
def catalog(language: str, topic: str) -> dict[str, Any]:
    return dict(json.loads((CATALOGS / language / f"{topic}.json").read_text(encoding="utf-8")))


def message(language: str, key: str) -> str:
    return forms(language, key)[0]


def forms(language: str, key: str) -> list[str]:
    """A message's plural forms, or its one text."""
    topic, *path, name = key.split(".")
    group = reduce(getitem, path, catalog(language, topic))
    return [text for each, text in group.items() if each.partition("_")[0] == name] or [group[name]]


def english_pages() -> dict[Path, str]:
    pages = {}
    for game, guide in catalog("en", "guide")["games"].items():
        parts = [
            "<!-- Written by scripts/screenshots.py from src/swapfish/messages/en/guide.json. -->",
            f"# {message('en', 'planning.guide')}: $t({NAMES[game]})",
            guide["about"],
        ]
        for number, (name, step) in enumerate(guide["steps"].items(), 1):
            picture = f"![{step['picture']}](../client/screenshots/en-{game}-{name}.jpg)"
            parts += [f"## {number}. {step['title']}", step["text"], picture]
        text = re.sub(r"\$t\((.+?)\)", lambda found: message("en", found[1]), "\n\n".join(parts))
        pages[ROOT / f"docs/first-lesson-{game}.md"] = text + "\n"
    return pages


class Screen:
    """One device's page, in one language."""

    def __init__(self, page: Page, language: str, game: str) -> None:
        self.page, self.language, self.game = page, language, game

    def wording(self, key: str) -> re.Pattern[str]:
        """Matches a name that begins with the message, whatever its values."""
        texts = (re.split(r"\{\{.+?\}\}", text) for text in forms(self.language, key))
        return re.compile("|".join("^" + ".+".join(map(re.escape, parts)) for parts in texts))

    def control(self, key: str) -> Locator:
        name = self.wording(key)
        return self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name))

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.control(key).first.click()

    def step(self, name: str) -> None:
        tab = self.page.get_by_role("navigation").get_by_role("link", name=self.wording(f"paper.steps.{name}"))
        tab.click()
        expect(tab).to_have_attribute("aria-current", "step")

    def saved(self) -> None:
        expect(self.page.locator("[data-saved]")).to_have_attribute("data-saved", "true")

    def photograph(self, name: str) -> None:
        self.page.mouse.move(0, 0)
        self.page.evaluate(DRAWN)
        self.keep(name, Image.open(io.BytesIO(self.page.screenshot())))

    def keep(self, name: str, picture: Image.Image) -> None:
        small = picture.convert("RGB").resize(PICTURE, Image.Resampling.LANCZOS)
        small.save(SCREENSHOTS / f"{self.language}-{self.game}-{name}.jpg", quality=58, optimize=True)


def print_kit(teacher: Screen, pupils: int) -> None:
    page = teacher.page
    page.get_by_label(message(teacher.language, "planning.pupils"), exact=True).fill(str(pupils))
    page.keyboard.press("Tab")
    expect(page.get_by_role("status").filter(has_text=teacher.wording("documents.saved"))).to_be_visible()
    # The sheets are counted again after the change is saved.
    page.wait_for_timeout(700)
    teacher.photograph("lesson")
    with page.expect_download() as download:
        teacher.tap("teacher.kit.download")
    kit = pypdfium2.PdfDocument(Path(download.value.path()).read_bytes())
    desk = Image.new("RGB", SCREEN, "#d9e3e2")
    for left, sheet in (70, kit[0]), (580, kit[1]):
        desk.paste(ImageOps.contain(sheet.render(scale=1.5).to_pil(), (470, 670)), (left, 18))
    teacher.keep("kit", desk)


def join(teacher: Screen, pupils: list[Screen], lesson: str) -> None:
    teacher.page.goto(lesson)
    teacher.tap("planning.classes.add")
    dialog = teacher.page.get_by_role("dialog")
    dialog.get_by_role("button", name=teacher.wording("planning.ways.devices.name")).click()
    dialog.get_by_role("button", name=teacher.wording("planning.save")).click()
    teacher.tap("planning.classes.openRoom")
    teacher.control("classroom.room.paper").wait_for()
    for pupil, animal in zip(pupils, ("fox", "frog"), strict=True):
        pupil.page.goto(teacher.page.url.replace("#/class/", "#/join/"))
        pupil.page.get_by_label(message(pupil.language, f"animals.{animal}"), exact=True).click()
        pupil.page.get_by_text(pupil.wording("classroom.pupil.wait")).first.wait_for()


def teach_trading(teacher: Screen, pupils: list[Screen]) -> None:
    page = teacher.page
    page.get_by_label(teacher.wording("teacher.deckList.paste")).fill(WORDS)
    page.get_by_text("strawberry", exact=True).wait_for()
    teacher.photograph("words")
    teacher.tap("planning.start.useWords")
    print_kit(teacher, 30)
    lesson = page.url
    teacher.tap("planning.classes.start")
    teacher.step("dialogue")
    teacher.photograph("dialogue")
    teacher.step("deal")
    for word in 0, 0, 0, 2, 2, 3, 5, 5, 8, 10:
        teacher.control("paper.leftOf").nth(word).click()
    teacher.saved()
    teacher.photograph("deal")
    teacher.step("trade")
    teacher.photograph("trade")
    teacher.step("scores")
    for team, total in enumerate((96, 118, 84, 102, 71, 90)):
        page.get_by_label(teacher.wording("paper.totalOf")).nth(team).fill(str(total))
        page.keyboard.press("Enter")
    teacher.step("results")
    teacher.saved()
    teacher.photograph("results")
    join(teacher, pupils, lesson)
    teacher.tap("classroom.controls.deal")
    # The next button takes this one's place, where a quick second tap would count as a double tap.
    teacher.control("classroom.controls.startTrading").wait_for()
    page.wait_for_timeout(800)
    teacher.tap("classroom.controls.startTrading")
    pupils[0].page.locator("[data-sign]").first.wait_for()
    pupils[0].photograph("devices")


def teach_go_fish(teacher: Screen, pupils: list[Screen]) -> None:
    page = teacher.page
    teacher.control("planning.start.useLevel").wait_for()
    teacher.photograph("level")
    teacher.tap("planning.start.useLevel")
    print_kit(teacher, 24)
    lesson = page.url
    teacher.tap("planning.classes.start")
    teacher.step("rules")
    teacher.photograph("rules")
    teacher.step("demonstration")
    await_cards(page)
    teacher.photograph("demonstration")
    teacher.step("play")
    teacher.photograph("play")
    join(teacher, pupils, lesson)
    teacher.tap("classroom.controls.start")
    await_cards(pupils[1].page)
    pupils[1].photograph("devices")


def await_cards(page: Page) -> None:
    page.locator('[data-spot^="card-"]').first.wait_for()
    page.wait_for_timeout(1200)


@contextmanager
def screen(browser: Browser, language: str, game: str, seed: int) -> Iterator[Screen]:
    width, height = SCREEN
    with browser.new_context(
        viewport={"width": width, "height": height}, locale=language, reduced_motion="reduce"
    ) as context:
        context.add_init_script(SEEDED % seed)
        yield Screen(context.new_page(), language, game)


def photograph(browser: Browser, language: str, game: str) -> None:
    serving = import_module("tests.server.serving").serving
    with (
        TemporaryDirectory() as data,
        serving(data) as url,
        screen(browser, language, game, 1) as teacher,
        screen(browser, language, game, 2) as fox,
        screen(browser, language, game, 3) as frog,
    ):
        teacher.page.goto(url)
        teacher.tap("planning.door", "planning.new", NAMES[game])
        {"go-fish": teach_go_fish, "trading": teach_trading}[game](teacher, [fox, frog])


def photograph_links(browser: Browser, url: str) -> None:
    """For docs/links.md, which is in English only."""

    def save(page: Page, name: str) -> None:
        page.evaluate(DRAWN)
        page.screenshot(path=ROOT / f"docs/images/link-{name}.jpg", quality=70)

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


def chromium() -> str:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("SWAPFISH_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit("install Chromium, or set SWAPFISH_CHROMIUM")


def main(languages: list[str]) -> None:
    if unknown := set(languages) - set(LANGUAGES):
        sys.exit(f"there is no guide in {', '.join(sorted(unknown))}: choose from {', '.join(LANGUAGES)}")
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as shared, sync_playwright() as playwright:
        # The client leaves Japanese to the device's fonts. Fontconfig finds the kit's font here.
        (Path(shared) / "fonts").mkdir()
        shutil.copy(JAPANESE_FONT, Path(shared) / "fonts")
        browser = playwright.chromium.launch(
            executable_path=chromium(), args=["--disable-gpu"], env={**os.environ, "XDG_DATA_HOME": shared}
        )
        for language in languages:
            for game in NAMES:
                photograph(browser, language, game)
        if "en" in languages:
            with TemporaryDirectory() as data, import_module("tests.server.serving").serving(data) as url:
                photograph_links(browser, url)
    for path, text in english_pages().items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:] or LANGUAGES)
