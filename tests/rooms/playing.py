"""A player who knows only what a device is sent. Standard library only, since it also runs under Pyodide."""

import json
from collections import Counter
from itertools import chain, combinations
from random import Random
from uuid import uuid4

from swapfish.core.shapes import plain
from swapfish.games.registry import GAMES
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import Listed, RoomSetup, StoreError, is_class, is_over
from swapfish.rooms.lobby import Lobby
from swapfish.rooms.room import Viewer

KEY = "the-key-of-this-device"
OTHER_KEY = "the-key-of-another-device"


def request(command):
    return {"id": uuid4().hex, "command": command}


def opened(lobby, setup, key, now, games=GAMES):
    return lobby.open_with(games.read(RoomSetup, setup, "setup"), key, now)


def look(room, now, viewer=None):
    room.attend(now, viewer)
    return plain(room.update(viewer))


def handle(room, message, now, viewer=None):
    """A command as JSON, answered with the refusal and the new view."""
    wish = room.state.catalog.read(Request, message, "request")
    refusal = room.act(wish, now, viewer or Viewer(room.owner, "player"))
    return plain({"refusal": refusal, "update": room.update(viewer)})


def players(*bots):
    return [{"animal": animal, "bot": bot} for animal, bot in zip(ANIMALS, bots, strict=False)]


def go_fish(*bots, **options):
    """Each seat is a bot's level, or `None` for a person."""
    return {"kind": "go-fish", "preset": "standard", "players": players(*(bots or (None, "sharp"))), **options}


def trading(classmates=5, **options):
    bots = (["collector", "scorer"] * classmates)[:classmates]
    return {"kind": "trading", "minutes": 1, "players": players(None, *bots), **options}


def next_command(view, rng):
    """A legal command, or `None` when there is only waiting to do."""
    if view["over"]:
        return None
    screen = view["screen"]
    return _fish(screen, rng) if screen["kind"] == "go-fish" else _trade(screen, rng)


def _fish(screen, rng):
    table = screen["table"]
    seat, hand = table["seat"], table["hand"]
    match screen["task"]:
        case "pass":
            return {"kind": "uncover", "seat": screen["pass_to"]}
        case "lay":
            groups = chain.from_iterable(combinations(hand, size) for size in range(2, len(hand) + 1))
            terms = next(group for group in groups if sum(group) == table["rules"]["target"])
            return {"kind": "lay", "seat": seat, "terms": list(terms)}
        case "ask":
            unseen = Counter(table["deck"]) - Counter(chain(hand, *chain(*table["sets"])))
            return {"kind": "ask", "seat": seat, "whom": rng.choice(screen["askable"]), "value": rng.choice([*unseen])}
    return None


def _trade(screen, rng):
    market, talk = screen["market"], screen["talk"]
    seat = market["seat"]
    if screen["closes_at"] is None:
        return {"kind": "start"}
    if talk is None:
        free = [other for other, partner in enumerate(market["partners"]) if partner is None and other != seat]
        return {"kind": "meet", "seat": seat, "partner": rng.choice(free)} if free else None
    if talk["must_answer"]:
        spare = Counter(market["hand"]) - Counter(talk["gives"])
        return {"kind": "answer", "seat": seat, "reply": "ok" if talk["lines"][-1]["word"] in spare else "dont-have"}
    if talk["may_confirm"]:
        return {"kind": "confirm", "seat": seat}
    if talk["may_want"] and not (talk["gives"] and len(talk["gives"]) == len(talk["gets"])):
        return {"kind": "want", "seat": seat, "word": rng.choice(sorted(market["values"]))}
    return None


class MemoryStore:
    """Keeps entries as text, as a real store does. Set `failing` to have writes refused."""

    def __init__(self):
        self.owners, self.journals, self.how_far, self.checkpoints = {}, {}, {}, {}
        self.failing = False

    def create(self, code, owner, entries, how_far=None):
        self.append(code, 0, entries, how_far)
        self.owners[code] = owner

    def append(self, code, start, entries, how_far=None):
        if self.failing:
            raise StoreError("not-saved", "the disk is full")
        journal = self.journals.setdefault(code, [])
        assert start == len(journal)
        journal += map(json.dumps, entries)
        self.how_far[code] = how_far

    def owner(self, code):
        return self.owners.get(code)

    def is_taken(self, code):
        return code in self.owners

    def read(self, code, start=0, end=None):
        return [json.loads(entry) for entry in self.journals.get(code, [])[start:end]]

    def length(self, code):
        return len(self.journals.get(code, []))

    def last_reset(self, code, start, end):
        entries = enumerate(self.read(code, start, end), start)
        return max((number for number, entry in entries if entry["fact"]["kind"] == "cleared"), default=None)

    def checkpoint(self, code):
        return self.checkpoints.get(code, b"")

    def keep_checkpoint(self, code, packed):
        self.checkpoints[code] = packed

    def holds_class(self, code):
        return code in self.journals and is_class(json.loads(self.journals[code][0]))

    def unfinished(self, owner):
        rooms = {code: self.read(code) for code in reversed(self.lengths(owner)) if not self.holds_class(code)}
        return [
            Listed(code, journal[-1]["at"], self.journals[code][0], self.how_far[code])
            for code, journal in rooms.items()
            if not is_over(journal)
        ]

    def lengths(self, owner):
        return {code: len(self.journals[code]) for code in self.owners if self.owners[code] == owner}


class Device:
    """A device in its room, with time in the test's hands. Without a setup, it returns to the room `code`."""

    def __init__(self, setup=None, *, seed=0, store=None, code=None, key=KEY, games=GAMES):
        self.store, self.key, self.games = store or MemoryStore(), key, games
        self.lobby = Lobby(games, self.store, Random(seed))
        self.rng = Random(seed)
        self.now = 1_800_000_000_000 + seed
        self.code = code or opened(self.lobby, setup, key, self.now, games)["code"]

    @property
    def room(self):
        return self.lobby.room(self.code, self.key)

    @property
    def view(self):
        return look(self.room, self.now)["view"]

    @property
    def screen(self):
        return self.view["screen"]

    @property
    def journal(self):
        return self.store.read(self.code)

    def reopened(self):
        """The same room after a restart."""
        return Device(store=self.store, code=self.code, key=self.key, games=self.games)

    def handle(self, message):
        return handle(self.room, message, self.now)

    def send(self, kind, **fields):
        """The refusal's code, or `None`."""
        refusal = self.handle(request({"kind": kind, **fields}))["refusal"]
        return refusal and refusal["code"]

    def wait(self, seconds, *, present=True):
        for _ in range(seconds):
            if present:
                self.room.clock.attend(self.now)
            self.now += 1000
            for room in self.lobby.awake(self.now):
                room.tick(self.now)

    def steps(self):
        """Plays to the end, yielding the view before each command or second of waiting."""
        for _ in range(5000):
            view = self.view
            yield view
            if view["over"]:
                return
            if command := next_command(view, self.rng):
                assert self.send(**command) is None
            else:
                self.wait(1)
        raise AssertionError("the game does not end")

    def play(self, until=lambda view: view["over"]):
        return next(view for view in self.steps() if until(view))


def play_both():
    """The last view and the record of one game of each kind, read back from a checkpoint."""
    devices = Device(go_fish(None, "gentle", "steady", "sharp")), Device(trading())
    for device in devices:
        device.play()
        device.lobby.keep_checkpoint(device.room)
        device.lobby.forget(device.code)
        assert device.room.checkpointed
    return [[device.view, device.room.record()] for device in devices]
