"""The site alone is enough for a class on tablets."""

from tests.api.test_sharing import TEXTS
from tests.browser.device import PHONE, SIZES
from tests.browser.link_lesson import teach_from_a_link
from tests.site.visiting import in_state


def test_a_projector_and_six_pupils_who_are_offline_play_two_rounds(device, new_device, url, look):
    projector = device(url, SIZES["laptop"])
    in_state(projector, python="ready")
    teach_from_a_link(projector, new_device, lambda *screen: look(*screen, sizes={"phone": PHONE}, languages=["es"]))

    # The full edition made this one.
    projector.page.goto(f"{url}#/open/{TEXTS[0]}")
    projector.tap("Add to my lessons")
    projector.sees("How will you play?")
    projector.sees("Kyoto")
