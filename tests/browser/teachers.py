"""What a teacher does with lessons and word lists: pastes, edits, uploads and downloads."""

import io
import re
from pathlib import Path

from PIL import Image

from tests.browser.selectors import WORD_PICTURE

COLUMNS = {"term": "Word", "spoken": "I want…", "hint": "Hint"}


def new_lesson(device, text):
    device.tap("For teachers", "New lesson", "The Trading Game")
    device.page.get_by_label("Paste a list").fill(text)
    device.tap("Use these words")
    device.sees("How will you play?")


def paste(device, text):
    """Saves a word list, and opens it in the editor."""
    device.tap("For teachers", "Word lists")
    device.page.get_by_label("Paste a list").fill(text)
    device.tap("Save this list")
    device.sees("Check the words")


def cards(device):
    """The words on the cards that a lesson or a pasted list shows."""
    return device.page.locator("main li strong[lang=en]")


def fields(device, kind):
    column = device.page.get_by_role("textbox", name=re.compile(rf"^{COLUMNS[kind]} \d+$"))
    return column.evaluate_all("all => all.map(each => each.value)")


def field(device, name):
    return device.page.get_by_role("textbox", name=name, exact=True)


def downloaded(device, button):
    with device.page.expect_download(timeout=90_000) as download:
        device.tap(button)
    return Path(download.value.path()).read_bytes()


def upload(device, label, name, contents):
    device.page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": contents})


def shows_photo(device):
    """Waits until a word in the editor has the `snapshot` for its picture."""
    loaded = "(pictures) => [...document.querySelectorAll(pictures)].some((each) => each.naturalWidth === 300)"
    device.page.wait_for_function(loaded, arg=WORD_PICTURE)


def snapshot():
    file = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(file, "PNG")
    return file.getvalue()
