"""Games and moves a second of the fast Go Fish engine, beside OpenSpiel's go_fish in C++, on one core in one run."""

import argparse
import json
import time
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from statistics import mean, median

from swapfish import gofish
from swapfish.lab.gofish.engine import Engine

PLAYERS = 4
Play = Callable[[range], object]


def ours(bot: str) -> tuple[Play, float]:
    """How to play some games, and their mean number of asks and lays."""
    engine = Engine(gofish.deal("rook", players=PLAYERS), [bot] * PLAYERS, seed=1)
    return lambda numbers: engine.play(numbers).wins, float(engine.play(range(2_000)).moves.mean())


def reference() -> tuple[Play, float]:
    def play(numbers: range) -> list[int]:
        deals = ((gofish.deal("rook", players=PLAYERS, seed=number), number) for number in numbers)
        return [len(gofish.play_out(deal, ["steady"] * PLAYERS, seed=seed)[1]) for deal, seed in deals]

    return play, mean(play(range(200)))


def open_spiel() -> tuple[Play, float, float]:
    """Also the mean number of actions with the deal and the draws, which OpenSpiel counts as chance's moves."""
    pyspiel = import_module("pyspiel")
    game = pyspiel.load_game("go_fish", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]

    def play(numbers: range) -> None:
        for number in numbers:
            pyspiel.evaluate_bots(game.new_initial_state(), bots, number)

    states = [game.new_initial_state() for _ in range(2_000)]
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, number)
    moves = mean(sum(action.player >= 0 for action in state.full_history()) for state in states)
    return play, moves, mean(len(state.history()) for state in states)


def rate(play: Play, batch: int, seconds: float) -> float:
    """Games for each second of processor time, which other programs on the machine disturb least."""
    games, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds or not games:
        play(range(games, games + batch))
        games += batch
    return games / spent


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench engine", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="turns that each takes, of which the median is given")
    parser.add_argument("--seconds", type=float, default=1.0, help="the length of a turn")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.runs < 1 or not 0.01 <= flags.seconds <= 600:
        parser.error("--runs must be 1 or more, and --seconds from 0.01 to 600")
    theirs, their_moves, with_chance = open_spiel()
    entrants = {
        "fast": (*ours("steady"), 5_000),
        "open_spiel": (theirs, their_moves, 200),
        "fast_sharp": (*ours("sharp"), 500),
        "reference": (*reference(), 10),
    }
    runs = [
        {name: rate(play, batch, flags.seconds) for name, (play, _, batch) in entrants.items()}
        for _ in range(flags.runs)
    ]
    rows = {}
    for name, (_, moves, _) in entrants.items():
        games = median(run[name] for run in runs)
        rows[name] = {"games_per_second": round(games), "moves_per_second": round(games * moves)}
    ratios = [round(run["fast"] / run["open_spiel"], 1) for run in runs]
    summary = {
        "games_ratio": median(ratios),
        "lowest_games_ratio": min(ratios),
        "moves_ratio": round(rows["fast"]["moves_per_second"] / rows["open_spiel"]["moves_per_second"], 1),
        "open_spiel_actions_per_second": round(rows["open_spiel"]["games_per_second"] * with_chance),
        "open_spiel_version": version("open_spiel"),
    }
    if flags.json:
        print(json.dumps(rows | summary))
        return
    print(f"{'':12}{'games a second':>16}{'moves a second':>16}")
    for name, row in rows.items():
        print(f"{name:12}" + "".join(f"{figure:>16,}" for figure in row.values()))
    for name, figure in summary.items():
        print(f"{name.replace('_', ' ')}: {figure}")


if __name__ == "__main__":
    main()
