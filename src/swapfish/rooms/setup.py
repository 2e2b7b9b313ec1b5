"""What is chosen before a room opens: who plays, and by which rules."""

from swapfish.rooms.market.setup import TradingSetup
from swapfish.rooms.pond.setup import GoFishSetup

Setup = GoFishSetup | TradingSetup
