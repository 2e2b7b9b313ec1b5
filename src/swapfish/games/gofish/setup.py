"""What is chosen before a game of Go Fish."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from swapfish import gofish
from swapfish.core.reasons import Reason
from swapfish.games.gofish.matching import MATCHING, RUNGS
from swapfish.gofish.levels import level_named
from swapfish.gofish.rules import stacks
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.bases import TableSetup
from swapfish.rooms.limits import within
from swapfish.rooms.player import Player, check_players

BOT_LEVELS = (*gofish.BOTS, MATCHING)
LIMITS = {"target": (3, 100), "highest": (1, 30), "copies": (1, 12), "rung": (0, len(RUNGS) - 1)}
MOST_ALIKE = 100

Sums = Literal["add", "plus-minus", "two-digit"]


@dataclass(frozen=True, slots=True)
class Stacks:
    """A deck of one's own: so many copies of each value from 1 up, or from 0 for two-digit sums."""

    highest: int
    copies: int


@dataclass(frozen=True, slots=True)
class GoFishSetup(TableSetup):
    preset: str
    """A ready level, any of whose rules the next fields and `sums` replace."""
    target: int | None = None
    deck: Stacks | None = None
    max_set: int | None = None
    auto_lay: bool = False
    open_hands: bool = False
    together: bool = False
    """Everyone fills one pond, and tries to leave no card over."""
    rung: int = 0
    """Where a matching bot begins."""
    sums: Sums | None = None
    cards: tuple[int, ...] | None = None
    """In place of any other deck: those that are kept of a shop-bought one."""
    taught: bool = False
    """The room's first game guides each child's first turns. Only a game of pairs to at most 10 can be taught."""
    kind: Literal["go-fish"] = "go-fish"

    def for_people(self, count: int) -> Self:
        """For trying the rules out."""
        return replace(self, players=tuple(map(Player, list(ANIMALS)[:count])))

    def deal(self, rng: Random) -> gofish.Game:
        check_players(self.players, BOT_LEVELS)
        within(Reason.SETTING_RUNG, self.rung, LIMITS["rung"])
        deck = None
        if self.target is not None:
            within(Reason.SETTING_TARGET, self.target, LIMITS["target"])
        if self.deck:
            deck = stacks(
                within(Reason.SETTING_HIGHEST, self.deck.highest, LIMITS["highest"]),
                within(Reason.SETTING_COPIES, self.deck.copies, LIMITS["copies"]),
                lowest=min(level_named(self.preset, self.sums).deck),
            )
        if self.cards:
            deck = tuple(within(Reason.SETTING_HIGHEST, card, (0, LIMITS["highest"][1])) for card in self.cards)
            within(Reason.SETTING_COPIES, max(Counter(deck).values()), (1, MOST_ALIKE))
        return gofish.deal(
            self.preset,
            players=len(self.players),
            target=self.target,
            deck=deck,
            max_set=self.max_set,
            sums=self.sums,
            seed=rng,
        )


USUAL = GoFishSetup((), "pairs-to-10")
