from random import Random
from threading import Event

from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import Lobby
from swapfish.web.host import Host
from tests.rooms.playing import KEY, MemoryStore, trading
from tests.web.browsing import Browser, heard
from tests.web.serving import hosting


class Picky(MemoryStore):
    """Refuses one room's writes, and says when it has done so three times."""

    def __init__(self):
        super().__init__()
        self.refusing, self.refusals, self.thrice = None, 0, Event()

    def append(self, code, start, entries):
        if code == self.refusing:
            self.refusals += 1
            if self.refusals == 3:
                self.thrice.set()
            raise StoreError("not-saved", "the disk is full")
        super().append(code, start, entries)


def test_a_room_that_cannot_be_saved_is_logged_once_and_holds_up_no_other(store, time, caplog):
    saved, store = store, Picky()
    host = Host(Lobby(store, Random(0), grace=100_000), lambda: time.now)
    with hosting(host, saved) as url, Browser(url) as troubled, Browser(url) as sound:
        for browser in troubled, sound:
            browser.open(trading())
            browser.move({"kind": "start"})
        store.refusing = troubled.code
        time.step(60_000)
        assert store.thrice.wait(30)
        assert (troubled.look()["over"], sound.look()["over"]) == (False, True)
        with troubled.socket() as socket:
            socket.send(KEY)
            heard(socket)
            store.refusing = None
            assert heard(socket)["view"]["over"]
    assert [each.message for each in caplog.records if each.name == "swapfish"] == [
        "A game is held up: the disk is full"
    ]
