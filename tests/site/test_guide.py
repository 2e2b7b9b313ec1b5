"""The guide's text is kept with the site, and its pictures only once they are seen."""

import threading

from playwright.sync_api import expect

from tests.site.hosting import SUB_PATH, with_few_pictures
from tests.site.visiting import forgive, go, in_state


def test_a_dropped_network_only_delays_working_offline_and_the_pictures_wait_for_the_guide(device, host):
    def fetched():
        return {path.rpartition("/")[2] for path in host.asked if "/guide/" in path}

    host.extras[SUB_PATH + "offline.js"] = with_few_pictures((host.folder / "offline.js").read_text()).encode()
    host.held["licenses.txt"] = dropped = threading.Event()
    laptop = device(host.url + "#/saved", service_worker=True)
    laptop.until(lambda: sum(path.startswith("pictures/") for path in host.asked) > 10, "nothing is being kept")
    host.down = True
    dropped.set()
    laptop.page.wait_for_timeout(3000)
    laptop.sees("Getting ready to work offline")
    host.down = False
    in_state(laptop, offline="ready")
    laptop.sees("ready to work offline.")
    assert fetched() == {"en.json", "es.json", "ja.json"}
    go(laptop, "#/guide/go-fish")
    picture = laptop.page.get_by_role("img", name="The levels to choose from")
    expect(picture).to_have_js_property("naturalWidth", 720)
    assert "en-go-fish-level.jpg" in fetched()
    forgive(laptop, "fetching the script")
