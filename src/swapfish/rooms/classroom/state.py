"""What a class's journal adds up to."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from swapfish.core.changes import changed
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.classroom.facts import (
    DEMONSTRATION,
    Arranged,
    AtTable,
    Cleared,
    Configured,
    Directed,
    Enrolled,
    Invited,
    Left,
    SeatTaken,
    Staff,
    Staffed,
    TableDealt,
)
from swapfish.rooms.classroom.roster import Place, Pupil, Roster
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.clock import Pace
from swapfish.rooms.draft import Draft
from swapfish.rooms.facts import Finished, Moved
from swapfish.rooms.journal import Fact, Paced
from swapfish.rooms.table import AnyTable, TeamTotal

if TYPE_CHECKING:
    from swapfish.rooms.classroom.rules import ClassRules

Ways = Counter[tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Sitting:
    """One game at one table."""

    number: int
    """Counts the class's games, from 1."""
    pupils: tuple[int | None, ...]
    table: AnyTable


@dataclass(frozen=True, slots=True)
class Round:
    scores: dict[int, int]
    """By pupil."""
    teams: tuple[TeamTotal, ...]


@dataclass(frozen=True)
class ClassState:
    catalog: AnyCatalog
    setup: ClassSetup
    staff: tuple[Staff, ...]
    invited: Invited | None = None
    roster: Roster = field(default_factory=Roster)
    settled: bool = False
    sittings: dict[int, Sitting] = field(default_factory=dict)
    games: int = 0
    rounds: tuple[Round, ...] = ()
    last_deal: Sitting | None = None
    """Kept while the class plays with the same cards."""
    earlier_ways: Ways = field(default_factory=Ways)
    switches: Directed = field(default_factory=Directed)
    pace: Pace = "normal"

    @property
    def rules(self) -> "ClassRules[Any]":
        return self.catalog[self.setup.game.kind].class_rules

    @property
    def ways(self) -> Ways:
        """The sets that pupils have laid in this lesson, each with its greatest term first."""
        return sum(map(_ways_at, self.sittings.values()), self.earlier_ways)

    def apply(self, fact: Fact, clock: int) -> Self:
        match fact:
            case AtTable(table, Finished(scores)):
                return self._counting(self.sittings[table], scores)
            case AtTable(table, happened):
                old = self.sittings[table]
                return self._sitting(table, Sitting(old.number, old.pupils, old.table.apply(happened, clock)))
            case TableDealt():
                return self._dealt(fact, clock)
            case SeatTaken():
                return self._seat_taken(fact, clock)
            case Enrolled(pupil):
                return self._enrolled(pupil, clock)
            case Left(number):
                pupils = {each: pupil for each, pupil in self.roster.pupils.items() if each != number}
                return replace(self, roster=replace(self.roster, pupils=pupils))
            case Arranged(plan, settled):
                return replace(self, roster=replace(self.roster, plan=plan), settled=settled)
            case Directed():
                return replace(self, switches=fact)
            case Configured(setup):
                return self._configured(setup)
            case Invited():
                return replace(self, invited=fact)
            case Staffed(staff):
                return replace(self, staff=staff, invited=None)
            case Cleared(setup, staff):
                return type(self)(self.catalog, setup, staff)
            case Paced(pace):
                return replace(self, pace=pace)
        raise BadInput(Reason.MALFORMED, fault=f'"{fact.kind}" is not a fact of a class')

    def sequel(self, fact: Fact) -> Fact | None:
        if isinstance(fact, AtTable) and isinstance(fact.fact, Moved):
            table = self.sittings[fact.table].table
            if table.over:
                return AtTable(fact.table, Finished(table.game.outcome.scores))
        return None

    def _sitting(self, table: int, sitting: Sitting) -> Self:
        return changed(self, sittings={**self.sittings, table: sitting})

    def _dealt(self, fact: TableDealt, clock: int) -> Self:
        setup = replace(fact.rules or self.setup.game, players=fact.players)
        sitting = Sitting(self.games + 1, fact.pupils, self.catalog.table(setup, fact.deal, clock))
        places = {number: place for number, place in self.roster.places.items() if place.table != fact.table}
        places |= {number: Place(fact.table, seat) for seat, number in enumerate(fact.pupils) if number is not None}
        ways = self.earlier_ways + _ways_at(self.sittings.get(fact.table))
        state = self._sitting(fact.table, sitting)
        roster = replace(self.roster, places=places)
        return replace(state, games=sitting.number, last_deal=sitting, roster=roster, earlier_ways=ways)

    def _seat_taken(self, fact: SeatTaken, clock: int) -> Self:
        old, place = self.sittings[fact.table], Place(fact.table, fact.seat)
        pupils = (*old.pupils[: fact.seat], fact.pupil, *old.pupils[fact.seat + 1 :])
        places = {number: other for number, other in self.roster.places.items() if other != place}
        if fact.pupil is not None:
            places[fact.pupil] = place
        state = self._sitting(fact.table, Sitting(old.number, pupils, old.table.seated(fact.seat, fact.player, clock)))
        return replace(state, roster=replace(self.roster, places=places))

    def _enrolled(self, pupil: Pupil, clock: int) -> Self:
        roster = self.roster
        pupils, following = {**roster.pupils, pupil.number: pupil}, max(roster.next_number, pupil.number + 1)
        state = replace(self, roster=replace(roster, pupils=pupils, next_number=following))
        if place := roster.places.get(pupil.number):
            old = self.sittings[place.table]
            return state._sitting(place.table, replace(old, table=old.table.seated(place.seat, pupil.shown, clock)))
        return state

    def _counting(self, sitting: Sitting, scores: tuple[int, ...]) -> Self:
        if (teams := sitting.table.team_totals) is None:
            return self
        by_pupil = {pupil: score for pupil, score in zip(sitting.pupils, scores, strict=True) if pupil is not None}
        return replace(self, rounds=(*self.rounds, Round(by_pupil, teams)))

    def _configured(self, setup: ClassSetup) -> Self:
        """The last games are put away, since they may be of another kind."""
        old, new = self.setup.game, setup.game
        same_teams = (old.kind, old.team_count) == (new.kind, new.team_count)
        rounds, roster = self.rounds if same_teams else (), replace(self.roster, places={})
        state = replace(self, setup=setup, sittings={}, roster=roster, rounds=rounds, earlier_ways=self.ways)
        return state if (old.kind, old.cards) == (new.kind, new.cards) else replace(state, last_deal=None)

    def game_at(self, table: int) -> AnyTable | None:
        """The game under way there."""
        sitting = self.sittings.get(table)
        return None if sitting is None or sitting.table.over else sitting.table

    @property
    def tables_in_play(self) -> list[int]:
        return [table for table in self.sittings if table != DEMONSTRATION and self.game_at(table)]


ClassDraft = Draft[ClassState]


def _ways_at(sitting: Sitting | None) -> Ways:
    if sitting is None:
        return Ways()
    seats = (seat for seat, pupil in enumerate(sitting.pupils) if pupil is not None)
    return Ways(tuple(sorted(terms, reverse=True)) for seat in seats for terms in sitting.table.sums_made(seat))
