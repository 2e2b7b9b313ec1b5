"""The Trading Game: swap picture cards by speaking. Rare cards and matching hands score."""

from swapfish.trading.bots import BOTS, Bot
from swapfish.trading.dealing import deal, late_hand, mend_hand
from swapfish.trading.dialogue import Conversation, Line
from swapfish.trading.engine import Game
from swapfish.trading.moves import (
    Answer,
    Confirm,
    Event,
    Join,
    Joined,
    Leave,
    Meet,
    Met,
    Move,
    Parted,
    Swap,
    Swapped,
    Want,
)
from swapfish.trading.rules import Rules
from swapfish.trading.scoring import Tally, TeamResult, tally
from swapfish.trading.view import View

__all__ = [
    "BOTS",
    "Answer",
    "Bot",
    "Confirm",
    "Conversation",
    "Event",
    "Game",
    "Join",
    "Joined",
    "Leave",
    "Line",
    "Meet",
    "Met",
    "Move",
    "Parted",
    "Rules",
    "Swap",
    "Swapped",
    "Tally",
    "TeamResult",
    "View",
    "Want",
    "deal",
    "late_hand",
    "mend_hand",
    "tally",
]
