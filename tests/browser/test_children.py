"""The home page as a child meets it, and a class from its roster to its center."""

import json

from playwright.sync_api import expect

from tests.browser.classroom import await_console, call, fish_to_the_end, join
from tests.browser.device import PHONE, SIZES, TIGHT

UPRIGHT = {"tablet-upright": SIZES["tablet-upright"], **TIGHT}
NARROW = {"phone": PHONE, "laptop": SIZES["laptop"]}


def test_one_tap_plays_and_the_home_page_keeps_the_fish_and_the_games(device, url, dealing, look):
    dealing([[1, 4], [2, 3]], [])
    tablet = device(url)
    tablet.tap("Let's play")
    tablet.sees("Pairs to 5")
    fish_to_the_end([tablet])
    tablet.tap("Play again")
    tablet.page.locator('[data-spot="card-1"]').wait_for()
    tablet.tap("Home", "Another child", "Owl", "Let's play")
    tablet.sees("Pairs to 5")
    tablet.tap("Home", "Fox")
    expect(tablet.page.get_by_role("img", name="1 fish")).to_be_visible()
    look(tablet, "home-pond", sizes=UPRIGHT)
    for width, height in (*SIZES.values(), PHONE):
        tablet.page.set_viewport_size({"width": width, "height": height})
        expect(tablet.page.get_by_role("link", name="Keep playing")).to_be_in_viewport(ratio=1)
    tablet.tap("All unfinished games")
    assert [("Owl" in text, "Fox" in text) for text in tablet.texts("[role=dialog] li")] == [
        (True, False),
        (False, True),
    ]
    look(tablet, "home-games", sizes={"phone": PHONE}, languages=())
    assert [child["member"]["help"]["ten_frames"] for child in call(tablet, "children")] == [True, True]


def test_a_roster_names_the_console_and_a_center_shows_only_animals(device, url, dealing, look):
    dealing([[1, 4], [2, 3]], [])
    teacher = device(url, SIZES["laptop"])
    call(teacher, "keep-group", id="1b", name="1B")
    teacher.page.goto(f"{url}#/progress/group/1b")
    teacher.tap("Paste a roster")
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill("No.\tName\n1\tAva\n\n2\t山田 花子\n3\tAva")
    teacher.tap("Add 3 children")
    teacher.page.get_by_label("Group of 山田 花子").select_option("2")
    teacher.until(lambda: [each["member"]["table"] for each in call(teacher, "children", group="1b")][1:2] == [2], "")
    look(teacher, "members", sizes=NARROW)

    teacher.tap("Run a center")
    teacher.tap("Start the center here")
    teacher.page.wait_for_selector("[data-settled=true]")
    teacher.tap("Fox", "Frog")
    look(teacher, "center", sizes=TIGHT, languages=())
    assert "Ava" not in teacher.page.content()
    teacher.tap("Play")
    fish_to_the_end([teacher])
    look(teacher, "center-ending", sizes={"phone": PHONE}, languages=(), axe=False)
    teacher.tap("Next group")
    teacher.sees("Tap your animals")
    assert [each["pond"]["fish"] for each in call(teacher, "children", group="1b")] == [1, 0, 1]

    setup = {"kind": "class", "game": {"kind": "go-fish", "preset": "pairs-to-5", "players": [], "group": "1b"}}
    key = json.loads(teacher.page.evaluate("localStorage['swapfish.1.key']"))
    code = teacher.page.request.post(f"{teacher.url}api/rooms", data=setup, headers={"X-Swapfish-Key": key}).json()[
        "code"
    ]
    teacher.page.goto(f"{url}#/class/{code}")
    await_console(teacher)
    pupil = join(device, teacher, "Otter")
    teacher.sees("山田 花子")
    teacher.sees("Table 2")
    teacher.page.get_by_label("Show animals, not names").check()
    teacher.sees("Otter")
    pupil.tap("Add")
    offered = pupil.page.get_by_role("dialog").locator("div > div > button[aria-label]:has(img)").all()
    assert [each.get_attribute("aria-label") for each in offered] == ["Fox", "Frog"]
    assert ("More animals" in pupil.page.content(), "花子" in pupil.page.content()) == (False, False)
