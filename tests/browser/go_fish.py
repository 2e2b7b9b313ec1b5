"""Starting Go Fish, and tapping and reading its table."""

from tests.browser.children import Fisher
from tests.browser.selectors import MIDDLE, MISSING_DOT

TWO_BOTS = [{"animal": "fox", "bot": None}, {"animal": "otter", "bot": "gentle"}, {"animal": "frog", "bot": "gentle"}]


def seat_two_bots(device):
    """As if Frog had been added before, since most tests deal three hands."""
    device.page.evaluate("(kept) => localStorage.setItem('swapfish.1.go-fish-players', JSON.stringify(kept))", TWO_BOTS)


def set_up(device, *choices):
    """Opens the set-up screen on Pairs to 10 for Fox, Otter and Frog."""
    seat_two_bots(device)
    device.tap("Addition Go Fish", "Pairs to 10", *choices)


def start(device, *choices, press=None):
    set_up(device, *choices, "Play")
    return Fisher(device, press)


def tap_cards(device, *keys):
    """Taps cards by their numbers, and other buttons by their names."""
    for key in keys:
        if isinstance(key, str):
            device.tap(key)
        else:
            device.page.locator(f'[data-spot="card-{key}"] button[aria-pressed=false]').first.tap(
                position={"x": 24, "y": 30}
            )


def shows_sum(device, written):
    """Waits for the sum in the middle of the table, in which an empty place reads as nothing."""
    device.page.locator(MIDDLE).get_by_text(written, exact=True).wait_for()


def sets_of(device, animal):
    return device.page.get_by_role("list", name=f"{animal}'s sets")


def catch_of(device, animal):
    """The fish at the end of a game."""
    return device.page.get_by_role("figure", name=f"{animal}'s catch").get_by_role("img")


def missing_dots(device):
    """The empty places in the ten-frame that shows what a sum lacks."""
    return device.page.locator(MISSING_DOT)


def next_hint(device):
    device.page.get_by_role("button", name="Hint", exact=True).tap()
    # A tap that came sooner would be a double tap.
    device.page.wait_for_timeout(360)
