"""A slow bot's ask, as a job that another process can do."""

from dataclasses import dataclass
from random import Random

from swapfish import gofish
from swapfish.gofish.bots import move_of
from swapfish.records import gofish as spelling
from swapfish.rooms.facts import Moved
from swapfish.rooms.table import BotJob


@dataclass(frozen=True, slots=True)
class SlowAsk(BotJob):
    level: str
    history: tuple[gofish.Event, ...]
    seed: int

    def work(self) -> Moved:
        move = move_of(gofish.BOTS[self.level], self.game, self.seat, self.history, Random(self.seed))
        return Moved(spelling.write_move(move))
