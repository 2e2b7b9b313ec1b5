"""The game record: the dealt cards, the full rules and the moves."""

from swapfish.records.files import read, write
from swapfish.records.record import Record, Replay

__all__ = ["Record", "Replay", "read", "write"]
