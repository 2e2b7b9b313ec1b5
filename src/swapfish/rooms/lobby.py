"""Opening rooms, and finding them again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from random import Random
from typing import Any
from unicodedata import normalize

from swapfish.core.errors import BadInput, Refused, SwapfishError
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json, parse, plain
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.checkpoints import Checkpoint, code_version, pack
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.classroom.state import ClassState
from swapfish.rooms.clock import CLASS_GRACES, GRACE
from swapfish.rooms.journal import FORMAT, Entry, Opened, RoomSetup, Store, StoreError, read_entries
from swapfish.rooms.replaying import replaying
from swapfish.rooms.room import Delegate, NoRoom, Role, Room, Viewer
from swapfish.rooms.solo import SoloRoom, no_room
from swapfish.rooms.state import deal_next
from swapfish.rooms.views import HowFar, Opening, Unfinished

# No vowels, so that a code spells nothing, and no letters that look like digits.
CODE_LETTERS = "CDFHJKMNPRTVWX234679"
CODE_LENGTH = 6
SHORTEST_KEY, LONGEST_KEY = 16, 128
FORGOTTEN_AFTER = 10 * 60_000

AnyRoom = Room[Any]


class Lobby:
    """A device is known by a random `key` of its own, of which only a hash is kept."""

    def __init__(
        self, catalog: AnyCatalog, store: Store, rng: Random, grace: int = GRACE, delegate: Delegate | None = None
    ) -> None:
        self._catalog = catalog
        self._store = store
        self._rng = rng
        self._grace = grace
        self._delegate = delegate
        self._rooms: dict[str, AnyRoom] = {}
        self._replays: dict[str, Iterator[Checkpoint | None]] = {}
        self.unreadable: set[str] = set()
        """The rooms that could not be read when they were last asked for."""
        self.saved_clock: Callable[[str], int] = lambda code: 0
        code_version()  # now, since an upgrade may replace the files under a running server

    def open_with(self, setup: RoomSetup, key: str, now: int) -> Json:
        owner = device_of(key)
        try:
            if isinstance(setup, ClassSetup):
                setup = self._catalog[setup.game.kind].class_rules.checked(setup, self._rng)
            else:
                setup = setup.for_room(self._rng)
            entries = [Entry(Opened(FORMAT, setup, owner), "person", now, 0)]
            if not isinstance(setup, ClassSetup):
                entries.append(Entry(deal_next(self._catalog, setup, 0, self._rng), "automatic", now, 0))
        except BadInput as error:
            return plain(Opening(None, error.problem))
        code = self._new_code()
        self._store.create(code, owner, plain(entries), None if isinstance(setup, ClassSetup) else HowFar(1, 0, 0))
        return plain(Opening(code, None))

    def room(self, code: str, key: str) -> SoloRoom:
        """The device's own room."""
        room, _ = self.admit(code, device_of(key), "player")
        assert isinstance(room, SoloRoom)
        return room

    def admit(self, code: str, device: str, role: Role) -> tuple[AnyRoom, Viewer]:
        """Raises `NoRoom` or `StoreError`."""
        self.check_way_in(code, device, role)
        room = self._rooms.get(code)
        while room is None:
            room = self.load_some(code)
        return room, room.admit(device, role)

    def check_way_in(self, code: str, device: str, role: Role) -> None:
        """As far as is known without reading the room. Another device's own room looks like none at all."""
        room = self._rooms.get(code)
        if role == "player":
            if device != (room.owner if room else self._store.owner(code)):
                raise no_room()
        elif not (isinstance(room, Classroom) if room else self._store.holds_class(code)):
            raise NoRoom(Reason.NO_CLASS)

    def load_some(self, code: str) -> AnyRoom | None:
        """A few milliseconds' reading. Gives the room once all of it is in memory."""
        if code in self._rooms:
            return self._rooms[code]
        if self._store.owner(code) is None:
            raise no_room()
        replay = self._replays.pop(code, None) or replaying(self._catalog, self._store, code)
        try:
            whole = next(replay)
        except (Refused, LookupError, TypeError, ValueError) as error:
            self.unreadable.add(code)
            raise StoreError(Reason.DAMAGED_GAME, fault=str(error)) from error
        except StoreError:
            self.unreadable.add(code)
            raise
        if whole is None:
            self._replays[code] = replay
            return None
        self.unreadable.discard(code)
        self._rooms[code] = self._room_from(code, whole)
        return self._rooms[code]

    def keep_checkpoint(self, room: AnyRoom) -> None:
        """All that the room holds must be saved. One that fails is not tried again until the room has grown."""
        room.checkpointed = room.version
        self._store.keep_checkpoint(room.code, pack(room.checkpoint()))

    @property
    def rooms(self) -> tuple[AnyRoom, ...]:
        """Those that are in memory."""
        return tuple(self._rooms.values())

    def loaded(self, code: str) -> AnyRoom | None:
        return self._rooms.get(code)

    def unfinished(self, key: str) -> list[Unfinished]:
        """The device's games that can be played on, the last played first."""
        found = []
        for code, played_at, opened, how_far in self._store.unfinished(device_of(key)):
            # One damaged room must not hide the others.
            with suppress(SwapfishError):
                match read_entries(self._catalog, [parse(opened)])[0].fact:
                    case Opened(setup=GameSetup() as setup) if code not in self.unreadable:
                        found.append(Unfinished(code, setup, played_at, how_far))
        return found

    def awake(self, now: int) -> Iterator[AnyRoom]:
        """The rooms whose clocks are running. Those long left alone are dropped from memory; their journals stay."""
        for room in self.rooms:
            room.clock.advance(now)
            if room.clock.stopped_for > FORGOTTEN_AFTER:
                self.forget(room.code)
            elif not room.clock.stopped_for:
                yield room

    def forget(self, code: str) -> None:
        """Have the room read afresh from the store when it is next asked for."""
        self._rooms.pop(code, None)
        self._replays.pop(code, None)

    def _room_from(self, code: str, whole: Checkpoint) -> AnyRoom:
        room: AnyRoom
        if isinstance(whole.state, ClassState):
            room = Classroom(code, whole, self._store, self._rng, CLASS_GRACES * self._grace)
        else:
            room = SoloRoom(code, whole, self._store, self._rng, self._grace)
        room.delegate = self._delegate
        room.resume(self.saved_clock(code))
        return room

    def _new_code(self) -> str:
        while True:
            code = "".join(self._rng.choices(CODE_LETTERS, k=CODE_LENGTH))
            if not self._store.is_taken(code):
                return code


def tidy_code(typed: str) -> str:
    """Japanese keyboards type full-width letters and digits."""
    return "".join(letter for letter in normalize("NFKC", typed).upper() if letter.isascii() and letter.isalnum())


def device_of(key: str) -> str:
    """What is stored as the owner of a room or a deck."""
    if not (key.isascii() and SHORTEST_KEY <= len(key) <= LONGEST_KEY):
        raise BadInput(Code.KEY, f"a device key has {SHORTEST_KEY} to {LONGEST_KEY} plain characters")
    return sha256(key.encode()).hexdigest()
