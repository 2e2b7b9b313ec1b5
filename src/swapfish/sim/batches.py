"""Numbered games, played in batches on one core or several."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

Result = TypeVar("Result")
# Results wait in memory until they are read, so only so many batches a process are begun at once.
AHEAD = 16


def in_batches(play: Callable[[range], list[Result]], games: int, jobs: int, size: int) -> Iterator[Result]:
    """The results in order. A game depends only on its number, so they are the same for any `jobs`."""
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    if jobs == 1 or len(batches) == 1:
        for batch in batches:
            yield from play(batch)
        return
    with ProcessPoolExecutor(min(jobs, len(batches)), get_context("spawn")) as pool:
        for start in range(0, len(batches), AHEAD * jobs):
            for results in pool.map(play, batches[start : start + AHEAD * jobs]):
                yield from results
