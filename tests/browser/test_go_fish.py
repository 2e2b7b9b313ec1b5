import json
import re

from playwright.sync_api import expect

from swapfish.records import Record
from tests.browser.children import Fisher
from tests.browser.device import SIZES


def start(device, *choices):
    device.tap("Addition Go Fish", *choices, "Play")
    return Fisher(device)


def test_pairs_to_ten_from_two_taps_to_the_final_score(device, url):
    phone = device(url, motion=True)
    child = start(phone)
    assert child.task() in ("ask", "lay")
    assert phone.texts("h1") == ["Pairs to 10"]

    for _ in range(4):
        child.step()
    child.task()
    before = child.hand, phone.texts(".sets")
    phone.page.reload()
    child.task()
    assert (child.hand, phone.texts(".sets")) == before

    child.play_until("ending")
    record = phone.saved_record()
    game = Record.from_json(record).replay().game
    assert game.outcome.over
    assert {"end": True} not in record["moves"]
    for animal, sets in zip(["Fox", "Otter", "Frog"], game.sets, strict=True):
        shown = phone.page.get_by_role("list", name=f"{animal}'s sets").locator(".sum").all_text_contents()
        assert shown == [f"{a}+{b}=10" for a, b in sets]

    phone.tap("Play again")
    assert child.task() in ("ask", "lay")
    assert phone.page.locator(".my-seat .sets li").count() == 0


def test_the_game_to_fifteen_is_one_tap_more_and_needs_no_secure_context_or_socket(device, url):
    def cut_sockets(context):
        context.route_web_socket(re.compile("socket"), lambda socket: socket.close())

    tablet = device(url.replace("127.0.0.1", "swapfish.test"), SIZES["tablet-sideways"], prepare=cut_sockets)
    assert tablet.page.evaluate("isSecureContext") is False
    child = start(tablet, "Make 15")
    child.play_until("ending")
    game = Record.from_json(tablet.saved_record()).replay().game
    assert (game.rules.target, game.stock, game.outcome.over) == (15, (), True)


def test_an_ask_is_said_and_the_card_is_seen_to_fly(device, url, beat):
    phone = device(url, motion=True)
    child = start(phone)
    child.play_until("ask")
    beat(600)
    phone.tap("Ask Otter", "Ask for an 8")
    phone.glimpses(".exchange", "Otter, do you have an 8")
    phone.glimpses(".speech.right", "Here you are|Go fish")
    phone.glimpses(".flying", r"\d")


def test_a_wrong_sum_is_shown_kindly_and_can_be_mended(device, url):
    phone = device(url)
    child = start(phone)
    child.play_until("lay")
    phone.sees("Find two cards that make 10!")
    hand, wrong = child.hand, child.cards_making(lambda total: total != 10)
    a, b = (hand[place] for place in wrong)
    child.lay(wrong)
    gap = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"][abs(10 - a - b)]
    phone.sees(f"{a} + {b} = {a + b}, {gap} {'more to go' if a + b < 10 else 'too many'}")
    assert child.hand == hand

    assert phone.page.locator(".gap .missing, .gap .extra").count() == abs(10 - a - b)
    phone.page.reload()
    child.task()
    first, second = child.cards_making(lambda total: total == 10)
    phone.page.locator(".hand button").nth(first).dblclick(position={"x": 24, "y": 30})
    child.lay([second])
    expect(phone.page.locator(".my-seat .sets li")).to_have_count(1)


def test_two_people_and_a_bot_pass_one_device(device, url):
    tablet = device(url, SIZES["tablet-upright"])
    tablet.tap("Addition Go Fish", "Otter", "Person", "Done", "Play")
    child, covers = Fisher(tablet), set()
    while (task := child.task()) != "ending":
        if task == "cover":
            assert child.hand == []
            covers.add(tablet.texts(".cover h2")[0])
        child.step()
    assert covers == {"Pass to Fox", "Pass to Otter"}


def test_a_shared_device_is_covered_again_after_a_reload(device, url):
    phone = device(url)
    child = start(phone, "Otter", "Person", "Done")
    child.play_until("ask")
    hand = child.hand
    phone.page.reload()
    assert (child.task(), child.hand) == ("cover", [])
    child.step()
    assert (child.task(), child.hand) == ("ask", hand)


def test_a_tap_does_not_finish_the_game_but_a_hold_does(device, url):
    phone = device(url)
    child = start(phone)
    child.play_until("ask")
    phone.tap("For grown-ups", "Hold to finish")
    phone.sees("Keep holding")
    phone.tap("Close")
    assert child.task() == "ask"
    phone.finish_early()
    assert child.task() == "ending"
    assert phone.saved_record()["moves"][-1] == {"end": True}


def test_own_rules_are_refused_with_a_way_out_and_then_played(device, url):
    phone = device(url)
    phone.tap("Addition Go Fish", "Your own rules", *["Target: less"] * 5)
    phone.choose("Lay sets for me", "On")
    phone.tap("Done", "Play")
    phone.sees("3 players need 18 cards, and this deck has only 16")

    phone.tap("Your own rules", "Copies of each: more", "Copies of each: more", "Done", "Play")
    child = Fisher(phone)
    while (task := child.step()) != "ending":
        assert task == "ask"
    record = phone.saved_record()
    assert record["rules"] == {"target": 5, "sums": "add", "max_set": 2}
    assert '"seat": 0, "lay"' in json.dumps(record)
