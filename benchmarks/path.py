"""Seeded learners who play whatever is proposed, two games a day, against a bot in real rooms."""

import argparse
import json
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from report import START, Learner, play

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.core.shapes import Json
from swapfish.rooms.lobby import device_of
from swapfish.store.sqlite import SqliteStore

HALF_A_DAY = 12 * 3_600_000
LEARNERS: dict[str, Callable[[str, int], str]] = {
    "knower": lambda level, played: "knower",
    "guesser": lambda level, played: "random",
    "slow-at-7": lambda level, played: "random" if level == "pairs-to-7" and played < 3 else "knower",
}
"""How each plays a level of which she has had so many games, as a kind of the report's learners."""


def walk(name: str, seed: int, games: int, store: SqliteStore) -> list[Json]:
    """The answers of the call `path`: before each game, and after the last."""
    key, levels, views = f"the-key-of-{name}-number-{seed}", list[str](), []
    for game in range(games + 1):
        now = START + game * HALF_A_DAY
        views.append(CALLS["path"].answer({"animals": ["fox"]}, Caller(device_of(key), now, store)))
        if game < games:
            level = views[-1]["next"]["level"]
            learner = Learner(LEARNERS[name](level, levels.count(level)), level, "usual", seed * 1000 + game)
            play(learner, store, key, 1, now)
            levels.append(level)
    return views


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench path", description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="learners of each kind")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        for name in LEARNERS:
            for seed in range(flags.seeds):
                *steps, last = walk(name, seed, flags.games, store)
                levels = [step["next"]["level"] for step in steps]
                known = sum(mark == "known" for mark in last["walkers"][0]["marks"].values())
                rows.append({"learner": name, "seed": seed, "levels": levels, "known": known})
                if not flags.json:
                    print(f"{name}, {known} levels known:", *(level.removeprefix("pairs-to-") for level in levels))
    if flags.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
