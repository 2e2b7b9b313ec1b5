"""The fast engine: a tournament goes in, and arrays, totals or records come out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.gofish.bots import MOST_MOVES
from swapfish.gofish.rules import HAND
from swapfish.lab.gofish import table as layout
from swapfish.lab.gofish.playing import Array, play_games
from swapfish.records import Record
from swapfish.records.gofish import MOST_MOVES as MOST_RECORDED

LEVELS = {"gentle": layout.GENTLE, "steady": layout.STEADY, "sharp": layout.SHARP, "expert": layout.EXPERT}
LESSER = {"sharp-forgetful": layout.FORGETFUL, "sharp-one-step": layout.ONE_STEP}


@dataclass(frozen=True, slots=True)
class Played:
    """Arrays with a row for each game. `sets` and `asks` have a column for each bot, in the order entered."""

    sets: Array
    asks: Array
    moves: Array
    records: tuple[Record, ...]

    @property
    def wins(self) -> Array:
        """Ties are split."""
        best = self.sets == self.sets.max(axis=1, keepdims=True)
        return np.asarray(best / best.sum(axis=1, keepdims=True))


class Engine:
    """Plays with the rules and the deck of any game that is dealt from a ready level. Seats rotate."""

    def __init__(self, like: gofish.Game, bots: Sequence[str], seed: int) -> None:
        self._rules, self._deck, self._bots = like.rules, like.view(None).deck, tuple(bots)
        self._seed, self._width = Random(str(seed)).getrandbits(64), max(map(self._deck.count, self._deck)).bit_length()

    def play(self, numbers: range, recorded: bool = False) -> Played:
        games, rows = len(numbers), len(numbers) if recorded else 1
        sets, asks = np.zeros((2, games, len(self._bots)), np.int32)
        moves, decks = np.zeros(games, np.int32), np.zeros((rows, len(self._deck)), np.uint8)
        log = np.zeros((rows, MOST_RECORDED), np.int64)
        play_games()(self._table(recorded), numbers.start, sets, asks, moves, decks, log)
        most = MOST_RECORDED if recorded else MOST_MOVES - 1
        if moves.max(initial=0) > most:
            raise BadInput(Code.STUCK, f"these bots did not finish in {most:,} moves")
        records = (self._record(decks[n].tolist(), log[n, : moves[n]].tolist()) for n in range(games * recorded))
        return Played(sets, asks, moves, tuple(records))

    def _table(self, logged: bool) -> Array:
        tables, rules, deck = np.zeros(1, layout.TABLE), self._rules, self._deck
        levels, units = (
            [(LEVELS | LESSER)[bot] for bot in self._bots],
            [1 << n * self._width for n in range(deck[-1] + 2)],
        )
        settings = {
            "players": len(levels),
            "target": rules.target,
            "max_set": rules.max_set if rules.max_set and rules.max_set < rules.target else 0,
            "highest": deck[-1],
            "cards": len(deck),
            "width": self._width,
            "whole": sum(units[card] for card in deck),
            "values": sum(1 << card for card in set(deck)),
            "edges": sum(units),
            "logged": logged,
            "noting": max(levels) > layout.STEADY,
            "guessing": layout.EXPERT in levels,
            "seed": self._seed,
        }
        for name, setting in settings.items():
            tables[name] = setting
        rows = {"deck": deck, "unit": units, "value_at": [bit // self._width for bit in range(64)], "entered": levels}
        for name, row in rows.items():
            tables[name][0, : len(row)] = row
        return tables

    def _record(self, deck: list[int], log: list[int]) -> Record:
        dealt = len(self._bots) * HAND
        hands = [deck[start : start + HAND] for start in range(0, dealt, HAND)]
        return Record(gofish.Game.from_hands(self._rules, hands, deck[dealt:]), tuple(map(self._move, log)))

    def _move(self, code: int) -> gofish.Move:
        if code < 0:
            return gofish.Ask(-code & 7, -code >> 3 & 7, -code >> 6)
        counts = {
            value: (code >> 3 + value * self._width) % (1 << self._width) for value in range(self._deck[-1], 0, -1)
        }
        return gofish.Lay(code & 7, [value for value, copies in counts.items() for _ in range(copies)])
