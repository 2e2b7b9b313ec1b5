from playwright.sync_api import expect

from swapfish.records import Record
from tests.browser.children import Trader
from tests.web.serving import serving


def start(device, *choices):
    device.tap("The Trading Game")
    for group, option in choices:
        device.choose(group, option)
    device.tap("Play")
    device.sees("Today's points")
    return Trader(device)


def test_a_whole_game_from_the_board_to_the_bell_and_the_count(device, tmp_path, beat):
    beat(400)
    with serving(tmp_path, speed=4) as url:
        phone = device(url)
        child = start(phone, ("Players", "7"))
        phone.sees("The bell rings in 3 minutes")
        announced = dict(zip(phone.texts(".wares .label"), map(int, phone.texts(".wares .coin")), strict=True))
        phone.tap("Start trading")

        child.play_until("replies")
        before = child.hand, phone.texts(".lines")
        phone.page.reload()
        assert child.scene() == "replies"
        assert (child.hand, phone.texts(".lines")) == before

        child.play_until("count")
        final = phone.page.wait_for_selector(".final").text_content()
        adding = phone.texts(".adding")
        game = (record := Record.from_json(phone.saved_record())).replay().game
        tally = game.tallies[0]
        assert game.values == announced
        assert adding == [f"{'+'.join(map(str, tally.points))}= {tally.subtotal}"]
        assert final == f"{tally.score} points"
        swaps = [{swap.seat, swap.partner} for swap in record.moves[:-1]]
        assert any(0 not in pair for pair in swaps), "the classmates trade among themselves"

        phone.tap("See everyone")
        phone.sees(f"You scored {tally.score} points")
        scores = [int(text) for text in phone.texts(".points")]
        assert scores == sorted(game.outcome.scores, reverse=True)
        phone.tap("Play again")
        phone.sees("Today's points")
        phone.page.close()


def test_a_swap_moves_the_promised_cards(device, url, beat):
    beat(250)
    phone = device(url, motion=True)
    child = start(phone, ("Players", "7"), ("Minutes", "10"))
    phone.tap("Start trading")
    child.play_until("button")
    hand = child.hand
    give, get = phone.texts(".promises .label")
    phone.tap("Swap!")
    phone.glimpses(".flying", get)
    hand.remove(give)
    expect(phone.page.locator(".hand .label")).to_have_text(sorted([*hand, get]))


def test_an_untrue_answer_is_corrected_kindly(device, url, beat):
    beat(250)
    phone = device(url)
    child = start(phone, ("Teams", "2"))
    phone.tap("Start trading")
    child.play_until("replies")
    _, held = child.asked_for()
    phone.page.locator(".replies .dont-have" if held else ".replies .ok").tap()
    phone.sees("Look again! You have" if held else "Look again! Do you have")
    assert child.scene() == "replies"

    phone.finish_early()
    phone.tap("See everyone")
    expect(phone.page.locator(".teams li")).to_have_count(2)
