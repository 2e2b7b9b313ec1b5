"""The words that children asked for in one game, and whom they met and swapped with, read from its journal.

These are steps of the evidence, so a change here is one of format.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from swapfish import trading
from swapfish.core.shapes import read
from swapfish.games.trading.facts import Arrived
from swapfish.games.trading.table import TALK
from swapfish.progress.played import TableEntry
from swapfish.records import trading as spelling
from swapfish.rooms.facts import Moved


class Asked(NamedTuple):
    position: int
    after: int
    animal: str
    kind: Literal["asked"]
    word: str


class Together(NamedTuple):
    position: int
    after: int
    animal: str
    kind: Literal["greeted", "was-greeted", "swapped"]
    partner: str | None
    """A classmate's animal, or `None` for a bot."""


SHAPES = {"asked": Asked, "greeted": Together, "was-greeted": Together, "swapped": Together}


def dealings(game: trading.Game, entries: Iterable[TableEntry]) -> Iterator[Asked | Together]:
    # A swap belongs to whoever last spoke for each seat, even if the seat has changed hands since.
    speakers: dict[int, str | None] = {}
    for position, after, fact, by, children in entries:
        if not isinstance(fact, Moved | Arrived):
            continue
        if "talk" in fact.move:
            move = read(TALK[fact.move["talk"]], fact.move, "move")
            speakers[move.seat] = children.get(move.seat) if by == "person" else None
        else:
            move = spelling.read_move(fact.move, len(game.hands), "move")
        game, events = game.play(move)
        if isinstance(move, trading.Want) and (animal := speakers[move.seat]):
            yield Asked(position, after, animal, "asked", move.word)
        for event in events:
            if isinstance(event, trading.Met):
                speakers[event.partner] = children.get(event.partner)
            if isinstance(event, trading.Met | trading.Swapped):
                first, second = speakers.get(event.seat), speakers.get(event.partner)
                met = isinstance(event, trading.Met)
                if first:
                    yield Together(position, after, first, "greeted" if met else "swapped", second)
                if second:
                    yield Together(position, after, second, "was-greeted" if met else "swapped", first)
