from contextlib import closing
from threading import Event

from swapfish.rooms.journal import StoreError
from swapfish.store.sqlite import SqliteStore
from tests.rooms.playing import trading
from tests.server.browsing import Browser
from tests.server.serving import hosting


class Failing(SqliteStore):
    """Refuses every commit while `full`, and says when it has done so three times."""

    full, refusals = False, 0

    def append_all(self, journals):
        if self.full:
            self.refusals += 1
            if self.refusals == 3:
                self.thrice.set()
            raise StoreError("not-saved", "the disk is full")
        super().append_all(journals)


def test_a_bell_that_cannot_be_saved_is_never_heard_is_logged_once_and_rings_when_it_can(tmp_path, time, caplog):
    with closing(Failing(tmp_path)) as store:
        store.thrice = Event()
        with hosting(store, lambda: time.now, grace=100_000) as url, Browser(url) as browser:
            browser.open(trading())
            browser.move({"kind": "start"})
            with browser.line() as line:
                store.full = True
                time.step(60_000)
                assert store.thrice.wait(30)
                assert not line.beat()["over"]
                store.full = False
                assert line.hear()["over"]
    assert [each.message for each in caplog.records if each.name == "swapfish"] == [
        "A game is held up: the disk is full"
    ]
