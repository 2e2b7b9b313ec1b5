"""How long it takes to decide whether a set exists, on parts of each ready level's deck."""

import argparse
import json
import time
from collections.abc import Iterable, Iterator
from random import Random
from statistics import median

from swapfish.gofish.levels import LEVELS, Level
from swapfish.gofish.sums import holds_set

LIMIT_MS = 20


def parts(level: Level, samples: int) -> Iterator[list[int]]:
    """Random parts of every size up to the whole deck, and large ones with no set, where a search cannot stop early."""
    rng, deck = Random(level.name), list(level.deck)
    for _ in range(samples):
        rng.shuffle(deck)
        yield from (deck[:size] for size in range(len(deck) + 1))
        barren: list[int] = []
        for card in deck:
            if not holds_set([*barren, card], level.rules):
                barren.append(card)
        yield barren
    yield from ([card for card in deck if card % step == 0] for step in (2, 3, 4, 5))


def measure(level: Level, samples: int) -> dict[str, str | float]:
    """Each part is timed once, in processor time. No answer is cached."""
    rules, times, barren = level.rules, [], 0
    for cards in parts(level, samples):
        start = time.process_time()
        found = holds_set(cards, rules)
        times.append((time.process_time() - start) * 1000)
        barren += not found
    return {
        "level": level.name,
        "parts": len(times),
        "without_a_set": barren,
        "median_ms": round(median(times), 3),
        "slowest_ms": round(max(times), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench sets", description=__doc__)
    parser.add_argument("--samples", type=int, default=200, help="shuffles of each deck")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.samples < 1:
        parser.error("--samples must be 1 or more")
    levels = [measure(level, flags.samples) for level in LEVELS.values()]
    slowest = max(float(level["slowest_ms"]) for level in levels)
    if flags.json:
        print(json.dumps({"limit_ms": LIMIT_MS, "slowest_ms": slowest, "levels": levels}))
        return
    rows: list[Iterable[object]] = [levels[0], *(level.values() for level in levels)]
    for row in rows:
        print("".join(f"{cell:>15}" for cell in row))
    print(f"The slowest took {slowest} ms. The limit is {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
