"""The fast engine: the product's dealer deals, and the kernel trades."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from swapfish import trading
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.lab.trading import kernel
from swapfish.lab.trading.kernel import Array
from swapfish.lab.trading.tables import tables_for
from swapfish.sim.rounds import swapped
from swapfish.sim.strategies import STRATEGIES
from swapfish.sim.trading import Experiment, Result, record_of
from swapfish.trading.model import ClassModel
from swapfish.trading.situation import Situation, Strategy, collector

ROUNDS_COUNTED = 100


@dataclass(frozen=True, slots=True)
class Played:
    """Arrays with a row for each game."""

    scores: Array
    """By seat, as are `alike`, the size of the largest group, and `swaps`."""
    alike: Array
    swaps: Array
    by_round: Array
    """Swaps in each round. The last column takes all later rounds."""
    stopped: Array
    """With `until_stopped`, the round after which no two pupils would swap, or `NOT_STOPPED`."""
    log: Array


class Deals:
    """Deals for classes of one size, packed once so that they can be played in many ways."""

    def __init__(self, deals: Iterable[tuple[trading.Game, int]]) -> None:
        hands, tiers, seeds = [], [], []
        self.models: list[ClassModel] = []
        self._numbers: dict[ClassModel, list[int]] = {}
        for number, (game, seed) in enumerate(deals):
            model = Situation(game.values, game.rules, len(game.hands), 0).model
            self.models.append(model)
            self._numbers.setdefault(model, []).append(number)
            words = {word: place for place, word in enumerate(game.values)}
            ranks = {tier.value: rank for rank, tier in enumerate(model.tiers)}
            hands.append([words[word] for hand in game.hands for word in hand])
            tiers.append([ranks[value] for value in game.values.values()])
            seeds.append(seed)
        self.students = len(game.hands)
        self._hands = np.array(hands, np.uint8).reshape(len(hands), self.students, -1)
        # A dealer who has to try again may choose a word more or fewer.
        most = max(map(len, tiers))
        self._tiers = np.array([row + [0] * (most - len(row)) for row in tiers], np.uint8)
        self._seeds = np.array(seeds, np.uint64)

    def play(
        self,
        seats: Sequence[Strategy],
        rounds: int,
        *,
        cards: int = 1,
        teams: int = 0,
        shift: int = 0,
        redraw: int = 0,
        until_stopped: bool = False,
        logged: bool = False,
    ) -> Played:
        """`shift` passes the dealt hands round the seats, and each `redraw` pairs the pupils off in another way."""
        games, students, size = self._hands.shape
        strategies = list(dict.fromkeys(seats))
        sides = np.arange(students) % (teams or students)
        selections = np.array([[len(each), *each, *[0] * (cards - len(each))] for each in _selections(size, cards)])
        whole = _blank(games, students, rounds, logged)
        for model, numbers in self._numbers.items():
            tables, part = tables_for(model, students), _blank(len(numbers), students, rounds, logged)
            final = np.zeros((len(numbers), students), np.int32)
            kernel.play(
                np.roll(self._hands[numbers], -shift, axis=1),
                self._tiers[numbers],
                self._seeds[numbers] + np.uint64(redraw * 0x9E3779B97F4A7C15 % 2**64),
                np.array([strategies.index(each) for each in seats]),
                sides,
                tables.worth(strategies, rounds),
                tables.less,
                tables.more,
                selections,
                rounds,
                until_stopped,
                final,
                part.swaps,
                part.by_round,
                part.stopped,
                part.log,
            )
            whole.scores[numbers], whole.alike[numbers] = tables.scores[final], tables.alike[final]
            whole.swaps[numbers], whole.by_round[numbers] = part.swaps, part.by_round
            whole.stopped[numbers], whole.log[numbers] = part.stopped, part.log
        return whole


def _blank(games: int, students: int, rounds: int, logged: bool) -> Played:
    scores, alike, swaps = np.zeros((3, games, students), np.int64)
    by_round = np.zeros((games, min(rounds, ROUNDS_COUNTED + 1)), np.int32)
    log = np.zeros((games, logged * rounds * (students // 2), 4), np.int16)
    return Played(scores, alike, swaps, by_round, np.zeros(games, np.int64), log)


def _selections(hand: int, cards: int) -> list[tuple[int, ...]]:
    return [places for size in range(1, cards + 1) for places in combinations(range(hand), size)]


def prepare(experiment: Experiment) -> None:
    """Refuses what cannot be tabulated, and compiles the kernel once, before any other process needs it."""
    for name in experiment.me, *experiment.others:
        if name not in STRATEGIES:
            raise BadInput(
                Code.ENGINE, f"the fast engine has only our own strategies: for {name}, use --engine reference"
            )
    Deals([experiment.deal(0)]).play([collector] * experiment.students, rounds=1)


def play(experiment: Experiment, recorded: bool, numbers: range) -> list[Result]:
    """What `sim.trading.play` gives."""
    dealt = [experiment.deal(number) for number in numbers]
    seats = [STRATEGIES[name] for name in experiment.seats]
    played = Deals(dealt).play(
        seats, experiment.rounds, cards=experiment.cards, teams=experiment.teams, logged=recorded
    )
    results = []
    for (deal, _), scores, count, log in zip(
        dealt, played.scores.tolist(), (played.swaps.sum(axis=1) // 2).tolist(), played.log, strict=True
    ):
        record = record_of(deal, _swaps(deal, log[:count], experiment.cards)) if recorded else None
        results.append(Result(tuple(scores), count, record))
    return results


def _swaps(deal: trading.Game, log: Array, cards: int) -> list[trading.Swap]:
    hands, selections, swaps = list(deal.hands), _selections(deal.rules.hand, cards), []
    for seat, partner, mine, theirs in log.tolist():
        gives = tuple(hands[seat][place] for place in selections[mine])
        gets = tuple(hands[partner][place] for place in selections[theirs])
        hands[seat], hands[partner] = swapped(hands[seat], gives, gets), swapped(hands[partner], gets, gives)
        swaps.append(trading.Swap(seat, partner, gives, gets))
    return swaps
