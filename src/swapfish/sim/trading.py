"""Many lessons of the Trading Game, dealt from the food pack and played by the stated model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from swapfish import End, trading
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.records import Record
from swapfish.records.trading import MOST_MOVES
from swapfish.sim.entries import seed_entries
from swapfish.sim.rounds import Dice, Floor
from swapfish.sim.strategies import named
from swapfish.words.packs import pack

MOST_ROUNDS = 1_000
MOST_CARDS_SWAPPED = 3


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    swaps: int
    record: Record | None


@dataclass(frozen=True, slots=True)
class Experiment:
    """`me` has seat 0, and `others` take the rest in turn."""

    me: str
    others: tuple[str, ...]
    students: int = 30
    rounds: int = 10
    seed: int = 0
    hand: int = 4
    copies: int = 8
    multipliers: Mapping[int, int] = field(default_factory=dict, hash=False)
    teams: int = 0
    cards: int = 1
    """The most cards that each gives in one swap."""

    def __post_init__(self) -> None:
        if not 0 <= self.rounds <= MOST_ROUNDS:
            raise BadInput(Code.ROUNDS, f"rounds must be from 0 to {MOST_ROUNDS:,}, not {self.rounds:,}")
        if not 1 <= self.cards <= MOST_CARDS_SWAPPED:
            raise BadInput(Code.CARDS, f"a swap is of 1 to {MOST_CARDS_SWAPPED} cards each, not {self.cards}")
        if not self.others:
            raise BadInput(Code.OTHERS, "name at least one strategy for the other pupils")
        for name in self.me, *self.others:
            named(name)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.me, *(self.others[seat % len(self.others)] for seat in range(self.students - 1))

    def deal(self, number: int) -> tuple[trading.Game, int]:
        """A game's deal and the seed of its dice. Neither depends on the strategies or the rounds."""
        rng, words = Random(f"{self.seed}/{number}"), [each.word for each in pack("food")]
        game = trading.deal(
            words,
            self.students,
            hand=self.hand,
            copies=self.copies,
            multipliers=self.multipliers,
            teams=self.teams,
            seed=rng,
        )
        return game, rng.getrandbits(63)


def play(experiment: Experiment, recorded: bool, numbers: range) -> list[Result]:
    """The reference engine."""
    strategies, results = [named(name) for name in experiment.seats], []
    for number in numbers:
        seed_entries((experiment.me, *experiment.others), experiment.seed, number)
        deal, seed = experiment.deal(number)
        floor = Floor(deal, strategies, Dice(seed), experiment.cards)
        swaps = [swap for made in floor.play(experiment.rounds) for swap in made]
        scores = tuple(map(floor.score, range(experiment.students)))
        results.append(Result(scores, len(swaps), record_of(deal, swaps) if recorded else None))
    return results


def record_of(deal: trading.Game, swaps: list[trading.Swap]) -> Record:
    if len(swaps) >= MOST_MOVES:
        raise BadInput(
            Code.TOO_MANY_MOVES,
            f"a game made {len(swaps):,} swaps, and a record holds {MOST_MOVES:,}: use fewer rounds",
        )
    return Record(deal, [*swaps, End()])
