"""A class with no server. The test moves the time."""

from random import Random

from swapfish.games.registry import GAMES
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.lobby import Lobby, device_of
from tests.rooms.playing import KEY, MemoryStore, handle, look, next_command, opened, request


def fishing(preset="standard", group=None, **options):
    return {"kind": "class", "game": {"kind": "go-fish", "preset": preset, "players": [], "group": group}, **options}


def market(traders=0, **options):
    return {"kind": "class", "game": {"kind": "trading", "minutes": 5, "players": [], **options}, "traders": traders}


class Screen:
    def __init__(self, school, key, role):
        self.school, self.key, self.role = school, key, role

    def _admitted(self):
        return self.school.lobby.admit(self.school.code, device_of(self.key), self.role)

    @property
    def view(self):
        room, viewer = self._admitted()
        return look(room, self.school.now, viewer)["view"]

    @property
    def screen(self):
        return self.view["game"]["screen"]

    @property
    def number(self):
        return self.view["desk"]["pupils"][0]["number"]

    @property
    def seat(self):
        screen = self.screen
        return screen["market" if screen["kind"] == "trading" else "table"]["seat"]

    def handle(self, message):
        room, viewer = self._admitted()
        self.school.now += 1
        return handle(room, message, self.school.now, viewer)

    def send(self, kind, **fields):
        """The refusal's code, or `None`."""
        refusal = self.handle(request({"kind": kind, **fields}))["refusal"]
        return refusal and refusal["code"]

    def ask(self, kind, accept="", **fields):
        """As the console sends a command: the refusal, which may be of a loss that has not been accepted."""
        return self.handle(request({"kind": kind, **fields}) | {"accept": accept})["refusal"]

    def does(self, kind, **fields):
        assert self.send(kind, **fields) is None


class School:
    def __init__(self, setup, pupils=0, *, seed=0, store=None, games=GAMES):
        """`setup` may be the code of a room that is in the store."""
        self.store, self.rng, self.now = store or MemoryStore(), Random(seed), 1_800_000_000_000 + seed * 10**8
        self.games, self.lobby = games, Lobby(games, self.store, Random(seed))
        self.code = setup if isinstance(setup, str) else opened(self.lobby, setup, KEY, self.now, games)["code"]
        self.teacher, self.pupils, self._devices = Screen(self, KEY, "teacher"), [], 0
        for _ in range(pupils):
            self.join()

    @property
    def room(self):
        return self.teacher._admitted()[0]

    def device(self, role="pupil"):
        self._devices += 1
        return Screen(self, f"the-key-of-tablet-{self._devices}", role)

    def join(self, tablet=None):
        pupil = tablet or self.device()
        pupil.does("enter", animal=next(each for each in ANIMALS if each in pupil.view["desk"]["door"]["animals"]))
        if not tablet:
            self.pupils.append(pupil)
        return pupil

    def attend(self, pupil, action):
        return self.teacher.send("attend", pupil=pupil if isinstance(pupil, int) else pupil.number, action=action)

    def restart(self):
        self.lobby = Lobby(self.games, self.store, self.rng)

    def wait(self, seconds, present=None):
        for _ in range(seconds):
            for screen in (self.teacher, *(self.pupils if present is None else present)):
                room, viewer = screen._admitted()
                room.attend(self.now, viewer)
            self.now += 1000
            self.room.tick(self.now)

    @property
    def tables(self):
        return [row["pupils"] for row in self.teacher.view["tables"]]

    def row(self, number):
        return next(row for row in self.teacher.view["pupils"] if row["number"] == number)

    def fish_to_the_end(self):
        for _ in range(5000):
            games = [(pupil, game) for pupil in self.pupils if (game := pupil.view["game"]) and not game["over"]]
            if not games:
                return
            commands = [(pupil, command) for pupil, game in games if (command := next_command(game, self.rng))]
            for pupil, command in commands:
                pupil.send(**command)
            if not commands:
                self.wait(1)
        raise AssertionError("the games do not end")

    def open_market(self):
        self.teacher.does("deal")
        self.teacher.does("start")


def swap_steps(first, second):
    """The commands of a whole swap, each with who sends it."""
    one, other = first.screen, second.screen
    a, b = one["market"], other["market"]
    gets = b["hand"][0]
    gives = next(word for word in a["hand"] if word != gets)
    return [
        (first, {"kind": "greet", "seat": a["seat"], "badge": other["badge"]}),
        (first, {"kind": "want", "seat": a["seat"], "word": gets}),
        (second, {"kind": "answer", "seat": b["seat"], "reply": "ok"}),
        (second, {"kind": "want", "seat": b["seat"], "word": gives}),
        (first, {"kind": "answer", "seat": a["seat"], "reply": "ok"}),
        (first, {"kind": "confirm", "seat": a["seat"]}),
        (second, {"kind": "confirm", "seat": b["seat"]}),
    ]


def swap(first, second):
    """Returns what the first got, and what it gave."""
    steps = swap_steps(first, second)
    for pupil, command in steps:
        pupil.does(**command)
    return steps[1][1]["word"], steps[3][1]["word"]
