"""What a teacher chooses before a class comes in."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted
from swapfish.games.gofish.help import Help
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.limits import within
from swapfish.rooms.player import Player
from swapfish.rooms.setup import Setup

MOST_PUPILS = 60
LONGEST_NAME = 20
FAMILY_TRADERS = 8
LIMITS = {"table": (FEWEST_PLAYERS, MOST_PLAYERS), "traders": (0, 24), "teams": (0, 12), "seconds": (1, 3600)}


@dataclass(frozen=True, slots=True)
class ClassSetup:
    game: Setup
    """With no players: they come as they join."""
    table_size: int = 4
    traders: int = 0
    """Bots fill a market that has fewer pupils than this."""
    help: Help = Help()  # noqa: RUF009
    """What each pupil starts with."""
    family: bool = False
    """Everyone sits at one table."""
    animals: tuple[str, ...] = ()
    """Those of a saved class, which are offered first and never given to a bot."""
    kind: Literal["class"] = "class"

    def for_room(self, rng: Random) -> Self:
        """Tries a deal, so that rules that cannot work are refused before the class is waiting."""
        within("the size of a table", self.table_size, LIMITS["table"])
        within("the number of traders", self.traders, LIMITS["traders"])
        if unknown := [animal for animal in self.animals if animal not in ANIMALS]:
            raise BadInput("animal", f"there is no animal {quoted(unknown[0])}")
        game = replace(self.game, players=())
        if isinstance(game, TradingSetup):
            within("the number of teams", game.teams, LIMITS["teams"])
            game = game.for_room(rng)
            seats = max(self.traders, game.teams, 2)
            game.enough_for(seats).deal_to(seats, (), rng)
        else:
            try_rules(game, FEWEST_PLAYERS if self.family else self.table_size, rng)
        return replace(self, game=game, animals=tuple(dict.fromkeys(self.animals)))


def try_rules(rules: GoFishSetup, players: int, rng: Random) -> None:
    replace(rules, players=tuple(Player(animal) for animal in list(ANIMALS)[:players])).deal(rng)
