"""Playing Go Fish from the home page to the final score."""

import re

from playwright.sync_api import expect

from swapfish.records import Record
from tests.browser.children import Fisher
from tests.browser.device import SIZES, TIGHT
from tests.browser.go_fish import catch_of, missing_dots, set_up, sets_of, shows_sum, start, tap_cards
from tests.browser.selectors import CARD, DOT, MIDDLE, NUMBER, RIVAL, SETS
from tests.browser.touches import wrist_on

SET_COUNT = re.compile(r"^\d+ sets?$")
CLIPPED_NAMES = """(seats) => seats.map((seat) => seat.querySelector(":scope > span:last-of-type > span")).filter(
  (name) => name.scrollWidth > name.clientWidth ||
    name.getBoundingClientRect().bottom > name.closest("[data-spot=opponents]").getBoundingClientRect().bottom + 1
).map((name) => name.textContent)"""


def test_a_first_game_is_two_taps_away_and_is_finished_by_taps_with_a_wrist_on_the_screen(device, url, beat, look):
    beat(5)
    phone = device(url)
    with wrist_on(phone.page) as tap:
        tap(phone.page.get_by_role("link", name="Addition Go Fish"))
        tap(phone.page.get_by_role("button", name="Play", exact=True))
        child = Fisher(phone, tap)
        assert child.task() in ("ask", "lay")
        assert phone.texts("h1") == ["Pairs to 5"]
        for _ in range(4):
            child.step()
        child.task()
    before = child.hand, phone.texts(SETS)
    phone.page.reload()
    child.task()
    assert (child.hand, phone.texts(SETS)) == before
    with wrist_on(phone.page) as tap:
        Fisher(phone, tap).play_until("ending")

    look(phone, "fish-end", sizes=TIGHT)
    record = phone.saved_record()
    game = Record.from_json(record).replay().game
    assert game.outcome.over
    assert {"end": True} not in record["moves"]
    phone.sees(f"You caught {len(game.sets[0])} fish!")
    assert (catch_of(phone, "Fox").count(), sets_of(phone, "Otter").count()) == (len(game.sets[0]), 0)
    phone.tap("All the sets")
    for animal, sets in zip(["Fox", "Otter"], game.sets, strict=True):
        shown = sets_of(phone, animal).get_by_role("listitem").all_text_contents()
        assert shown == [f"{a}+{b}=5" for a, b in sets]

    phone.tap("Play again")
    expect(phone.page.locator("[data-task]")).to_be_visible()
    assert sets_of(phone, "Fox").all_text_contents() == [""]
    assert phone.page.get_by_role("img", name=SET_COUNT).count() == 2


def test_the_game_to_fifteen_is_one_tap_more_and_needs_no_secure_context_or_socket(device, url, dealing):
    def cut_sockets(context):
        context.route_web_socket(re.compile("socket"), lambda socket: socket.close())

    dealing([[9, 4, 2, 7], [14, 1], [10, 5]], [8])
    tablet = device(url.replace("127.0.0.1", "swapfish.test"), SIZES["tablet-sideways"], prepare=cut_sockets)
    assert tablet.page.evaluate("isSecureContext") is False
    start(tablet, "Make 15").play_until("ending")
    game = Record.from_json(tablet.saved_record()).replay().game
    assert (game.rules.target, game.stock, game.outcome.over) == (15, (), True)
    assert game.sets[0][0] == (2, 4, 9)


def test_cards_fly_unless_motion_is_reduced_and_only_a_hold_finishes_the_game(device, url, dealing, look):
    dealing([[1, 3], [8, 4, 9], [5, 6]], [9, 7])
    phone = device(url, motion=True)
    child = start(phone)
    phone.tap("Ask Otter", "Ask for an 8")
    phone.glimpses("Otter, do you have an 8")
    phone.glimpses("Here you are")
    phone.glimpses("^8$", "air")

    phone.page.emulate_media(reduced_motion="reduce")
    assert child.task() == "ask"
    phone.page.wait_for_function("document.getAnimations().length === 0")
    flights = phone.arrivals("air")
    phone.tap("Ask Otter", "Ask for a 4")
    phone.announces("New in your hand: 4")
    assert (child.task(), phone.arrivals("air")) == ("ask", flights)
    phone.tap("For grown-ups", "Hold to finish")
    phone.sees("Keep holding")
    look(phone, "menu", sizes={})
    phone.tap("Close")
    assert (child.task(), child.hand) == ("ask", [1, 3, 4, 8])
    phone.finish_early()
    assert child.task() == "ending"
    assert phone.saved_record()["moves"][-1] == {"end": True}


def test_two_children_pass_one_device_each_with_help_of_their_own(device, url, dealing, look):
    dealing([[1, 3], [2, 4], [5, 5]], [9, 8, 7, 6])
    tablet = device(url, SIZES["tablet-upright"])
    set_up(tablet, "Otter", "Person", "Ten-frames", "Hints")
    look(tablet, "fish-person", sizes={})
    tablet.tap("Done")
    marks = [each.get_attribute("src") for each in tablet.button("Change").locator("img").all()]
    assert [sum(help in mark for mark in marks) for help in ("abacus", "light-bulb")] == [1, 1]
    tablet.tap("Play")
    child = Fisher(tablet)
    assert child.task() == "cover"
    look(tablet, "fish-cover", sizes=TIGHT)
    child.play_until("ask")
    tablet.page.reload()
    assert (child.task(), child.hand) == ("cover", [])

    seen = set()
    for _ in range(100):
        if child.task() == "cover":
            assert child.hand == []
        elif child.task() in ("ask", "lay"):
            (holder,) = (name for name in ("Fox", "Otter") if not tablet.button(f"Ask {name}").count())
            seen.add((holder, tablet.page.locator(f"{CARD} {DOT}").count() > 0, tablet.button("Hint").count() > 0))
        if len(seen) > 1 or child.step() == "ending":
            break
    assert seen == {("Fox", False, True), ("Otter", True, False)}


def test_everyone_fills_one_pond_with_open_hands_and_sets_laid_for_them(device, url, dealing, look):
    dealing([[3, 4, 6], [2, 7], [1, 9]], [5, 8])
    phone = device(url)
    child = start(
        phone, "For grown-ups", "Together", "Open hands", "Lay sets for us", "Close", "Otter", "Person", "Done"
    )
    assert child.task() == "ask"
    expect(phone.page.get_by_role("list", name="Otter's cards")).to_have_text("27")
    expect(phone.page.get_by_role("img", name="Our sets: 2")).to_be_visible()
    assert phone.page.get_by_role("img", name=SET_COUNT).count() == 0
    look(phone, "fish-together", sizes=TIGHT)
    phone.tap("Ask Otter", "Ask for a 7")
    expect(phone.button("Ask Fox")).to_be_visible()
    assert child.task() == "ask"
    phone.tap("Ask for an 8")
    phone.sees("Together you made 4 sets!")
    expect(phone.page.get_by_role("list", name="1 card left over")).to_have_text("5")
    look(phone, "fish-together-end", sizes={})


def test_a_child_builds_a_two_digit_sum_by_tapping(device, url, dealing, look):
    dealing([[4, 7, 8, 5, 0, 1], [1], [1]], [3])
    phone = device(url)
    set_up(phone)
    look(phone, "fish-setup")
    assert phone.page.get_by_text("Common Core").count() == 0
    phone.tap("For grown-ups")
    phone.sees("Pairs to 10 was picked for Fox")
    look(phone, "fish-grown-ups", sizes={})
    phone.tap("All games")
    phone.sees("K.OA.A.4")
    look(phone, "fish-path", sizes={})
    with phone.page.expect_response("**/keep-child"):
        phone.tap("Two digits to 50", "Close")
    phone.page.reload()
    expect(phone.button("Two digits to 50")).to_have_attribute("aria-pressed", "true")
    expect(phone.button("Two digits to 50")).to_be_in_viewport()
    phone.tap("Play")
    tap_cards(phone, 0, 5, "Lay these cards")
    phone.sees("A zero goes after another card")
    phone.page.reload()
    tap_cards(phone, 5, 4, "Plus", 8, "Lay these cards")
    phone.sees("12 too many")
    expect(phone.button("Minus")).to_be_enabled()
    phone.page.reload()
    tap_cards(phone, 4, 7, "Plus", 8, "Minus", 5)
    shows_sum(phone, "47+8−5=50?")
    look(phone, "fish-two-digit", sizes={})
    phone.tap("Lay these cards")
    expect(phone.page.get_by_role("img", name="47 plus 8 minus 5 makes 50")).to_be_visible()
    assert Fisher(phone).hand == [0, 1]
    tap_cards(phone, 1)
    phone.sees("One more card can't make 50.")
    look(phone, "fish-out-of-reach", sizes={})
    assert phone.texts(NUMBER) == []
    phone.tap("Just ask", "Ask Otter", "Ask for a 1")


def test_the_fullest_table_shows_every_number_and_card_on_a_phone(device, url, beat, dealing, look):
    dealing([[9, 10, 10, 11, 12, 13, 14, 14], [7, 8, 1], [2], [3], [4]], [5, 6])
    phone = device(url)
    start(phone, "Make 15", "Fox", "Ten-frames", "Done", *["Add a player", "Steady", "Done"] * 2).task()
    tap_cards(phone, 9)
    # Were the tapped card brought to the front, it would hide the next.
    expect(phone.page.locator("[data-raised]:focus-within")).to_have_css("z-index", "auto")
    tap_cards(phone, "Ask Otter", "Hint")
    expect(missing_dots(phone)).to_have_count(6)
    # The picture stays for a child who miscounts it.
    phone.tap("Ask for a 5")
    phone.sees("9 + 5 = 14")
    assert missing_dots(phone).count() == 6
    look(phone, "fish-fullest")
    assert phone.page.locator(MIDDLE).evaluate("(middle) => middle.scrollHeight <= middle.clientHeight")
    assert phone.page.locator(RIVAL).evaluate_all(CLIPPED_NAMES) == []
    beat(20_000)
    phone.tap("Ask for a 6")
    phone.sees("Otter, do you have a 6")
    look(phone, "fish-asked", sizes={})
    phone.tap("Home")
    expect(phone.page.get_by_role("link", name="Keep playing")).to_be_in_viewport(ratio=1)
    look(phone, "home", sizes=TIGHT)


def test_every_number_of_pairs_to_twenty_shows_on_a_phone(device, url, dealing, look):
    dealing([range(1, 10), [10], [10]], range(11, 20))
    phone = device(url)
    start(phone, "Pairs to 20")
    tap_cards(phone, "Ask Otter", 7, "Hint")
    phone.page.locator(f"{MIDDLE} {DOT}").first.wait_for()
    look(phone, "fish-twenty", sizes={}, languages=(), axe=False)
    assert phone.page.locator(MIDDLE).evaluate("(middle) => middle.scrollHeight <= middle.clientHeight")
    phone.tap("Ask for a 19")
    phone.sees("7 + 19 = 26")


def test_house_rules_are_refused_with_a_way_out_then_kept_and_played(device, url, look):
    phone = device(url)
    set_up(phone, "For grown-ups", "All games", "Your own rules")
    phone.page.get_by_role("textbox", name="Target").fill("13")
    expect(phone.page.get_by_role("textbox", name="Highest card")).to_have_value("9")
    phone.sees("Name, to keep")
    phone.page.keyboard.press("Escape")
    expect(phone.button("All games")).to_contain_text("Pairs to 10")
    phone.tap("All games", "Your own rules", "Plus or minus")
    phone.page.get_by_role("textbox", name="Target").fill("12")
    phone.page.get_by_role("textbox", name="Copies of each").fill("1")
    phone.page.get_by_label("Name, to keep").fill("<b>Ours</b>")
    phone.tap("Keep")
    phone.sees("2 players need 12 cards, and this deck has only 9")
    look(phone, "fish-house-rules", sizes={})
    phone.tap("Copies of each: more", "Keep")
    expect(phone.page.get_by_role("dialog")).to_have_count(1)
    phone.page.reload()
    phone.sees("<b>Ours</b>")

    phone.tap("Pairs to 5", "For grown-ups", "All games", "<b>Ours</b> Plus or", "All games", "Your own rules")
    expect(phone.page.get_by_label("Name, to keep")).to_have_value("<b>Ours</b>")
    phone.tap("Hold to delete")
    phone.sees("Keep holding")
    with phone.page.expect_response("**/forget-house-rules") as forgetting:
        phone.button("Hold to delete <b>Ours</b>").press("Enter")
    assert forgetting.value.json()["result"] == []
    expect(phone.page.get_by_role("dialog")).to_have_count(1)
    phone.tap("Close", "Play")
    Fisher(phone).task()
    assert phone.texts("h1") == ["Plus or minus to 12"]
    expect(phone.page.get_by_role("img", name="0 cards in the pond")).to_be_visible()


def test_the_matching_bot_starts_a_new_room_where_the_last_game_left_it(device, url, dealing, look):
    dealing([[3, 7], [1], [2]])
    phone = device(url)
    # The first release kept the level in the browser.
    level = '{"preset":"rook","sums":null,"target":null,"deck":null,"max_set":null}'
    phone.page.evaluate("(level) => localStorage.setItem('swapfish.1.go-fish-rules', level)", level)
    with phone.page.expect_response("**/keep-child") as keeping:
        phone.tap("Addition Go Fish")
    assert keeping.value.json()["result"]["picked"]["level"] == "rook"
    phone.tap("Home")
    set_up(phone, "Otter", "Matching")
    look(phone, "fish-bot", sizes={})
    phone.tap("Done")
    rungs = []
    for _ in range(2):
        with phone.page.expect_request("**/api/rooms") as opening:
            phone.tap("Play")
        rungs.append(opening.value.post_data_json["rung"])
        Fisher(phone).play_until("ending")
        phone.sees("You win!")
        phone.page.goto(f"{url}#/go-fish")
    assert rungs == [0, 1]
