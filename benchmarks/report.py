"""How often the report calls a fact known, for seeded learners who play five games against a bot in a real room."""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, cast

from swapfish import gofish
from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.core.game import without
from swapfish.core.shapes import Json
from swapfish.games.gofish.hints import ANSWER
from swapfish.games.gofish.table import GoFishTable
from swapfish.games.registry import GAMES
from swapfish.gofish import sums
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.sums import Terms
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import RoomSetup
from swapfish.rooms.lobby import Lobby, device_of
from swapfish.rooms.room import Viewer
from swapfish.store.sqlite import SqliteStore

GAMES_EACH, SLIPS = 5, 0.1
# An adult ends a game that a guesser cannot finish.
MOST_COMMANDS = 80
START = 1_800_000_000_000
KEY = "the-key-of-a-learner"

HELPS = {
    "usual": {},
    "aim-first": {"aim_first": True},
    "aim-no-hints": {"aim_first": True, "hints": False},
    "auto-lay": {"auto_lay": True},
}
GUESSERS = ("random", "random-in-play", "held")
HALVES = ("half", "half-choosy")
"""Both guess at what they do not know. The choosy one does so only when she holds nothing that she knows."""
KINDS = (*GUESSERS, "knower", *HALVES)
SAMPLE = (*(f"pairs-to-{target}" for target in (5, 6, 10, 13, 20)), "standard", "rook", "plus-minus-10", "two-digit")


@dataclass
class Learner:
    kind: str
    level: str
    help: str
    seed: int
    rng: Random = field(init=False)
    half: set[Terms] = field(init=False)

    def __post_init__(self) -> None:
        self.rng = Random(f"{self.kind} {self.level} {self.help} {self.seed}")
        pairs = [pair[::-1] for pair in LEVELS[self.level].pairs]
        self.half = set(self.rng.sample(pairs, (len(pairs) + self.seed % 2) // 2))

    def knows(self, terms: Terms) -> bool:
        return self.kind == "knower" or (self.kind in HALVES and tuple(sorted(terms, reverse=True)) in self.half)

    def commands(self, view: gofish.View, table: Callable[[], GoFishTable]) -> Iterator[dict[str, Json]]:
        """For one move. The next is wanted only if the last was refused. `table` gives the table as it then is."""
        return self._laying(view, table) if view.seat in view.must_lay else self._asking(view, table)

    def _laying(self, view: gofish.View, table: Callable[[], GoFishTable]) -> Iterator[dict[str, Json]]:
        right = gofish.best_sets(view.hand, view.rules)[0]
        # Half of those who guess at asks still lay every set at once, which is the harder case to tell.
        tries = self.rng.random() < SLIPS if self.knows(right) else self.seed // 2 % 2 * 6
        for _ in range(tries):
            if not _answer(table()):
                yield {"kind": "lay", "terms": self.rng.sample([card for card in view.hand if card] * 2, 2)}
        yield {"kind": "lay", "terms": list(_answer(table()) or right)}

    def _asking(self, view: gofish.View, table: Callable[[], GoFishTable]) -> Iterator[dict[str, Json]]:
        ask: dict[str, Json] = {"kind": "ask", "whom": self.rng.choice(view.askable)}
        wanted = self._one_short(view)
        if self.kind == "half-choosy":
            wanted = [terms for terms in wanted if self.knows(terms)] or wanted
        terms = self.rng.choice(wanted) if wanted else ()
        aims = terms and HELPS[self.help].get("aim_first") and abs(terms[-1]) in view.values
        aim = list(terms[:-1]) if aims else []
        if terms and self.knows(terms):
            right = sums.cards_in(terms, view.rules)[-1]
            if self.rng.random() < SLIPS:
                yield ask | {"aim": aim, "value": self.rng.choice([each for each in view.values if each != right])}
            yield ask | {"aim": aim, "value": right}
        for _ in range(4):
            answer = _answer(table())
            yield ask | {"aim": aim, "value": abs(answer[-1]) if answer else self._guess(view)}
        yield ask | {"value": self._guess(view)}

    def _one_short(self, view: gofish.View) -> list[Terms]:
        """Sets that lack one card that is still in play, each with the term that has that card last."""
        found = []
        for value in sums.completing(view.hand, sorted(view.unseen), view.rules):
            terms = gofish.find_set((*view.hand, value), view.rules) or ()
            if lacking := [term for term in terms if abs(term) == value]:
                found.append((*without(terms, lacking[-1:], 0), lacking[-1]))
            elif self.kind == "knower":
                found.append((10 + value,))  # half of a two-digit number, which cannot be aimed at
        return found

    def _guess(self, view: gofish.View) -> int:
        choices = {"held": view.hand, "random-in-play": sorted(view.unseen), "knower": sorted(view.unseen)}
        return self.rng.choice(choices.get(self.kind) or view.values)


def _answer(table: GoFishTable) -> Terms:
    hint = table.efforts[0].hint
    return hint.terms if hint and hint.step == ANSWER else ()


def play(learner: Learner, store: SqliteStore, key: str, games: int = GAMES_EACH, now: int = START) -> None:
    players = [{"animal": "fox", "help": HELPS[learner.help]}, {"animal": "otter", "bot": "gentle"}]
    setup = GAMES.read(RoomSetup, {"kind": "go-fish", "preset": learner.level, "players": players}, "setup")
    lobby, sent = Lobby(GAMES, store, Random(learner.rng.random())), 0
    room: Any = lobby.room(lobby.open_with(setup, key, now)["code"], key)

    def send(command: dict[str, Json]) -> bool:
        nonlocal sent
        sent += 1
        request = room.state.catalog.read(Request, {"id": str(sent), "command": command}, "request")
        return not room.act(request, now, Viewer(room.owner, "player"))

    def after_a_wait() -> GoFishTable:
        nonlocal now
        room.attend(now, None)
        now += 4000
        room.tick(now)
        return cast(GoFishTable, room.state.table)

    for game in range(games):
        last = sent + MOST_COMMANDS
        while not (table := after_a_wait()).over and sent < last:
            if 0 in table.awaited:
                any(send(each | {"seat": 0}) for each in learner.commands(table.game.view(0), after_a_wait))
        send({"kind": "finish"})
        if game < games - 1:
            send({"kind": "again"})


def judged(learner: Learner, child: Json) -> Counter[str]:
    """Of the facts met: for a knower all, and for the others those that she does not know."""
    facts = [fact for fact in child["statuses"] if learner.kind == "knower" or not learner.knows(tuple(fact["terms"]))]
    known = sum(fact["status"] == "known" for fact in facts)
    return Counter(children=1, met=len(facts), known=known, given_practice=bool(child["practice"]))


def measure(learners: list[Learner], store: SqliteStore) -> Counter[str]:
    counts = Counter[str]()
    for learner in learners:
        key = f"{KEY}-{learner.kind}-{learner.level}-{learner.help}-{learner.seed}"
        play(learner, store, key)
        answer = CALLS["group-report"].answer({"id": "home"}, Caller(device_of(key), 0, store))
        counts += judged(learner, answer["report"]["children"][0])
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench report", description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="learners of each kind, level and help")
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=SAMPLE, metavar="LEVEL")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    seeds, rows = range(flags.first_seed, flags.first_seed + flags.seeds), []
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        for kind in KINDS:
            for level in (each for each in flags.levels if kind not in HALVES or LEVELS[each].pairs):
                counts = measure([Learner(kind, level, help, seed) for help in HELPS for seed in seeds], store)
                rows.append({"learner": kind, "level": level, "known": 0, "given_practice": 0, **counts})
                if not flags.json:
                    known = f"{counts['known']:4} of {counts['met']:4} known ({counts['known'] / counts['met']:6.1%})"
                    print(
                        f"{kind:15}{level:15}{known}, practice for {counts['given_practice']} of {counts['children']}"
                    )
    if flags.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
