"""A Go Fish tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import lcm
from numbers import Integral
from random import Random
from reprlib import repr as short

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.gofish.bots import named
from swapfish.gofish.rules import MOST_PLAYERS
from swapfish.records import Record
from swapfish.sim.batches import in_batches
from swapfish.sim.entries import Entry, entered, seed_entries

WIN = lcm(*range(1, MOST_PLAYERS + 1))
"""A win in parts that any tie splits evenly."""
# A game on a ready level has a few hundred events.
MOST_EVENTS = 10_000


@dataclass(frozen=True, slots=True)
class Totals:
    """Some games, with each figure in the order of the tournament's bots."""

    games: int
    wins: tuple[int, ...]
    """In parts of `WIN`."""
    sets: tuple[int, ...]
    records: tuple[Record, ...] = ()

    def __add__(self, other: "Totals") -> "Totals":
        """Without the records."""
        wins, sets = zip(self.wins, other.wins, strict=True), zip(self.sets, other.sets, strict=True)
        return Totals(self.games + other.games, tuple(map(sum, wins)), tuple(map(sum, sets)))

    @property
    def win_share(self) -> list[float]:
        return [won / WIN / self.games for won in self.wins]


@dataclass(frozen=True, slots=True)
class Tournament:
    bots: tuple[str, ...]
    """Levels, or `FILE.py:function`."""
    preset: str
    seed: int
    target: int | None = None
    max_set: int | None = None
    sums: str | None = None

    def __post_init__(self) -> None:
        for name in self.bots:
            _bot(name)
        self.deal(Random(0))

    def deal(self, rng: Random) -> gofish.Game:
        players = len(self.bots)
        return gofish.deal(
            self.preset, players=players, target=self.target, max_set=self.max_set, sums=self.sums, seed=rng
        )

    def batch(self, recorded: bool) -> int:
        return 2 if "expert" in self.bots else 20

    def play(self, games: int, jobs: int = 1, recorded: bool = False) -> Iterator[Totals]:
        """Batch by batch. Each game has its own seed, so the results do not depend on `jobs`."""
        return in_batches(partial(self._games, recorded), games, jobs, self.batch(recorded))

    def _games(self, recorded: bool, numbers: range) -> list[Totals]:
        bots, players = [_bot(name) for name in self.bots], len(self.bots)
        wins, sets, records = [0] * players, [0] * players, []
        for number in numbers:
            seed_entries(self.bots, self.seed, number)
            rng = Random(f"{self.seed}/{number}")
            deal = self.deal(rng)
            end, moves = gofish.play_out(deal, [bots[(seat - number) % players] for seat in range(players)], seed=rng)
            outcome = end.outcome
            for bot in range(players):
                seat = (bot + number) % players
                wins[bot] += WIN * (seat in outcome.winners) // len(outcome.winners)
                sets[bot] += outcome.scores[seat]
            records += [Record(deal, moves)] * recorded
        return [Totals(len(numbers), tuple(wins), tuple(sets), tuple(records))]


def _bot(name: str) -> gofish.Bot:
    if entry := entered(name):
        return partial(_checked, entry)
    try:
        return named(name)
    except BadInput as error:
        raise BadInput(Code.BOT, f"{error}, or give your own as FILE.py:function") from None


def _checked(entry: Entry, view: gofish.View, history: Sequence[gofish.Event], rng: Random) -> tuple[int, int]:
    ask = entry(view, history, rng)
    ask = (ask.whom, ask.value) if isinstance(ask, gofish.Ask) else ask
    match ask:
        case _ if len(history) > MOST_EVENTS:
            fault = "is in a game that goes round in circles: let it sometimes ask for a random card in view.unseen"
        case [Integral(), Integral()] if bool not in map(type, ask):
            whom, value = map(int, ask)
            if whom in view.askable and value in view.values:
                return whom, value
            fault = (
                f"asked seat {whom} for {value}, but can ask only seats {list(view.askable)} for {list(view.values)}"
            )
        case _:
            fault = f"must return two whole numbers, whom to ask and for what value, not {short(ask)}"
    raise BadInput(Code.ENTRY, f"{entry.name} in {entry.path} {fault}")
