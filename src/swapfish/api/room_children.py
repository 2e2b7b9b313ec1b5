"""Joins rooms to the children who play in them. A room is told what is remembered for each, but never a name."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from swapfish.core.errors import BadInput, Problem, SwapfishError
from swapfish.core.shapes import plain
from swapfish.games.gofish.commands import ChangeHelp
from swapfish.games.gofish.path import shared
from swapfish.progress.evidence import HOME
from swapfish.rooms.classroom.commands import Configure, Deal, Enter, FormTables, Gather, NextClass, SetHelp
from swapfish.rooms.classroom.facts import Familiar, Recalled
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.commands import Command, PlayAgain, Request
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import Viewer
from swapfish.saved.children import change_child, children_of
from swapfish.saved.groups import find_group
from swapfish.store.sqlite import SqliteStore

Act = Callable[[AnyRoom, Request, Viewer], Problem | None]

logger = logging.getLogger("swapfish")


class RoomChildren:
    """A room whose saved class has been deleted, or cannot be read, plays on by itself."""

    def __init__(self, store: SqliteStore, now: Callable[[], int], act: Act) -> None:
        self._store, self._now, self._act = store, now, act

    def act(self, room: AnyRoom, request: Request, viewer: Viewer) -> Problem | None:
        """`Room.act`. No move reads the saved class."""
        command = request.command
        if not isinstance(command, _CONCERNS_CHILDREN) or room.has_answered(request):
            return self._act(room, request, viewer)
        if isinstance(room, Classroom):
            self.recall(room)
            if isinstance(command, Gather):
                request = replace(request, command=self._at_their_level(room, command.animals))
        refusal = self._act(room, request, viewer)
        if refusal is None and isinstance(command, SetHelp | ChangeHelp):
            self._keep_help(room, command)
        if isinstance(room, Classroom) and isinstance(command, Configure | NextClass | SetHelp):
            self.recall(room)
        return refusal

    def recall(self, room: Classroom) -> None:
        with suppress(BadInput):
            group = find_group(self._store, room.owner, room.state.setup.game.group)
            members = group.members if group else ()
            shown = [each for each in members if not each.hidden]
            recalled = Recalled(
                tuple(Familiar(each.animal, each.help, each.level, each.table) for each in shown),
                hidden=tuple(each.animal for each in members if each.hidden),
                roster=any(each.label for each in shown) and not room.state.setup.family,
                gone=group is None and room.state.setup.center,
            )
            room.recall(recalled, self._now())

    def _at_their_level(self, room: Classroom, animals: tuple[str, ...]) -> Gather:
        group, gather = room.state.setup.game.group, Gather(animals)
        if animals and group and room.state.setup.center:
            with suppress(BadInput):
                children = children_of(self._store, room.owner, group, self._now(), read_rooms=False)
                if here := [child for child in children if child.member.animal in animals]:
                    level = shared([child.next for child in here]).level
                    return Gather(animals, level, taught=any(child.games == 0 for child in here))
        return gather

    def _keep_help(self, room: AnyRoom, command: Command) -> None:
        if isinstance(room, Classroom) and isinstance(command, SetHelp):
            group, player = room.state.setup.game.group, room.state.roster.pupil(command.pupil).player
        elif not isinstance(room, Classroom) and isinstance(command, ChangeHelp):
            group, player = room.state.setup.group or HOME, room.state.table.seats[command.seat]
        else:
            return
        try:
            if group and find_group(self._store, room.owner, group):
                change_child(self._store, room.owner, group, player.animal, {"help": plain(player.help)}, self._now())
        except SwapfishError as error:  # the game has the help all the same
            logger.error("A child's help could not be remembered: %s", error)


_CONCERNS_CHILDREN = Enter | Gather | Deal | PlayAgain | FormTables | Configure | NextClass | SetHelp | ChangeHelp
