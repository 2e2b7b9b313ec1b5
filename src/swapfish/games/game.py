"""All that a game brings: its rooms and classes, its reports, and its lessons."""

from typing import Any, TypeVar

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, Variants
from swapfish.lessons.lesson import GameBox, GameSettings
from swapfish.lessons.rules import AnyLessonRules, LessonPlan, RoundCards
from swapfish.progress.played import ReportedGame
from swapfish.records import Record
from swapfish.rooms.catalog import Catalog, Setup

Position = TypeVar("Position")


class Game(ReportedGame[Setup]):
    lessons: AnyLessonRules | None = None


class Games(Catalog[Game[Any]]):
    """A catalog that also reads and finds each game's part of a lesson."""

    def __init__(self, *games: Game[Any]) -> None:
        super().__init__(*games)
        taught = [game.lessons for game in games if game.lessons]
        parts = {
            GameSettings: tuple(type(rules.usual.game) for rules in taught),
            GameBox: tuple(rules.box for rules in taught),
            LessonPlan: tuple(rules.plan_type for rules in taught),
            RoundCards: tuple(cards for rules in taught for cards in rules.round_cards),
        }
        self.variants = Variants({**self.variants.by_base, **parts})

    def lessons(self, kind: str) -> AnyLessonRules:
        if (rules := self[kind].lessons) is None:
            raise BadInput(Reason.MALFORMED, fault=f"there are no lessons for {kind}")
        return rules


def deal_in(record: Json, position: type[Position]) -> Position:
    """The deal that a record of one of the library's games begins with."""
    deal = Record.from_json(record).deal
    if not isinstance(deal, position):
        raise BadInput(Reason.MALFORMED, fault="the deal is not of the room's game")
    return deal
