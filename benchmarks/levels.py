"""The decks that each game of pairs could have, played by `steady`, standing in for a child, against `gentle`."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from random import Random

from swapfish import gofish
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.rules import HAND, MOST_PLAYERS, stacks

MOST_CARDS = 42
ENOUGH_NUMBERS = 8
"""With fewer, a blind ask fits so often that the report cannot tell it from knowledge."""


@dataclass(frozen=True)
class Trial:
    target: int
    lowest: int
    highest: int
    copies: int
    asks: float
    """The child's, in a game."""
    dealt: float
    """The share of all sets that are there at the deal."""
    blind: float
    """How often an ask for any number at all would complete a pair."""
    one_digit: float
    """The share of the sets that are one-digit facts."""
    in_use: bool


def decks(target: int) -> Iterator[tuple[int, ...]]:
    """Those that seat five, hold every one-digit fact, and leave no card over."""
    for lowest in range(1, max(1, target - 9) + 1):
        for copies in range(2, MOST_CARDS):
            deck = stacks(target - lowest, copies, lowest)
            if MOST_PLAYERS * HAND <= len(deck) <= MOST_CARDS and len(deck) % 2 == 0:
                yield deck


def trial(target: int, deck: tuple[int, ...], games: int) -> Trial:
    rng, values, asks, dealt, blind = Random(target), set(deck), 0, 0, 0.0
    for _ in range(games):
        game = gofish.deal(target=target, deck=deck, max_set=2, seed=rng)
        dealt += sum(len(gofish.best_sets(hand, game.rules)) for hand in game.hands)
        for move in gofish.play_out(game, ["steady", "gentle"], seed=rng)[1]:
            if isinstance(move, gofish.Ask) and move.seat == 0:
                asks += 1
                blind += len(set(game.hands[0])) / len(values)
            game = game.play(move)[0]
    one_digit = sum(max(card, target - card) < 10 for card in deck) / len(deck)
    figures = {"asks": asks / games, "dealt": 2 * dealt / games / len(deck), "one_digit": one_digit}
    figures["blind"] = blind / asks if asks else 1
    figures = {name: round(each, 2) for name, each in figures.items()}
    return Trial(
        target, deck[0], deck[-1], deck.count(deck[0]), **figures, in_use=deck == LEVELS[f"pairs-to-{target}"].deck
    )


def best(trials: list[Trial]) -> Trial:
    """Enough numbers if the target has them, then the most one-digit facts, then the shortest game."""
    return min(
        trials, key=lambda each: (-min(each.highest - each.lowest + 1, ENOUGH_NUMBERS), -each.one_digit, each.asks)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench levels", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="with each deck")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be 1 or more")
    rows = []
    for target in range(5, 19):
        trials = [trial(target, deck, flags.games) for deck in decks(target)]
        rows += [asdict(each) | {"best": each == best(trials)} for each in trials]
    if flags.json:
        print(json.dumps(rows))
        return
    table: list[Iterable[object]] = [rows[0], *(row.values() for row in rows)]
    for cells in table:
        print("".join(f"{cell!s:>10}" for cell in cells))


if __name__ == "__main__":
    main()
