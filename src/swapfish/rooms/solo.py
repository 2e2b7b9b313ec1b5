"""The room of one device, which holds every person's seat."""

from collections.abc import Iterator

from swapfish.core.errors import Refused
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json
from swapfish.rooms.commands import Command, PlayAgain, SetPace
from swapfish.rooms.draft import Draft
from swapfish.rooms.facts import TableFact
from swapfish.rooms.journal import Fact, Paced
from swapfish.rooms.room import NoRoom, Role, Room, Viewer
from swapfish.rooms.state import State, deal_next, view_of
from swapfish.rooms.table import AnyTable, TableCommand
from swapfish.rooms.views import HowFar, Update


class SoloRoom(Room[State]):
    @property
    def over(self) -> bool:
        return self.state.table.over

    def admit(self, device: str, role: Role) -> Viewer:
        if (device, role) != (self.owner, "player"):
            raise no_room()
        return Viewer(device, role)

    def update(self, viewer: Viewer | None = None) -> Update:
        state = self.state
        return Update(
            self.version, self.clock.played, view_of(state.table, state.games, state.pace, state.table.people)
        )

    def record(self) -> Json:
        """The finished game's record. It shows every card, so there is none while the game is on."""
        if not self.over:
            raise Refused(Reason.RECORD_KEPT_BACK)
        return self.state.table.record()

    def _tables(self) -> Iterator[tuple[int, AnyTable]]:
        yield 0, self.state.table

    def _table(self, number: int) -> AnyTable:
        return self.state.table

    def _at(self, number: int, fact: TableFact) -> Fact:
        return fact

    def _how_far(self, draft: Draft[State]) -> HowFar:
        return draft.state.how_far(draft.clock)

    def _obey(self, draft: Draft[State], command: Command, viewer: Viewer) -> None:
        state = self.state
        if isinstance(command, SetPace):
            draft.add(Paced(command.pace))
        elif isinstance(command, PlayAgain):
            if not self.over:
                raise Refused(Reason.NOT_OVER)
            draft.add(deal_next(state.catalog, state.setup, state.games, self._rng))
        elif isinstance(command, TableCommand):
            self._play(draft, 0, state.table, command, state.table.people)
        else:
            raise Refused(Code.OTHER_GAME, f'"{command.kind}" is only for a class')


def no_room() -> NoRoom:
    return NoRoom(Reason.NO_ROOM)
