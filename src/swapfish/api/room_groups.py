"""The saved classes that a room can count toward. They are its owner's, whichever device leads it."""

from dataclasses import dataclass
from typing import cast

from swapfish.api import children, progress
from swapfish.api.call import Call
from swapfish.api.context import Context
from swapfish.api.request import Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.progress.pond import Pond
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.room import Role
from swapfish.saved.groups import find_group


@dataclass(frozen=True, slots=True)
class GroupWanted:
    id: str | None = None
    """The one whose animals are wanted."""
    name: str | None = None
    """Makes it, if there is none with this id."""


@dataclass(frozen=True, slots=True)
class GroupName:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class RoomGroups:
    """A device that was let in by a link learns no more of the owner's other classes than this."""

    groups: tuple[GroupName, ...]
    animals: tuple[str, ...]
    names: dict[str, str]
    """By animal, of the class that is in the room. Only a console is given them, and never through the room."""


@dataclass(frozen=True, slots=True)
class RoomPonds:
    ponds: dict[str, Pond]
    """By animal."""


async def choices(context: Context, request: Request) -> Json:
    room = await _recalled(context, request, "teacher")
    wanted = await context.read(request, GroupWanted, "request")
    names = {each["id"]: each["name"] for each in await Call(progress.groups).run(context, {}, room.owner)}
    animals = ()
    if wanted.id in names:
        animals = tuple(await Call(progress.group_animals, slow=True).run(context, {"id": wanted.id}, room.owner))
    elif wanted.id is not None and wanted.name is not None:
        made = await Call(progress.keep_group).run(context, {"id": wanted.id, "name": wanted.name}, room.owner)
        names[wanted.id] = made["name"]
    elif wanted.id is not None:
        raise BadInput(Reason.NO_GROUP)
    group = (
        find_group(context.store, room.owner, playing) if (playing := room.state.setup.game.group) in names else None
    )
    labels = {each.animal: each.label for each in (group.members if group else ()) if each.label and not each.hidden}
    groups = tuple(GroupName(*each) for each in names.items())
    return {"refusal": None, "result": RoomGroups(groups, animals, labels)}


async def ponds(context: Context, request: Request) -> Json:
    """Those of the pupils on this device, or at a center of all who might come to it."""
    room = await _recalled(context, request, "pupil")
    setup, found = room.state.setup, {}
    if setup.center or setup.game.group:
        animals = None if setup.center else [each.player.animal for each in room.state.roster.on(request.owner)]
        asked = {"group": setup.game.group, "animals": animals}
        found = await Call(children.ponds, slow=True, reads_games=True).run(context, asked, room.owner)
    return {"refusal": None, "result": RoomPonds(found)}


async def _recalled(context: Context, request: Request, role: Role) -> Classroom:
    """The room, once it has been told of any change to its saved class."""
    context.gate.count_request(request.owner)
    admitted, viewer = await context.gate.admit(request.parts["code"], request.owner, role, request.address)
    room = cast(Classroom, admitted)
    with context.host.changing(room):
        context.host.children.recall(room)
    await context.host.saved_update(room, viewer)
    return room
