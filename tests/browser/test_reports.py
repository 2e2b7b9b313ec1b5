"""What was learned, as an adult reads, labels, prints and exports it."""

import csv
import io
from contextlib import closing
from datetime import date
from pathlib import Path

import pypdfium2

from tests.browser.classroom import join, open_class, swap
from tests.browser.device import PHONE, SIZES
from tests.browser.go_fish import start

NARROW = {"phone": PHONE, "laptop": SIZES["laptop"]}


def exported(device, button, separator=","):
    with device.page.expect_download() as download:
        device.tap(button)
    data = Path(download.value.path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(b"\r\n")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def printed(device):
    """The text of each page."""
    with closing(pypdfium2.PdfDocument(device.page.pdf())) as pages:
        return [page.get_textpage().get_text_range() for page in pages]


def test_a_parent_reads_labels_prints_and_exports_a_childs_facts(device, url, dealing, look):
    dealing([[2, 3, 7], [1], [1]], [1] * 9)
    tablet = device(url)
    child = start(tablet)
    child.task()
    child.lay([2, 0])
    tablet.sees("7 + 2 = 9")
    tablet.page.reload()
    child.step()
    tablet.tap("Home", "What was learned")
    look(tablet, "progress-groups", sizes=NARROW)
    tablet.tap("Family on this device")
    tablet.page.get_by_role("textbox", name="Fox").fill('=SUM(A1), "はな"')
    tablet.page.keyboard.press("Tab")
    tablet.page.locator("dd", has_text="はな").wait_for()
    assert tablet.texts("dt")[0] == "7 + 3 = 10"
    look(tablet, "progress-report", sizes=NARROW)

    heading, *rows = exported(tablet, "Sums as CSV")
    assert heading[:4] == ["Animal", "Name", "Fact", "Asking: Unaided"]
    ((*cells, first_met, last_met),) = rows
    assert cells == ["Fox", '\'=SUM(A1), "はな"', "7 + 3 = 10", "0", "0", "0", "0", "1", "1", "yes", "Learning", "0"]
    assert date.fromisoformat(first_met) <= date.fromisoformat(last_met)
    text = "".join(printed(tablet)).replace("\xa0", " ")
    assert ("7 + 2 = 9 (for 10)" in text, "With help" in text, "Sums as CSV" in text) == (True, True, False)

    tablet.tap("Pages for parents")
    tablet.sees("I have 7. I need 3 to make 10.")
    look(tablet, "progress-parents", sizes=NARROW)
    (text,) = printed(tablet)
    assert ("0 facts known" in text, "from ace to 9" in text, "Everyone" in text) == (True, True, False)


def test_a_saved_class_keeps_its_animals_and_the_report_says_who_was_left_out(device, url, look):
    teacher = open_class(device, url, "trading", teams=0)
    teacher.tap("Change the lesson")
    teacher.page.get_by_role("textbox", name="Save a new class").fill("4B")
    teacher.tap("Done")  # without Save
    teacher.sees("Counts for 4B")
    pupils = [join(device, teacher, animal) for animal in ("Owl", "Whale", "Crab")]
    teacher.tap("Deal")
    teacher.page.wait_for_timeout(450)
    teacher.tap("Start trading")
    _, gets = swap(*pupils[:2])
    teacher.page.goto(f"{url}#/progress")
    teacher.tap(teacher.code[:3] + " " + teacher.code[3:])
    teacher.sees("Crab: met no classmate")
    counted = teacher.page.get_by_role("combobox", name="Count these games toward")
    for group in "Family on this device", "4B":
        counted.select_option(label=group)
        teacher.sees(f"Over time: {group}")
    look(teacher, "progress-trading", sizes=NARROW)
    assert exported(teacher, "Trading as CSV")[1][:7] == ["Owl", "", "1", "1", "1", "Whale", f"{gets} ×1"]

    teacher.page.goto(f"{url}#/class/{teacher.code}")
    teacher.tap("Reset for the next class")
    teacher.sees("3 children")
    teacher.tap("Reset for the next class")
    teacher.sees("0 here")
    pupils[0].page.goto(f"{url}#/join/{teacher.code}")
    pupils[0].sees("More animals")
    offered = pupils[0].page.locator("main > div button[aria-label]").all()
    assert [each.get_attribute("aria-label") for each in offered] == ["Owl", "Whale", "Crab"]
