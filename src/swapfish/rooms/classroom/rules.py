"""How a class plays one game. By default it plays together at one table, with a device for each pupil."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Generic, TypeVar, cast

from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.classroom.commands import SetTable
from swapfish.rooms.classroom.facts import SHARED, Arranged, AtTable, Enrolled
from swapfish.rooms.classroom.roster import Place, Pupil, no_such_table
from swapfish.rooms.classroom.setup import LIMITS, ClassSetup
from swapfish.rooms.classroom.state import ClassDraft, ClassState
from swapfish.rooms.classroom.views import PupilRow, TableRow
from swapfish.rooms.limits import within

Setup = TypeVar("Setup", bound=GameSetup)


class ClassRules(ABC, Generic[Setup]):
    stand_in: str
    """The bot that plays a pupil's seat for them."""
    most_on_a_device = 1
    shared_table: int | None = SHARED
    """`None` for a game at several tables, where pupils deal again for themselves."""

    @abstractmethod
    def tried(self, game: Setup, setup: ClassSetup, rng: Random) -> Setup:
        """Tries a deal, so that rules that cannot work are refused before the class is waiting."""

    @abstractmethod
    def deal(self, draft: ClassDraft) -> None:
        """To everyone who is present."""

    def checked(self, setup: ClassSetup, rng: Random) -> ClassSetup:
        """As it is to be stored."""
        within(Reason.SETTING_TABLE_SIZE, setup.table_size, LIMITS["table"])
        within(Reason.SETTING_TRADERS, setup.traders, LIMITS["traders"])
        animals = checked_animals(setup.animals)
        within(Reason.SETTING_TEAM_COUNT, setup.game.team_count, LIMITS["teams"])
        game = self.tried(cast(Setup, replace(setup.game, players=())), setup, rng)
        return replace(setup, game=game, animals=animals)

    def game_of(self, state: ClassState) -> Setup:
        return cast(Setup, state.setup.game)

    # Coming and going

    def full(self, state: ClassState) -> bool:
        """Whether the game under way has no seat for one more."""
        return False

    def seat(self, draft: ClassDraft, pupil: Pupil) -> None:
        """Find a place for someone who has just come, or come back. Otherwise they wait for the next deal."""

    def seat_beside(self, draft: ClassDraft, pupil: Pupil, other: Pupil) -> None:
        """The pupil has taken up their seat on the other's device."""

    def unseat(self, draft: ClassDraft, number: int) -> None:
        """Leave a pupil out of the games to come."""

    def regrouped(self, draft: ClassDraft) -> None:
        """The saved groups of some who are here have changed."""

    def deal_party(self, draft: ClassDraft, pupils: tuple[int, ...], level: str | None, *, taught: bool) -> None:
        """At a center, to those on one device, at a table of their own."""
        raise _no_tables()

    # The teacher's commands

    def configured(self, draft: ClassDraft, old: ClassSetup) -> None:
        """The class has just been set to play this game."""
        draft.add(Arranged((), settled=False), "automatic")

    def move(self, draft: ClassDraft, pupil: Pupil, to: int) -> None:
        if not 0 <= to < draft.state.setup.game.team_count:
            raise Refused(Reason.NO_SUCH_TEAM, team=to)
        draft.add(Enrolled(replace(pupil, team=to)))

    def start(self, draft: ClassDraft) -> None:
        raise not_dealt()

    def add_time(self, draft: ClassDraft, seconds: int) -> None:
        raise not_dealt()

    def deal_table(self, draft: ClassDraft, table: int) -> None:
        raise no_such_table(table)

    def set_table(self, draft: ClassDraft, wish: SetTable) -> None:
        raise no_such_table(wish.table)

    def form_new_tables(self, draft: ClassDraft) -> None:
        raise _no_tables()

    def deal_demonstration(self, draft: ClassDraft) -> None:
        raise _no_tables()

    # What is shown

    def audience(self, state: ClassState, happened: AtTable) -> Iterable[str] | None:
        """The pupils' devices whose screens the fact just applied may have changed, or `None` for all."""
        return None

    def table_rows(self, state: ClassState, pupils: Mapping[int, PupilRow], clock: int) -> tuple[TableRow, ...]:
        return ()

    def activity(self, state: ClassState, place: Place) -> tuple[bool, int]:
        """Whether the pupil there is talking, and how many swaps they have made. A stand-in's do not count."""
        return False, 0


def checked_animals(animals: tuple[str, ...]) -> tuple[str, ...]:
    if unknown := [animal for animal in animals if animal not in ANIMALS]:
        raise BadInput(Code.ANIMAL, f"there is no animal {quoted(unknown[0])}")
    return tuple(dict.fromkeys(animals))


def not_dealt() -> Refused:
    return Refused(Reason.NOT_DEALT)


def _no_tables() -> Refused:
    return Refused(Code.OTHER_GAME, "this class is not playing Go Fish")
