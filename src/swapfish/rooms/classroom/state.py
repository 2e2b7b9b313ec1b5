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
    Familiar,
    Invited,
    Left,
    Recalled,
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
from swapfish.rooms.table import AnyTable, DealtCards, TeamTotal

if TYPE_CHECKING:
    from swapfish.rooms.classroom.rules import ClassRules

Ways = Counter[tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Sitting:
    """One game at one table."""

    number: int
    """Counts the class's games, from 1."""
    pupils: tuple[int | None, ...]
    """Who holds each seat now. A finished table goes on showing those who played."""
    table: AnyTable
    left: tuple[tuple[int, int], ...] = ()
    """Each pupil who has left a seat, and that seat, the latest first."""


@dataclass(frozen=True, slots=True)
class Round:
    name: str
    """No other round of this room has it, whichever class played it."""
    scores: dict[int, int]
    """By pupil."""
    teams: tuple[TeamTotal, ...]
    cards: DealtCards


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
    recalled: Recalled = field(default_factory=Recalled)

    @property
    def class_animals(self) -> tuple[str, ...]:
        """Those of the saved class: its members, and whoever else had played when the room was set."""
        recalled = self.recalled
        animals = dict.fromkeys((*(child.animal for child in recalled.children), *self.setup.animals))
        return () if recalled.gone else tuple(animal for animal in animals if animal not in recalled.hidden)

    def familiar(self, animal: str) -> Familiar:
        return next((child for child in self.recalled.children if child.animal == animal), None) or Familiar(animal)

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
                return self._counting(self.sittings[table], scores, clock)
            case AtTable(table, happened):
                old = self.sittings[table]
                played = old.table.apply(happened, clock)
                return self._sitting(table, Sitting(old.number, old.pupils, played, old.left))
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
            case Configured(setup, keeps_games):
                return replace(self, setup=setup) if keeps_games else self._configured(setup)
            case Recalled():
                return replace(self, recalled=fact)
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
        table = replace(self.catalog.table(setup, fact.deal, clock), pupils=fact.pupils)
        sitting = Sitting(self.games + 1, fact.pupils, table)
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
        table, left = old.table, old.left
        if not table.over:
            table = replace(table.seated(fact.seat, fact.player, clock), pupils=pupils)
        if fact.seat < len(old.pupils) and (leaver := old.pupils[fact.seat]) is not None:
            left = ((leaver, fact.seat), *left)
        state = self._sitting(fact.table, Sitting(old.number, pupils, table, left))
        return replace(state, roster=replace(self.roster, places=places))

    def _enrolled(self, pupil: Pupil, clock: int) -> Self:
        roster = self.roster
        pupils, following = {**roster.pupils, pupil.number: pupil}, max(roster.next_number, pupil.number + 1)
        before, roster = roster.pupils.get(pupil.number), replace(roster, pupils=pupils, next_number=following)
        if before is None:
            return replace(self, roster=roster)
        party = roster.party(pupil) if pupil.device != before.device else ()
        sittings = {}
        for number, old in self.sittings.items():
            table = old.table.showing(pupil.number, pupil.shown, clock)
            if handed_over := tuple(seat for seat, each in enumerate(old.pupils) if each in party):
                table = table.covered(handed_over)
            sittings[number] = old if table is old.table else replace(old, table=table)
        return replace(self, roster=roster, sittings=sittings)

    def _counting(self, sitting: Sitting, scores: tuple[int, ...], clock: int) -> Self:
        if (teams := sitting.table.team_totals) is None:
            return self
        by_pupil = {pupil: score for pupil, score in zip(sitting.pupils, scores, strict=True) if pupil is not None}
        played = Round(f"{sitting.number}-{clock}", by_pupil, teams, sitting.table.dealt_cards)
        return replace(self, rounds=(*self.rounds, played))

    def _configured(self, setup: ClassSetup) -> Self:
        """Points and sums stay. So do the last results, unless they are of another game."""
        if setup.reference != self.setup.reference:
            roster = replace(self.roster, places={})
            return replace(
                self, setup=setup, roster=roster, sittings={}, rounds=(), last_deal=None, earlier_ways=Ways()
            )
        old, new = self.setup.game, setup.game
        kept = {
            table: sitting
            for table, sitting in self.sittings.items()
            if old.kind == new.kind and sitting.table.over and table != DEMONSTRATION
        }
        ways = sum((_ways_at(each) for table, each in self.sittings.items() if table not in kept), self.earlier_ways)
        places = {number: place for number, place in self.roster.places.items() if place.table in kept}
        state = replace(self, setup=setup, sittings=kept, roster=replace(self.roster, places=places), earlier_ways=ways)
        return state if (old.kind, old.cards) == (new.kind, new.cards) else replace(state, last_deal=None)

    def game_at(self, table: int) -> AnyTable | None:
        """The game under way there."""
        sitting = self.sittings.get(table)
        return None if sitting is None or sitting.table.over else sitting.table

    @property
    def tables_in_play(self) -> list[int]:
        return [table for table in self.sittings if table != DEMONSTRATION and self.game_at(table)]

    @property
    def under_way(self) -> bool:
        """A small table that waits for a removed pupil holds nothing up, since the console does not show it."""
        shown = {*self.roster.attended, self.rules.shared_table}
        return any(self.sittings[table].table.begun for table in self.tables_in_play if table in shown)

    def hand_of(self, pupil: int) -> Place | None:
        """The pupil's seat, if its game is under way."""
        place = self.roster.places.get(pupil)
        return place if place and self.game_at(place.table) else None

    def points_of(self, pupil: int) -> int:
        return sum(each.scores.get(pupil, 0) for each in self.rounds)


ClassDraft = Draft[ClassState]


def _ways_at(sitting: Sitting | None) -> Ways:
    return Ways(tuple(sorted(terms, reverse=True)) for terms in (sitting.table.pupils_sums if sitting else ()))
