from playwright.sync_api import expect

from tests.browser.paper import LEFTOVER, LEFTOVER_WORD, reload, seconds_left, step, tap_leftovers, teach_trading
from tests.browser.selectors import CARD, LISTED_WORD
from tests.server.serving import serving

WIDE = (1280, 720)
PROJECTORS = {"wide": WIDE, "square": (1024, 768), "phone": (360, 640)}


def test_a_whole_trading_lesson_outlasts_a_reload_and_is_cleared_for_the_next_class(device, url, look):
    screen = device(url, WIDE)
    teach_trading(screen, lambda name: look(screen, name, sizes=PROJECTORS, least=24))
    screen.tap("Next class", "Next class")
    screen.sees("That leaves 10 words")
    step(screen, "Results")
    screen.sees("will show here")


def test_a_go_fish_lesson_from_sorting_the_deck_to_the_bell(device, tmp_path, look):
    with serving(tmp_path, speed=60) as url:
        screen = device(f"{url}#/paper/go-fish", WIDE)
        out = screen.page.get_by_role("list", name="Take out").locator("b")
        expect(out).to_have_text(["10", "J", "Q", "K", "Jokers"])
        screen.sees("6 tables of 4, with 1 deck for each")
        look(screen, "paper-fish-class", sizes=PROJECTORS, least=24)
        screen.choose("Your cards", "Rook")
        expect(out).to_have_text(["10", "11", "12", "13", "14", "The bird"])
        screen.page.get_by_label("Minutes", exact=True).fill("1")

        screen.tap("Next: Rules")
        screen.sees("Lay down 2 cards that add up to 10")
        look(screen, "paper-fish-rules", sizes=PROJECTORS, least=24)
        step(screen, "Demonstration")
        expect(screen.page.locator(CARD).first).to_be_visible()
        look(screen, "paper-fish-demonstration", sizes={"wide": WIDE, "square": (1024, 768)}, languages=(), least=24)

        step(screen, "Play")
        assert seconds_left(screen) == 60
        look(screen, "paper-fish-clock", sizes=PROJECTORS, least=24)
        screen.tap("Start the clock")
        expect(screen.page.get_by_role("timer")).to_have_text("0:59")
        screen.page.close()
        screen.open_tab()
        screen.sees("Time's up!")
        screen.page.close()


def test_a_kit_leads_to_a_lesson_whose_taps_outlast_a_lost_connection(device, url):
    screen = device(f"{url}#/teacher/plan/pizza", WIDE)
    expect(screen.page.locator(LISTED_WORD).first).to_be_visible()
    printed = screen.texts(LISTED_WORD)
    screen.tap("Teach with these cards")
    screen.sees("Use every word.")
    step(screen, "Deal")
    assert sorted(screen.texts(LEFTOVER_WORD)) == sorted(printed)

    screen.page.route("**/api/calls/*", lambda route: route.fulfill(body="<p>Sign in to the Wi-Fi</p>"))
    tap_leftovers(screen, (2, 1))
    screen.sees("Keep this page open")
    screen.page.unroute("**/api/calls/*")
    reload(screen)
    expect(screen.page.locator(f"{LEFTOVER} b")).to_have_text(["2", "1"])

    screen.page.goto(f"{url}#/teacher/plan/animals")
    screen.tap("Teach with these cards")
    screen.sees("A paper lesson is under way")
    screen.tap("Replace it")
    screen.sees("Use every word.")
