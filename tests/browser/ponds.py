"""Starting Go Fish in a browser, from the set-up screen or from cards of a test's choosing."""

from tests.browser.children import Fisher
from tests.browser.device import SIZES

# The screens that are tightest across and down.
TIGHT = {name: SIZES[name] for name in ("phone", "phone-sideways", "laptop")}


def start(device, *choices, press=None):
    device.tap("Addition Go Fish", *choices, "Play")
    return Fisher(device, press)


def tap_cards(device, *keys):
    """Taps cards by their numbers, and other buttons by their names."""
    for key in keys:
        if isinstance(key, str):
            device.tap(key)
        else:
            device.page.locator(f'[data-spot="card-{key}"]:not(.raised) button').first.tap(position={"x": 24, "y": 30})


def shows_sum(device, written):
    """Waits for the sum in the middle of the table, in which an empty place reads as nothing."""
    device.page.wait_for_function(
        "(written) => document.querySelector('.middle .sum')?.textContent === written", arg=written
    )


def next_hint(device):
    device.page.locator(".want-hint").tap()
    # A tap that came sooner would be a double tap.
    device.page.wait_for_timeout(360)
