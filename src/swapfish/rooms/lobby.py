"""Opening rooms, and finding them again."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from random import Random

from swapfish.core.errors import BadInput, Objection, Refused
from swapfish.core.shapes import Json, plain, read
from swapfish.rooms.clock import GRACE
from swapfish.rooms.journal import FORMAT, Entry, Opened, Store, StoreError, read_entries
from swapfish.rooms.market.setup import TradingSetup
from swapfish.rooms.room import Room
from swapfish.rooms.setup import Setup
from swapfish.rooms.state import deal_next
from swapfish.rooms.views import Opening, Problem, Unfinished

# No vowels, so that a code spells nothing, and no letters that look like digits.
CODE_LETTERS = "CDFHJKMNPRTVWX234679"
CODE_LENGTH = 6
SHORTEST_KEY, LONGEST_KEY = 16, 128
UNFINISHED_SHOWN, UNFINISHED_SOUGHT = 3, 10
FORGOTTEN_AFTER = 10 * 60_000


class NoRoom(Objection):
    """There is no such room, or it is not this device's. The two look alike from outside."""


class Lobby:
    """A device is known by a random `key` of its own, of which only a hash is kept."""

    def __init__(self, store: Store, rng: Random, grace: int = GRACE) -> None:
        self._store = store
        self._rng = rng
        self._grace = grace
        self._rooms: dict[str, Room] = {}

    def open(self, message: Json, key: str, now: int) -> Json:
        return self.open_with(read(Setup, message, "setup"), key, now)

    def open_with(self, setup: Setup, key: str, now: int) -> Json:
        owner = device_of(key)
        try:
            if isinstance(setup, TradingSetup):
                setup = setup.for_room(self._rng)
            dealt = deal_next(setup, 0, self._rng)
        except BadInput as objection:
            return plain(Opening(None, Problem.of(objection)))
        code = self._new_code()
        entries = [Entry(Opened(FORMAT, setup, owner), "person", now, 0), Entry(dealt, "automatic", now, 0)]
        self._store.create(code, owner, plain(entries))
        return plain(Opening(code, None))

    def room(self, code: str, key: str) -> Room:
        # The key is judged before the journal is read, so that a stranger cannot tell even a damaged room from none.
        device, room = device_of(key), self._rooms.get(code)
        if device != (room.owner if room else self._store.owner(code)):
            raise NoRoom("no-room", "there is no such game for this device")
        self._rooms[code] = room or self._load(code)
        return self._rooms[code]

    def unfinished(self, key: str) -> Json:
        """The device's latest games that can be played on."""
        found = []
        for code in self._store.recent(device_of(key), UNFINISHED_SOUGHT):
            # One damaged room must not hide the others.
            with suppress(StoreError):
                room = self._rooms.get(code) or self._load(code)
                if not room.over:
                    found.append(Unfinished(code, room.state.setup))
            if len(found) == UNFINISHED_SHOWN:
                break
        return plain(found)

    def awake(self, now: int) -> Iterator[Room]:
        """The rooms whose clocks are running. Those long left alone are dropped from memory; their journals stay."""
        for room in list(self._rooms.values()):
            room.clock.advance(now)
            if room.clock.stopped_for > FORGOTTEN_AFTER:
                self.forget(room.code)
            elif not room.clock.stopped_for:
                yield room

    def forget(self, code: str) -> None:
        """Have the room read afresh from the store when it is next asked for."""
        self._rooms.pop(code, None)

    def _load(self, code: str) -> Room:
        stored = self._store.read(code)
        try:
            return Room(code, read_entries(stored), self._store, self._rng, self._grace)
        except (Refused, LookupError, TypeError, ValueError) as error:
            raise StoreError("damaged", f"the saved game is damaged: {error}") from error

    def _new_code(self) -> str:
        while True:
            code = "".join(self._rng.choices(CODE_LETTERS, k=CODE_LENGTH))
            if self._store.owner(code) is None:
                return code


def device_of(key: str) -> str:
    """What is stored as the owner of a room or a deck."""
    if not (key.isascii() and SHORTEST_KEY <= len(key) <= LONGEST_KEY):
        raise BadInput("key", f"a device key has {SHORTEST_KEY} to {LONGEST_KEY} plain characters")
    return sha256(key.encode()).hexdigest()
