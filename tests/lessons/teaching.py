"""Teachers who use the calls as a page does: in JSON, with a real store."""

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.store.documents import DECK


def words(count, copies=None):
    return [{"word": f"w{n}", "spoken": f"a w{n}", "copies": copies} for n in range(count)]


class Teacher:
    """The methods from `switch` on make the released `paper-` calls."""

    def __init__(self, store, owner="teacher"):
        self.store, self.owner, self.game, self.now = store, owner, "trading", 1_000_000

    def ask(self, name, /, **request):
        return CALLS[name].answer(request, Caller(self.owner, self.now, self.store))

    def keep_deck(self, listed, name="mine"):
        self.store.documents.put(self.owner, DECK, name, {"format": 1, "name": "Unit 7", "words": listed}, self.now)

    def new(self, lesson="a", kind="trading", copy_of=None, game=(), **settings):
        self.ask("new-lesson", id=lesson, kind=kind, copy_of=copy_of, settings=settings, game=dict(game))
        return Page(self, lesson)

    def switch(self, pupils, kind="trading", replacing=True, **setup):
        self.game = kind
        usual = {"minutes": 5} if kind == "trading" else {}
        setup = {"kind": kind, "players": [], **usual, **setup}
        return self.ask("paper-switch", setup=setup, pupils=pupils, replacing=replacing)

    def look(self):
        return self.ask("paper-lesson", game=self.game)

    def do(self, kind, **change):
        return self.ask("paper-lesson", game=self.game, change={"kind": kind, **change})

    def settle(self, setup=(), **changes):
        settings = self.look()["settings"]
        return self.do("settle", settings={**settings, **changes, "setup": settings["setup"] | dict(setup)})

    def score(self, number, *totals):
        for team, total in enumerate(totals):
            pupils = self.look()["market"]["rounds"][number][team]["pupils"]
            view = self.do("score", round=number, team=team, score={"pupils": pupils, "total": total})
        return view["market"]["standings"]


class Page:
    """A window on one lesson, and on the run that it last started."""

    def __init__(self, teacher, lesson, run=None):
        self.teacher, self.lesson, self.run_id = teacher, lesson, run

    def view(self, change=None):
        return self.teacher.ask("lesson", lesson=self.lesson, run=self.run_id, change=change)

    @property
    def plan(self):
        return self.view()["plan"]

    @property
    def run(self):
        return self.view()["run"]

    def do(self, kind, **change):
        return self.view({"kind": kind, **change})

    def edit(self, game=(), **settings):
        return self.do("edit", settings=settings, game=dict(game))["plan"]

    def start(self, run="4-1", **fields):
        self.run_id = run
        return self.do("start-run", run=run, name=run, **fields)["run"]

    def edit_run(self, **fields):
        return self.do("edit-run", run=self.run_id, fields=fields)["run"]

    def play(self, kind, round=0, **change):
        return self.do("play", run=self.run_id, change={"kind": kind, "round": round, **change})["run"]

    def score(self, round, *typed):
        return [self.play("score", round, team=team, typed=text) for team, text in enumerate(typed)][-1]["standings"]


def copies(stacks):
    return {each["word"]: each["copies"] for each in stacks}


def reasons(problems):
    return [each["reason"] for each in problems]
