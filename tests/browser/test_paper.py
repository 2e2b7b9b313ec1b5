from collections import Counter

from playwright.sync_api import expect

from tests.browser.paper import (
    LEFTOVER,
    LEFTOVER_WORD,
    change_lesson,
    ranking,
    reload,
    seconds_left,
    start_run,
    step,
    tap_leftovers,
    teach_trading,
    type_totals,
    values,
)
from tests.browser.selectors import CARD
from tests.server.serving import serving

WIDE = (1280, 720)
PROJECTORS = {"wide": WIDE, "square": (1024, 768), "phone": (360, 640)}


def test_a_whole_trading_lesson_outlasts_a_reload_and_the_next_class_starts_empty(device, url, look):
    screen = device(url, WIDE)
    teach_trading(screen, lambda name: look(screen, name, sizes=PROJECTORS, least=24))
    first_class = screen.page.url
    screen.tap("Next class")
    expect(screen.page.get_by_label("Pupils", exact=True)).to_have_value("30")
    step(screen, "Results")
    screen.sees("will show here")
    screen.page.goto(first_class)
    expect(ranking(screen)).to_have_count(6)


def test_strips_keep_their_printed_values_in_every_round_and_long_words_are_whole(device, url, look):
    screen = device(url, WIDE)
    names = "library", "librarian", "science room", "school nurse's office", "playground", "gym", "internationalization"
    words = [{"word": name, "spoken": name} for name in names]
    plan = start_run(screen, game={"words": words, "procedure": "strips"}, pupils=12, teams=2)["run"]["plan"]
    leftover = Counter(plan["strips"]["leftover"])
    printed = {each["word"]: 1 + leftover[each["word"]] for each in plan["in_play"]}
    screen.sees("Take 12 strips")
    look(screen, "paper-strips-class", sizes=PROJECTORS, least=24)
    for dealing in "Give each pupil a strip", "Shuffle the hands without the leftovers":
        step(screen, "Deal")
        screen.sees(dealing)
        expect(screen.page.locator(LEFTOVER)).to_have_count(0)
        step(screen, "Trade")
        assert values(screen) == printed
        step(screen, "Scores")
        assert values(screen) == printed
        type_totals(screen, "40", "41")
        screen.tap("Next: Results", "Next round")
    look(screen, "paper-strips-deal", sizes=PROJECTORS, least=24)


def test_a_go_fish_lesson_from_sorting_the_deck_to_the_bell(device, tmp_path, look):
    with serving(tmp_path, speed=60) as url:
        screen = device(url, WIDE)
        start_run(screen, "go-fish", minutes=1, table_size=2)
        out = screen.page.get_by_role("list", name="Take out").locator("b")
        expect(out).to_have_text(["10", "J", "Q", "K", "Jokers"])
        screen.sees("12 tables of 2, with 1 deck for each")
        look(screen, "paper-fish-class", sizes=PROJECTORS, least=24)
        change_lesson(screen, kind="edit", game={"cards": "rook"})
        expect(out).to_have_text(["10", "11", "12", "13", "14", "The bird"])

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
        expect(screen.page.get_by_role("timer")).not_to_have_text("1:00")
        screen.page.close()
        screen.url += "#/lessons/monday/first"
        screen.open_tab()
        screen.sees("Time's up!")
        look(screen, "paper-fish-bell", sizes=PROJECTORS, least=24)
        screen.page.close()


def test_two_windows_follow_each_other_and_no_typed_total_is_lost_or_half_saved(device, url, look):
    screen = device(url, WIDE)
    start_run(screen, teams=3)
    step(screen, "Results")
    laptop, board = screen.page, screen.page.context.new_page()
    board.goto(laptop.url)
    totals = board.get_by_role("table", name="Results").locator("tbody td:last-child")
    first, second, third = (laptop.get_by_label(f"Team {team}: total") for team in "ABC")

    step(screen, "Scores")
    type_totals(screen, "1o5", "7")
    screen.sees("is not a total")
    expect(totals).to_have_text(["?", "7", "?"])
    look(screen, "paper-refused-total", sizes=PROJECTORS, least=24)

    third.fill("20+")
    change_lesson(screen, kind="play", run="first", change={"kind": "score", "round": 0, "team": 1, "typed": "8"})
    expect(second).to_have_value("8")
    expect(third).to_have_value("20+")
    laptop.reload()
    expect(first).to_have_value("1o5")
    expect(third).to_have_value("20+")
    third.fill("20+5")
    laptop.evaluate("location.hash = location.hash.replace('scores', 'results')")
    expect(totals).to_have_text(["?", "8", "25"])
    expect(laptop.get_by_role("link", name="Not saved")).to_have_text("Not saved in round 1: Team A")

    screen.tap("Next round")
    step(screen, "Scores")
    first.tap()
    for total in ("40", "45", "50"):
        laptop.keyboard.insert_text(total)
        laptop.keyboard.press("Tab")
    expect(laptop.locator(":focus")).to_have_value("10")
    step(screen, "Results")
    expect(totals).to_have_text(["?", "53", "75"])
    expect(board.get_by_role("link", name="No total")).to_have_text("No total in round 1: Team A")
    expect(board.get_by_alt_text("Winner")).to_have_count(0)
    screen.tap("Not saved in round 1: Team A")
    screen.sees("is not a total")
    first.fill("105")
    step(screen, "Results")
    expect(totals).to_have_text(["145", "75", "53"])
    expect(board.get_by_alt_text("Winner")).to_have_count(1)
    change_lesson(screen, kind="play", run="first", change={"kind": "team-size", "round": 0, "team": 0, "pupils": 9})
    screen.sees("Pupils × rounds")
    look(screen, "paper-averages", sizes=PROJECTORS, least=24)
    change_lesson(screen, kind="play", run="first", change={"kind": "round", "round": 2})
    screen.sees("Play round 3")

    change_lesson(screen, kind="start-run", run="second", name="4-2", pupils=60)
    screen.tap("Next class: 4-2")
    screen.sees("not of 60")
    screen.tap("Print what is missing")
    screen.sees("How will you play?")
    expect(laptop.get_by_label("Pupils", exact=True)).to_have_value("60")
    screen.choose("How will you play?", "A class on devices")
    laptop.reload()
    screen.tap("Open the room")
    laptop.wait_for_url(lambda address: "/lessons/monday" not in address)


def test_a_class_is_dealt_from_the_printed_box_and_its_taps_outlast_a_lost_connection(device, url):
    screen = device(url, WIDE)
    box = start_run(screen, game={"pack": "pizza"})["plan"]["box"]
    change_lesson(screen, kind="edit", game={"pack": "animals"})
    screen.sees("words have changed")
    step(screen, "Deal")
    assert sorted(screen.texts(LEFTOVER_WORD)) == sorted(each["word"] for each in box)

    screen.page.route("**/api/calls/*", lambda route: route.fulfill(body="<p>Sign in to the Wi-Fi</p>"))
    tap_leftovers(screen, (2, 1))
    screen.sees("Keep this page open")
    screen.page.unroute("**/api/calls/*")
    reload(screen)
    expect(screen.page.locator(f"{LEFTOVER} b")).to_have_text(["2", "1"])
