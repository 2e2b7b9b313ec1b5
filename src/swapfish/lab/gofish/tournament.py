"""A tournament on the fast engine. The kernels release the interpreter's lock, so the jobs are threads."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from swapfish.lab.gofish.engine import Engine
from swapfish.sim.gofish import WIN, Totals, Tournament

# Batches that wait to be read, for each job.
AHEAD = 4


class FastTournament:
    """Making one compiles the kernels, or reads them from Numba's cache."""

    def __init__(self, tournament: Tournament) -> None:
        self._bots = tournament.bots
        self._engine = Engine(tournament.deal(Random(0)), tournament.bots, tournament.seed)
        self._engine.play(range(0))

    def batch(self, recorded: bool) -> int:
        return 20 if "expert" in self._bots else 200 if recorded else 5_000

    def play(self, games: int, jobs: int = 1, recorded: bool = False) -> Iterator[Totals]:
        size = self.batch(recorded)
        with ThreadPoolExecutor(jobs) as pool:
            for first in range(0, games, size * AHEAD * jobs):
                starts = range(first, min(games, first + size * AHEAD * jobs), size)
                batches = [range(start, min(games, start + size)) for start in starts]
                yield from pool.map(partial(self._games, recorded), batches)

    def _games(self, recorded: bool, numbers: range) -> Totals:
        played = self._engine.play(numbers, recorded)
        wins = (played.wins.sum(axis=0) * WIN).round().astype(int)
        return Totals(len(numbers), tuple(wins.tolist()), tuple(played.sets.sum(axis=0).tolist()), played.records)
