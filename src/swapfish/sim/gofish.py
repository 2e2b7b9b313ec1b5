"""A Go Fish tournament."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from multiprocessing import get_context
from random import Random

from swapfish import gofish
from swapfish.gofish.bots import named
from swapfish.records import Record

BATCH = 1_000


@dataclass(frozen=True, slots=True)
class Result:
    """One game, with each figure in the order of the tournament's bots."""

    wins: tuple[Fraction, ...]
    sets: tuple[int, ...]
    record: Record


@dataclass(frozen=True, slots=True)
class Tournament:
    bots: tuple[str, ...]
    preset: str
    seed: int
    target: int | None = None
    max_set: int | None = None
    sums: str | None = None

    def __post_init__(self) -> None:
        for bot in self.bots:
            named(bot)
        self._deal(Random(0))

    def play(self, games: int, jobs: int = 1) -> Iterator[Result]:
        """Each game has its own seed, so the results do not depend on `jobs`."""
        if jobs == 1:
            yield from map(self._game, range(games))
            return
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            for start in range(0, games, BATCH * jobs):
                yield from pool.map(self._game, range(start, min(games, start + BATCH * jobs)), chunksize=25)

    def _deal(self, rng: Random) -> gofish.Game:
        return gofish.deal(
            self.preset, players=len(self.bots), target=self.target, max_set=self.max_set, sums=self.sums, seed=rng
        )

    def _game(self, number: int) -> Result:
        rng, players = Random(f"{self.seed}/{number}"), len(self.bots)
        deal = self._deal(rng)
        end, moves = gofish.play_out(deal, [self.bots[(seat - number) % players] for seat in range(players)], seed=rng)
        outcome, seats = end.outcome, [(bot + number) % players for bot in range(players)]
        wins = tuple(Fraction(seat in outcome.winners, len(outcome.winners)) for seat in seats)
        return Result(wins, tuple(outcome.scores[seat] for seat in seats), Record(deal, moves))
