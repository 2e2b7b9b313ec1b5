"""What a teacher does at the desk."""

import io
from pathlib import Path

from PIL import Image


def paste(device, text):
    device.tap("Words and printing")
    device.page.get_by_label("Paste a list").fill(text)
    device.tap("Make a deck")
    device.sees("Check the words")


def fields(device, kind):
    return device.page.locator(f".word-rows .{kind} input").evaluate_all("all => all.map(each => each.value)")


def field(device, name):
    return device.page.get_by_role("textbox", name=name, exact=True)


def downloaded(device, button):
    with device.page.expect_download(timeout=90_000) as download:
        device.tap(button)
    return Path(download.value.path()).read_bytes()


def upload(device, label, name, contents):
    device.page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": contents})


def snapshot():
    file = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(file, "PNG")
    return file.getvalue()
