"""Nothing is lost when the tab, the network or the server goes away."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from swapfish.records import Record
from tests.browser.children import Fisher
from tests.server.serving import STARTER_KEY, running


def at_an_ask(device):
    device.tap("Addition Go Fish", "Pairs to 10", "Play")
    child = Fisher(device)
    child.play_until("ask")
    return child, child.hand


def forgive_failed_requests(device):
    """The browser itself logs each request that a test has made fail."""
    device.problems = [line for line in device.problems if "net::ERR_" not in line and "WebSocket" not in line]


def test_a_closed_tab_opens_back_into_its_game(device, url):
    phone = device(url)
    child, hand = at_an_ask(phone)
    phone.page.close()
    phone.open_tab()
    assert (child.task(), child.hand) == ("ask", hand)


def test_a_game_left_for_the_home_page_is_offered_there(device, url):
    phone = device(url)
    child, hand = at_an_ask(phone)
    phone.tap("Home")
    phone.sees("Keep playing")
    phone.open_tab()
    phone.tap("Keep playing")
    assert (child.task(), child.hand) == ("ask", hand)


def test_the_page_plays_on_after_the_server_is_killed_and_restarted(device, tmp_path):
    with running("--data", tmp_path) as first:
        phone = device(first.url)
        child, hand = at_an_ask(phone)
        first.process.kill()
        phone.sees("Your game is saved")
        expect(phone.page.get_by_role("alert")).to_be_visible()
    with running("--data", tmp_path, "--port", urlsplit(first.url).port):
        expect(phone.page.get_by_role("alert")).to_be_hidden()
        assert (child.task(), child.hand) == ("ask", hand)
        phone.tap("Ask Otter", "Ask for a 6")
        phone.glimpses("Otter, do you have a 6")
        phone.page.close()
    forgive_failed_requests(phone)


def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(device, url):
    phone = device(url)
    at_an_ask(phone)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        response = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=response)

    phone.page.route("**/commands?*", lose_the_first_answer)
    with phone.page.expect_response("**/commands?*"):
        phone.tap("Ask Otter", "Ask for a 6")
    assert sent[0] == sent[1]
    phone.finish_early()
    moves = Record.from_json(phone.saved_record()).moves
    assert [move.value for move in moves if hasattr(move, "value") and move.seat == 0] == [6]
    forgive_failed_requests(phone)


def test_another_browser_is_told_that_the_game_is_not_its_own(device, url):
    phone = device(url)
    at_an_ask(phone)
    stranger = device(phone.page.url)
    stranger.sees("This game is not here")
    stranger.page.close()
    stranger.problems = [line for line in stranger.problems if "404" not in line]


def test_a_browser_that_blocks_storage_still_plays(device, url):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    phone = device(url, prepare=lambda context: context.add_init_script(block))
    at_an_ask(phone)
    phone.tap("Ask Otter", "Ask for a 6")
    phone.finish_early()
    assert {"seat": 0, "ask": 1, "value": 6} in phone.saved_record()["moves"]


def test_the_key_comes_back_from_its_cookie_and_then_by_the_starters_link(device, url):
    link = f"{url}#/starter/{STARTER_KEY}"
    phone = device(link)
    at_an_ask(phone)
    phone.tap("Home")
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.sees("Keep playing")
    other = device(url)
    other.sees("Addition Go Fish")
    assert not other.can_read("Keep playing")
    other.page.goto(link)
    other.sees("Keep playing")
