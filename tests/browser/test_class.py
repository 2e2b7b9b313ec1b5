"""A teacher, a projector and several pupils, on the networks that schools have."""

import re
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.children import Fisher, Trader
from tests.browser.classroom import (
    await_console,
    call,
    fish_to_the_end,
    join,
    manage_pupil,
    open_class,
    projector_of,
    proxy_without_sockets,
    swap,
)
from tests.browser.device import PHONE, SIZES
from tests.browser.selectors import CARD, LAY, MIDDLE, NUMBER, PUPIL, RESULTS, RIVAL
from tests.browser.webkit import webkit
from tests.rooms.playing import next_command, request
from tests.server.browsing import Browser
from tests.server.serving import STARTER_KEY, serving

WIDE = {name: SIZES[name] for name in ("tablet-sideways", "laptop")}
NARROW = {"phone": PHONE, "laptop": SIZES["laptop"]}


@pytest.fixture
def network(request, url):
    with ExitStack() as stack:
        if request.param == "no-sockets":
            yield stack.enter_context(proxy_without_sockets(url))
        else:
            yield url.replace("127.0.0.1", "swapfish.test") if request.param == "plain-http" else url, None


@pytest.mark.parametrize("network", ["direct", "plain-http", "no-sockets"], indirect=True)
def test_a_class_finishes_both_games(network, device, dealing):
    url, refused = network
    dealing([[7, 3, 1], [9, 4], [6, 2]], [8])
    teacher = open_class(device, url)
    projector = projector_of(teacher)
    pupils = [join(device, teacher, animal) for animal in ("Fox", "Otter", "Frog")]
    assert pupils[0].page.evaluate("isSecureContext") == ("swapfish.test" not in url)
    projector.sees("3 here")

    teacher.tap("Start")
    Fisher(pupils[0]).step()
    pupils[1].page.wait_for_selector(CARD)
    hand = Fisher(pupils[1]).hand
    pupils[1].page.reload()
    pupils[1].page.wait_for_selector(CARD)
    assert Fisher(pupils[1]).hand == hand == [4, 9]
    fish_to_the_end(pupils)
    teacher.sees("Finished, with 4 sets")
    teacher.tap("End the games", "End the games")
    projector.sees("We found 4 ways to make 10!")

    call(teacher, "new-lesson", id="second", kind="trading", settings={"name": "Lunch", "teams": 2})
    teacher.tap("Play another lesson", "Lunch")
    expect(teacher.page.get_by_role("dialog")).to_be_hidden()
    teacher.tap("Deal")
    projector.page.get_by_role("list", name="Today's points").wait_for()
    teacher.page.wait_for_timeout(450)
    teacher.tap("Start trading")
    _, gets = swap(pupils[0], pupils[1])
    assert gets in Trader(pupils[0]).hand
    teacher.sees("1 with no swap")
    teacher.tap("Ring the bell", "Ring the bell")
    for pupil in pupils:
        pupil.sees("Let's count!")
    projector.page.get_by_role("table", name="Results").wait_for()
    assert len(projector.texts("li bdi")) == 3

    if refused is not None:
        assert refused
        for each in teacher, *pupils:
            each.context.close()
            each.problems[:] = [problem for problem in each.problems if "WebSocket" not in problem]


def test_the_console_and_every_screen_of_a_go_fish_lesson(device, url, look):
    teacher = open_class(device, url.replace("127.0.0.1", "swapfish.test"), table_size=2)
    projector = projector_of(teacher)

    fox = device(teacher.url)
    fox.tap("Join a class")
    look(fox, "class-code", sizes=NARROW)
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in teacher.code.lower())
    fox.page.get_by_role("textbox").fill(f" {full_width[:3]}\u3000{full_width[3:]}")
    fox.tap("Go")
    fox.sees("Tap your animal!")
    look(fox, "class-door", sizes=NARROW)
    fox.tap("Fox", "Add a friend", "Otter")
    expect(fox.page.get_by_role("dialog")).to_be_hidden()
    fox.tap("Fox")
    fox.page.get_by_role("textbox").fill("<b>Ann</b>")
    fox.tap("Done")
    expect(teacher.button("<b>Ann</b>")).to_be_visible()
    teacher.sees("<b>A")  # the rest is cut short to fit
    look(fox, "class-waiting", sizes=NARROW)
    frog = join(device, teacher, "Frog")
    others = [Browser(url, teacher.code, f"the-key-of-pupil-{n}", "pupil") for n in range(4)]
    for other, animal in zip(others, ("duck", "cat", "owl", "pig"), strict=True):
        with other:
            other.command(request({"kind": "enter", "animal": animal}))
    projector.sees("7 here")
    look(projector, "projector-joining", sizes=WIDE, languages=(), least=24)
    look(teacher, "console-gathering", sizes=NARROW)

    teacher.tap("Demonstration")
    projector.page.wait_for_selector(MIDDLE)
    Fisher(projector).step()
    look(projector, "projector-demonstration", sizes=WIDE, languages=(), least=24)

    teacher.page.locator(PUPIL, has_text="Frog").tap()
    look(teacher, "console-pupil", sizes=NARROW)
    teacher.choose("Move to table", "New")
    frog.sees("Table 4")
    teacher.tap("Table 4", "All games", "Pairs to 5")
    look(teacher, "console-table", sizes=NARROW)
    teacher.tap("Done", "Start")
    frog.sees("Pairs to 5")
    fox.sees("Pass to")
    look(projector, "projector-tables", sizes=WIDE, languages=(), least=24)
    look(teacher, "console-playing", sizes=NARROW)

    teacher.tap("Freeze")
    frog.sees("Eyes on your teacher!")
    look(frog, "class-frozen", sizes=NARROW)
    teacher.page.wait_for_timeout(450)
    teacher.tap("Unfreeze")
    Fisher(frog).step()

    manage_pupil(teacher, "Frog", "Move the seat to another device")
    frog.sees("Is this you?")
    spare = join(device, teacher, "Frog")
    spare.page.wait_for_selector(CARD)
    manage_pupil(teacher, "Frog", "Remove from the class")
    spare.sees("Please ask your teacher.")
    manage_pupil(teacher, "Frog", "Readmit")
    spare.page.wait_for_selector(CARD)

    # The key survives a closed tab, and a pupil's bare address leads back to the seat.
    teacher.page.close()
    teacher.open_tab()
    teacher.tap("Teacher's console", "End the games", "End the games")
    spare.page.goto(teacher.url)
    spare.page.wait_for_selector(RESULTS)
    look(projector, "projector-ways", sizes=WIDE, languages=(), least=24)
    teacher.tap("Reset for the next class")
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill("3B")
    teacher.tap("Reset for the next class")
    teacher.sees("Counts for 3B")
    spare.sees("Tap your animal!")
    projector.page.close()
    teacher.tap("Delete the room", "Delete the room")
    spare.sees("No class has this code")
    for each in teacher, fox, frog, spare:
        each.page.close()
        each.problems[:] = [problem for problem in each.problems if "404" not in problem]


def test_the_screens_of_a_trading_lesson_and_a_second_console(device, url, look):
    teacher = open_class(device, url.replace("127.0.0.1", "swapfish.test"), "trading", name="Lunch", teams=3)
    teacher.tap("Change the lesson")
    teacher.page.get_by_role("textbox", name="Teams").fill("2")
    look(teacher, "console-change", sizes=NARROW)
    teacher.tap("Done")
    expect(teacher.page.get_by_role("heading", level=1)).to_contain_text("Lunch")
    teacher.sees("Round 1 of 3")
    pupils = [join(device, teacher, animal) for animal in ("Fox", "Otter")]
    teacher.tap("Lead from another device", "Show a key for a projector only")
    link = teacher.page.get_by_role("dialog").get_by_role("code").text_content()
    look(teacher, "console-key", sizes=NARROW)
    projector = device(link, SIZES["laptop"])
    projector.sees("2 here")
    assert link.rpartition("/")[2] not in projector.page.url + projector.page.content()
    teacher.tap("Close")
    assert [each.button("Deal").count() for each in (teacher, projector)] == [1, 0]
    teacher.tap("Deal", "Words")
    projector.button("Listen: ").wait_for()
    teacher.tap("Phrases")
    projector.sees("Here you are")
    teacher.tap("Start trading")
    look(projector, "projector-market", sizes=WIDE, languages=(), least=24)
    late = join(device, teacher, "Frog")
    swap(late, pupils[0])
    teacher.tap("1 minute")
    expect(projector.page.get_by_role("timer")).to_contain_text(re.compile("^4:(?!00)"))
    look(teacher, "console-trading", sizes=NARROW)
    teacher.tap("Ring the bell", "Ring the bell")
    projector.page.get_by_role("table", name="Results").wait_for()
    look(projector, "projector-results", sizes=WIDE, languages=(), least=24)
    teacher.tap("Next round")
    projector.sees("Round 2 of 3")
    teacher.tap("Switch to paper")
    teacher.page.wait_for_url(re.compile("#/lessons/first/a"))
    lesson = call(teacher, "lesson", lesson="first", run="a")
    assert (lesson["settings"]["teams"], lesson["run"]["rounds_scored"], lesson["run"]["pupils"]) == (2, 1, 30)


def test_a_family_needs_no_lesson_and_changes_its_game(device, url, look):
    parent = device(f"{url}#/class/family", SIZES["laptop"])
    parent.url = url
    look(parent, "family-setup", sizes=NARROW)
    parent.tap("Open the room")
    await_console(parent)
    child = join(device, parent, "Fox")
    parent.tap("Change the game")
    parent.choose("Game", "The Trading Game")
    parent.tap("Done")
    expect(parent.page.get_by_role("dialog")).to_be_hidden()
    parent.tap("Deal")
    child.sees("Wait for the start")
    parent.tap("Switch to paper")
    parent.page.wait_for_url(re.compile("#/lessons/.+/.+"))


def test_the_starter_lets_other_devices_in_and_the_qr_code_holds_their_address(device, tmp_path, look):
    # Another loopback address stands in for the Wi-Fi's. Nothing connects to it.
    with serving(tmp_path / "lan", addresses=["127.0.0.2"]) as url:
        guest = open_class(device, url)
        guest.sees("open the second address")
        teacher = open_class(device, f"{url}#/starter/{STARTER_KEY}")
        assert STARTER_KEY not in teacher.page.url
        teacher.sees("Let other devices in")
        qr = teacher.page.get_by_role("img", name="QR code")
        expect(qr).to_have_count(0)
        teacher.tap("Let other devices in")
        teacher.sees("127.0.0.2:")
        expect(qr).to_be_visible()
        teacher.tap("Nobody can join?")
        teacher.sees("No other device has reached this room yet.")
        look(teacher, "console-help", sizes=NARROW)
        guest.page.goto(f"{url}#/test")
        guest.sees("Moves arrive at once.")
        look(guest, "connection-test", sizes=NARROW)
        for each in teacher, guest:
            each.page.close()


def test_a_pupil_in_webkit_finishes_a_game(url, dealing):
    dealing([[7, 3, 1], [9, 4], [6, 2]], [8])
    with Browser(url) as teacher:
        teacher.open({"kind": "class", "game": {"kind": "go-fish", "preset": "pairs-to-10", "players": []}})
    rng, code = Random(0), teacher.code
    with ExitStack() as stack:
        safari = stack.enter_context(webkit(f"{url}#/join/{code}"))
        safari.tap("Fox")
        safari.sees("Wait for your teacher")
        others = [stack.enter_context(Browser(url, code, f"the-key-of-pupil-{n}", "pupil")) for n in range(2)]
        for other, animal in zip(others, ("otter", "frog"), strict=True):
            other.move({"kind": "enter", "animal": animal})
        stack.enter_context(Browser(url, code, role="teacher")).move({"kind": "deal"})

        def lay(*cards):
            safari.until("return document.querySelector('[data-task=lay]')")
            for card in cards:
                safari.click(f"{CARD} button", safari.texts(CARD).index(str(card)))
            safari.click(LAY)

        def ask(rival, value):
            safari.until("return document.querySelector('[data-step=whom]')")
            safari.click(f"{RIVAL}:enabled", rival)
            safari.until("return document.querySelector(arguments[0])", NUMBER)
            safari.click(NUMBER, safari.texts(NUMBER).index(str(value)))
            safari.until("return !document.querySelector('[data-task=ask]')")
            others[rival].move({"kind": "proceed", "seat": rival + 1})

        lay(7, 3)
        ask(0, 9)
        lay(1, 9)
        safari.click(f"[data-task=fish] {MIDDLE} button")
        ask(1, 2)
        lay(8, 2)
        while not others[0].look()["game"]["over"]:
            for other in others:
                if command := next_command(other.look()["game"], rng):
                    other.command(request(command))
        safari.until("return document.querySelector(arguments[0])", RESULTS)
        safari.sees("Fox wins!")
