"""Addition Go Fish: ask each other for cards, and lay sets that add up to the target."""

from swapfish.gofish.bots import BOTS, Bot, play_out
from swapfish.gofish.dealing import deal
from swapfish.gofish.engine import Game
from swapfish.gofish.moves import Ask, Asked, Drew, Event, Laid, Lay, Move, Skip, Skipped
from swapfish.gofish.rules import PRESETS, Preset, Rules
from swapfish.gofish.sums import best_sets, find_set
from swapfish.gofish.view import View

__all__ = [
    "BOTS",
    "PRESETS",
    "Ask",
    "Asked",
    "Bot",
    "Drew",
    "Event",
    "Game",
    "Laid",
    "Lay",
    "Move",
    "Preset",
    "Rules",
    "Skip",
    "Skipped",
    "View",
    "best_sets",
    "deal",
    "find_set",
    "play_out",
]
