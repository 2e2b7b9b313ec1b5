"""All that a game brings: its rooms and classes, its reports, and its lesson on paper."""

from typing import TypeVar

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.lessons.rules import PaperRules
from swapfish.progress.played import ReportedGame
from swapfish.records import Record
from swapfish.rooms.catalog import Setup

Position = TypeVar("Position")


class Game(ReportedGame[Setup]):
    paper: PaperRules[Setup] | None = None


def deal_in(record: Json, position: type[Position]) -> Position:
    """The deal that a record of one of the library's games begins with."""
    deal = Record.from_json(record).deal
    if not isinstance(deal, position):
        raise BadInput(Reason.MALFORMED, fault="the deal is not of the room's game")
    return deal
