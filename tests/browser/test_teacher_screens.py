"""The teacher's pages, which scroll and so need looking at only narrow and wide."""

from tests.browser.device import SIZES
from tests.browser.teachers import paste

ENDS = {name: SIZES[name] for name in ("phone", "laptop")}


def test_the_teachers_screens(device, url, look):
    phone = device(url)
    rows = ["Word,Hint", "apple,りんご", "rice ball,おにぎり", "supercalifragilistic,", "an old red bicycle,じてんしゃ"]
    paste(phone, "\n".join([*rows, "cat,ねこ", "cat,ねこ"]))
    look(phone, "teacher-editor", sizes=ENDS)
    phone.tap("Picture for rice ball")
    phone.page.wait_for_selector("[role=dialog] button img")
    look(phone, "teacher-gallery", sizes={})
    phone.tap("Close", "Play on screen", "Pick the words")
    look(phone, "own-words", sizes={})
    phone.tap("Close", "Home", "Words and printing")
    phone.sees("Your decks")
    look(phone, "teacher-shelf", sizes=ENDS)
    phone.tap("Plan and print Animals")
    phone.sees("left over")
    look(phone, "teacher-planner", sizes=ENDS)
    phone.tap("Back", "Print a Go Fish kit")
    look(phone, "teacher-go-fish", sizes=ENDS)
