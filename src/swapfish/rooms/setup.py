"""What is chosen before a room opens: who plays, and by which rules."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from swapfish import gofish, trading
from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted
from swapfish.gofish.rules import stacks
from swapfish.rooms.drawing import WORDS_DEALT_FROM, WORDS_KEPT, draw
from swapfish.words.decks import check_cards
from swapfish.words.packs import PACKS, pack
from swapfish.words.planner import Multiplier
from swapfish.words.word import MOST_COPIES, Word

# Each animal and the name of its picture.
ANIMALS = {
    "fox": "fox",
    "otter": "otter",
    "frog": "frog",
    "rabbit": "rabbit-face",
    "panda": "panda",
    "duck": "duck",
    "turtle": "turtle",
    "cat": "cat-face",
    "dog": "dog-face",
    "bear": "bear",
    "lion": "lion",
    "penguin": "penguin",
    "koala": "koala",
    "pig": "pig-face",
    "owl": "owl",
    "tiger": "tiger-face",
    "monkey": "monkey-face",
    "mouse": "mouse-face",
    "cow": "cow-face",
    "unicorn": "unicorn",
    "raccoon": "raccoon",
    "hedgehog": "hedgehog",
    "elephant": "elephant",
    "whale": "spouting-whale",
}

# What fits on a screen. The library itself takes any target and deck.
LIMITS = {"target": (3, 100), "highest": (1, 30), "copies": (1, 12), "minutes": (1, 60)}


@dataclass(frozen=True, slots=True)
class Player:
    animal: str
    bot: str | None = None
    """The bot's level, or `None` for a person."""


@dataclass(frozen=True, slots=True)
class Stacks:
    """A deck of one's own: so many copies of each value from 1 up."""

    highest: int
    copies: int


@dataclass(frozen=True, slots=True)
class GoFishSetup:
    players: tuple[Player, ...]
    preset: str
    target: int | None = None
    deck: Stacks | None = None
    max_set: int | None = None
    auto_lay: bool = False
    kind: Literal["go-fish"] = "go-fish"

    def deal(self, rng: Random) -> gofish.Game:
        _check_players(self.players, tuple(gofish.BOTS))
        deck = None
        if self.target is not None:
            _within("target", self.target)
        if self.deck:
            deck = stacks(_within("highest", self.deck.highest), _within("copies", self.deck.copies))
        players = len(self.players)
        return gofish.deal(self.preset, players=players, target=self.target, deck=deck, max_set=self.max_set, seed=rng)


@dataclass(frozen=True, slots=True)
class TradingSetup:
    players: tuple[Player, ...]
    minutes: int
    hand: int = 4
    teams: int = 0
    pack: str = "food"
    words: tuple[Word, ...] | None = None
    """A deck's words, in place of the pack. The room keeps its own copy, so the deck can be changed or deleted."""
    copies: int = 8
    multipliers: tuple[Multiplier, ...] = ()
    kind: Literal["trading"] = "trading"

    @property
    def deck(self) -> tuple[Word, ...]:
        if self.words is not None:
            return self.words
        if self.pack not in PACKS:
            raise BadInput("pack", f"there is no pack {quoted(self.pack)}: choose from {', '.join(PACKS)}")
        return pack(self.pack)

    def for_room(self, rng: Random) -> Self:
        """Checked once, here: a later release must deal again from an old room's words, whatever it thinks of them."""
        if self.words is None:
            return self
        check_cards(self.words)
        return replace(self, words=draw(self.words, self.copies, WORDS_KEPT, rng))

    def deal(self, rng: Random) -> trading.Game:
        _check_players(self.players, tuple(trading.BOTS))
        if sum(player.bot is None for player in self.players) > 1:
            raise BadInput("one-trader", "one device holds one trader, because everyone trades at once")
        _within("minutes", self.minutes)
        if not 1 <= self.copies <= MOST_COPIES:
            raise BadInput("out-of-range", f"copies must be from 1 to {MOST_COPIES}, not {self.copies}")
        factors = {each.alike: each.factor for each in self.multipliers}
        if len(factors) < len(self.multipliers):
            raise BadInput("multiplier", "a size of group can have only one multiplier")
        deck = {each.word: each.copies or self.copies for each in draw(self.deck, self.copies, WORDS_DEALT_FROM, rng)}
        return trading.deal(deck, len(self.players), hand=self.hand, multipliers=factors, teams=self.teams, seed=rng)


Setup = GoFishSetup | TradingSetup


def _check_players(players: tuple[Player, ...], levels: tuple[str, ...]) -> None:
    for player in players:
        if player.animal not in ANIMALS:
            raise BadInput("animal", f"there is no animal {quoted(player.animal)}")
        if player.bot is not None and player.bot not in levels:
            raise BadInput("bot", f"there is no bot {quoted(player.bot)}: choose from {', '.join(levels)}")
    if len({player.animal for player in players}) < len(players):
        raise BadInput("animal", "each player needs an animal of their own")
    if all(player.bot for player in players):
        raise BadInput("no-person", "at least one player must be a person")


def _within(name: str, value: int) -> int:
    least, most = LIMITS[name]
    if not least <= value <= most:
        raise BadInput("out-of-range", f"{name} must be from {least} to {most}, not {value}")
    return value
