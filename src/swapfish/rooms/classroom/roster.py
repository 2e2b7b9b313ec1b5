"""Who is in the class, on which device, and where they sit. The journal holds `Pupil` and `Seating`."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.rooms.bases import TableSetup
from swapfish.rooms.player import Player


@dataclass(frozen=True, slots=True)
class Pupil:
    number: int
    player: Player
    """Its `bot` stands in for the pupil."""
    device: str | None
    """`None` while the seat waits to be taken up on another device."""
    team: int | None = None
    removed: bool = False

    @property
    def shown(self) -> Player:
        """A pupil may have been removed for their name."""
        return replace(self.player, name="") if self.removed else self.player


@dataclass(frozen=True, slots=True)
class Seating:
    """Who is dealt in at a table's next game."""

    table: int
    pupils: tuple[int, ...]
    bots: int = 0
    rules: TableSetup | None = None
    """In place of the class's."""

    @property
    def size(self) -> int:
        return len(self.pupils) + self.bots


class Place(NamedTuple):
    table: int
    seat: int


@dataclass(frozen=True)
class Roster:
    """It changes seldom, so what is worked out from it is kept."""

    pupils: dict[int, Pupil] = field(default_factory=dict)
    plan: tuple[Seating, ...] = ()
    places: dict[int, Place] = field(default_factory=dict)
    """Each pupil's seat in the games that are dealt."""
    next_number: int = 1

    @cached_property
    def present(self) -> tuple[Pupil, ...]:
        return tuple(pupil for pupil in self.pupils.values() if not pupil.removed)

    @cached_property
    def seating_of(self) -> dict[int, Seating]:
        return {number: seating for seating in self.plan for number in seating.pupils}

    @cached_property
    def devices_at(self) -> dict[int, set[str]]:
        """By table: the devices that play there, or wait to."""
        devices: dict[int, set[str]] = {}
        for pupil in self.present:
            if pupil.device and (table := self.table_of(pupil.number)) is not None:
                devices.setdefault(table, set()).add(pupil.device)
        return devices

    @cached_property
    def attended(self) -> frozenset[int]:
        """The tables with a seat whose pupil has not been removed."""
        return frozenset(self.places[pupil.number].table for pupil in self.present if pupil.number in self.places)

    def on(self, device: str) -> tuple[Pupil, ...]:
        return tuple(pupil for pupil in self.present if pupil.device == device)

    def party(self, pupil: Pupil) -> tuple[int, ...]:
        """Those who share a tablet, and so a table."""
        return tuple(each.number for each in self.on(pupil.device)) if pupil.device else (pupil.number,)

    def table_of(self, number: int) -> int | None:
        if place := self.places.get(number):
            return place.table
        return self.seating_of[number].table if number in self.seating_of else None

    def pupil(self, number: int) -> Pupil:
        if number not in self.pupils:
            raise Refused(Reason.NO_SUCH_PUPIL)
        return self.pupils[number]

    def seating(self, table: int) -> Seating:
        for seating in self.plan:
            if seating.table == table:
                return seating
        raise no_such_table(table)


def no_such_table(table: int) -> Refused:
    return Refused(Reason.NO_SUCH_TABLE, table=table)
