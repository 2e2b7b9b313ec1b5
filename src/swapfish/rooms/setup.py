"""What is chosen before a room opens: who plays, and by which rules."""

from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.trading.setup import TradingSetup

Setup = GoFishSetup | TradingSetup
