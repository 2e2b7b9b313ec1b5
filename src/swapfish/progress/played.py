"""The games in a stretch of a journal, each with its own entries and with who was playing at each of them."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from swapfish.core.shapes import Json
from swapfish.progress.evidence import HOME, SEATED, Evidence, Step, compact
from swapfish.progress.learning import Learning
from swapfish.progress.tallies import SumsTally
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
from swapfish.rooms.facts import Dealt, Finished, Maker, TableFact
from swapfish.rooms.journal import Entry, Opened, read_entries
from swapfish.rooms.player import Player


@dataclass(frozen=True, slots=True)
class Cursor:
    """How far a journal has been read, and what is needed to go on from there."""

    length: int = 0
    start: int = 0
    """The deal of the earliest unfinished game, or else `length`. The rest is as things stood there."""
    lesson: int = 0
    """Where the lesson began."""
    kind: str = ""
    group: str | None = None


class TableEntry(NamedTuple):
    position: int
    after: int
    fact: TableFact
    by: Maker
    children: Mapping[int, str]
    """The animal in each seat that a child was playing, with no bot standing in."""


@dataclass
class Played:
    dealt: Cursor
    at: int
    record: Json
    """The deal, with no moves."""
    sentence: str
    entries: list[TableEntry] = field(default_factory=list)
    seated: list[Step] = field(default_factory=list)
    pupils: dict[int, int | None] = field(default_factory=dict)
    children: Mapping[int, str] = field(default_factory=dict)
    length: int = 1

    def seat(self, position: int, at: int, seat: int, pupil: int | None, player: Player) -> None:
        self.length = position - self.dealt.start + 1
        if pupil is not None and pupil != self.pupils.get(seat):
            self.seated.append(Step(self.length - 1, at - self.at, player.animal, SEATED))
        self.pupils[seat] = pupil
        others = {each: animal for each, animal in self.children.items() if each != seat}
        self.children = others if pupil is None or player.bot else others | {seat: player.animal}

    def add(self, position: int, entry: Entry, fact: TableFact) -> None:
        self.length = position - self.dealt.start + 1
        self.entries.append(TableEntry(self.length - 1, entry.at - self.at, fact, entry.by, self.children))


class ReportedGame(GameType[Setup]):
    """What evidence and reports need of a game."""

    step_shapes: Mapping[str, Any] = {}
    """By kind, the named tuple that each of its own steps is."""

    def began(self, played: Played) -> bool:
        return True

    def about(self, played: Played) -> dict[str, Json]:
        """What its steps cannot be understood without."""
        return {}

    def steps(self, played: Played) -> Iterable[Sequence[Json]]:
        return ()

    def learning(self, evidence: Evidence, animal: str, steps: Sequence[Sequence[Json]]) -> Learning:
        """The rounds, words and meetings in one child's steps of one game."""
        return Learning(animal)

    def sums(self, evidence: Evidence, steps: Sequence[Sequence[Json]]) -> SumsTally | None:
        """The arithmetic in them."""
        return None


Games = Catalog[ReportedGame[Any]]


@dataclass
class Lesson:
    """What one class played in a room, up to the teacher's reset for the next."""

    id: str
    names: dict[str, str] = field(default_factory=dict)
    """By animal, as given in the room. They are kept no longer than it is."""


class Reading:
    """Reads on from a cursor. `opening` is a journal's first two entries, and `stored` its entries from `start` on."""

    def __init__(
        self, games: Games, code: str, opening: Sequence[Json], cursor: Cursor, stored: Sequence[Json]
    ) -> None:
        first = read_entries(games, opening[:1])[0]
        if not isinstance(first.fact, Opened):
            raise TypeError("the journal does not begin with a room")
        self._games, self._opened_at, self._setup, self._known = games, first.at, first.fact.setup, cursor.length
        # A game on one device may be imported under another code. A class's room stays where it is.
        self._room = code if isinstance(self._setup, ClassSetup) else opening[1]["fact"]["record"]
        self._place = cursor
        self._played: list[Played] = []
        self._tables: dict[int, Played] = {}
        self.lessons: dict[int, Lesson] = {}
        for position, entry in enumerate(read_entries(games, stored), cursor.start):
            self._read(position, entry)
        end = cursor.start + len(stored)
        unfinished = (played.dealt for played in self._tables.values())
        earliest = min(unfinished, key=lambda dealt: dealt.start, default=replace(self._place, start=end))
        self.cursor = replace(earliest, length=end)

    def evidence(self) -> Iterator[Evidence]:
        """Of each game that has begun, and has gone on since the cursor."""
        for played in self._played:
            dealt, game = played.dealt, self._games[played.dealt.kind]
            if dealt.start + played.length <= self._known or not game.began(played):
                continue
            steps = sorted((*played.seated, *game.steps(played)), key=lambda step: step[0])
            lesson = self._lesson(dealt.lesson).id
            yield Evidence(
                id=digest(lesson, dealt.start, played.at, played.record),
                kind=dealt.kind,
                opened_at=self._opened_at,
                lesson=lesson,
                position=dealt.start,
                at=played.at,
                in_class=isinstance(self._setup, ClassSetup),
                dealt_for=dealt.group,
                group=dealt.group,
                length=played.length,
                about=game.about(played),
                steps_json=compact(steps),
            )

    def _read(self, position: int, entry: Entry) -> None:
        match entry.fact:
            case AtTable(table, fact):
                self._at_table(table, position, entry, fact)
            case Opened(setup=ClassSetup() as setup) | Configured(setup=setup):
                self._place = replace(self._place, kind=setup.game.kind, group=setup.game.group)
            case Cleared(setup=setup):
                self._place = Cursor(lesson=position, kind=setup.game.kind, group=setup.game.group)
                self._tables.clear()
            case Dealt(seats=seats) as deal if not isinstance(self._setup, ClassSetup):
                self._place = Cursor(kind=self._setup.kind, group=self._setup.group or HOME)
                players = [self._setup.players[number] for number in seats]
                people = [None if player.bot else seat for seat, player in enumerate(players)]
                self._deal(0, position, entry.at, deal, zip(people, players, strict=True))
            case TableDealt(table=table, pupils=pupils, players=seated, deal=deal) if table != DEMONSTRATION:
                self._deal(table, position, entry.at, deal, zip(pupils, seated, strict=True))
            case SeatTaken(table=table, seat=seat, pupil=number, player=player) if table in self._tables:
                self._tables[table].seat(position, entry.at, seat, number, player)
            case Enrolled(pupil=pupil):
                self._lesson(self._place.lesson).names[pupil.player.animal] = pupil.shown.name
                for played in self._tables.values():
                    for seat in [seat for seat, number in played.pupils.items() if number == pupil.number]:
                        played.seat(position, entry.at, seat, pupil.number, pupil.player)
            case fact if isinstance(fact, TableFact):
                self._at_table(0, position, entry, fact)

    def _deal(
        self, table: int, position: int, at: int, deal: Dealt, seats: Iterable[tuple[int | None, Player]]
    ) -> None:
        played = self._tables[table] = Played(replace(self._place, start=position), at, deal.record, deal.sentence)
        self._played.append(played)
        self._lesson(played.dealt.lesson)
        for seat, (pupil, player) in enumerate(seats):
            played.seat(position, at, seat, pupil, player)

    def _at_table(self, table: int, position: int, entry: Entry, fact: TableFact) -> None:
        # Any other table is the demonstration, or has a game that was read to its end before.
        if played := self._tables.get(table):
            played.add(position, entry, fact)
            if isinstance(fact, Finished):
                del self._tables[table]

    def _lesson(self, start: int) -> Lesson:
        if start not in self.lessons:
            self.lessons[start] = Lesson(digest(self._room, self._opened_at, start))
        return self.lessons[start]


def digest(*values: Json) -> str:
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:20]
