"""A teacher who reaches paper mode as the page does: by calls, in JSON, with a real store."""

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS


def words(count, copies=None):
    return [{"word": f"w{n}", "spoken": f"a w{n}", "copies": copies} for n in range(count)]


class Teacher:
    def __init__(self, store, owner="teacher"):
        self.store, self.owner, self.game, self.now = store, owner, "trading", 1_000_000

    def ask(self, name, **request):
        return CALLS[name].answer(request, Caller(self.owner, self.now, self.store))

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
