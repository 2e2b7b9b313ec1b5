"""The site alone is enough for a class on tablets."""

from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.settings import TradingSettings
from tests.api.test_sharing import TEXTS
from tests.browser.device import PHONE, SIZES
from tests.browser.link_lesson import teach_from_a_link
from tests.browser.linked import LinkedPupil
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


def test_a_class_link_loads_no_python_and_reloads_with_the_host_gone(host, device):
    made = lesson_link(TradingSettings(), 6)
    pupil = LinkedPupil(device(made.at(host.url), service_worker=True), 2)
    pupil.device.until(lambda: pupil.page.evaluate("caches.match('./').then(Boolean)"), "the page was not kept")
    pupil.page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    assert {path.partition("/")[0] for path in host.asked} == {"class", "pictures"}
    host.down = True
    pupil.page.reload()
    assert pupil.hand() == list(made.rounds[0].hands[2])
