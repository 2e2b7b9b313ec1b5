"""The games in a journal, each with its own entries and with who sat where, and what was learned in them."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from swapfish.core.shapes import Json
from swapfish.progress.learning import Learning, added_up
from swapfish.rooms.catalog import Catalog, GameType, Setup
from swapfish.rooms.classroom.facts import (
    DEMONSTRATION,
    AtTable,
    Cleared,
    Configured,
    Enrolled,
    SeatTaken,
    TableDealt,
)
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.facts import Dealt, TableFact
from swapfish.rooms.journal import Entry, Opened

HOME = "home"
"""The family that games on one device count toward."""


@dataclass
class Played:
    game: "ReportedGame[Any]"
    record: Json
    """The deal, with no moves."""
    at: int
    in_class: bool
    group: str | None
    sitters: list[tuple[int, int, str | None]]
    """When a seat was taken, the seat, and by which child's animal or by a bot."""
    entries: list[Entry] = field(default_factory=list)

    def child(self, seat: int, at: int) -> str | None:
        own = [(since, animal) for since, taken, animal in self.sitters if taken == seat]
        return next((animal for since, animal in reversed(own) if since <= at), own[0][1] if own else None)


class ReportedGame(GameType[Setup]):
    """What a report needs of a game."""

    @abstractmethod
    def learning(self, played: Played) -> Iterable[Learning]:
        """What the children did in a game that began, in parts that add up."""

    def began(self, played: Played) -> bool:
        return True


Games = Catalog[ReportedGame[Any]]


@dataclass
class Visit:
    """What one class played in a room, up to the teacher's reset for the next."""

    games: list[Played] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """By animal, where a name was given."""


def visits_in(games: Games, entries: Iterable[Entry]) -> list[Visit]:
    visits, tables = [Visit()], dict[int, Played]()
    for entry in entries:
        match entry.fact:
            case Opened(_, setup) | Configured(setup):
                pass
            case Cleared(setup):
                visits.append(Visit())
            case Enrolled(pupil):
                visits[-1].names[pupil.player.animal] = pupil.shown.name
            case Dealt(seats, record) if not isinstance(setup, ClassSetup):
                players = [setup.players[number] for number in seats]
                sitters = [(entry.at, seat, None if each.bot else each.animal) for seat, each in enumerate(players)]
                tables[0] = Played(games[setup.kind], record, entry.at, False, setup.group or HOME, sitters)
                visits[-1].games.append(tables[0])
            case TableDealt(table, pupils, seated, _, deal) if isinstance(setup, ClassSetup):
                sitters = [(entry.at, n, None if pupils[n] is None else each.animal) for n, each in enumerate(seated)]
                game = setup.game
                tables[table] = Played(games[game.kind], deal.record, entry.at, True, game.group, sitters)
                if table != DEMONSTRATION:
                    visits[-1].games.append(tables[table])
            case SeatTaken(table, seat, number, player):
                tables[table].sitters.append((entry.at, seat, None if number is None else player.animal))
            case AtTable(table, fact):
                tables[table].entries.append(replace(entry, fact=fact))
            case fact if isinstance(fact, TableFact):
                tables[0].entries.append(entry)
    return [visit for visit in visits if any(each.game.began(each) for each in visit.games)]


def learning_in(games: Iterable[Played]) -> tuple[Learning, ...]:
    return added_up(part for played in games if played.game.began(played) for part in played.game.learning(played))
