"""The saved classes that a room can count toward. They are its owner's, whichever device leads it."""

from dataclasses import dataclass

from swapfish.api import progress
from swapfish.api.call import Call
from swapfish.api.context import Context
from swapfish.api.request import Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json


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


async def choices(context: Context, request: Request) -> Json:
    context.gate.count_request(request.owner)
    room, _ = await context.gate.admit(request.parts["code"], request.owner, "teacher", request.address)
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
    return {"refusal": None, "result": RoomGroups(tuple(GroupName(*each) for each in names.items()), animals)}
