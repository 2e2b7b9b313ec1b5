"""The children of the caller's family and saved classes."""

from dataclasses import dataclass

from swapfish.api.call import Caller
from swapfish.core.shapes import Json
from swapfish.progress.evidence import HOME
from swapfish.progress.groups import Member
from swapfish.progress.pond import Pond
from swapfish.progress.roster import newcomers
from swapfish.saved.children import Child, change_child, children_of, ponds_of


@dataclass(frozen=True, slots=True)
class WhoseChildren:
    group: str = HOME


@dataclass(frozen=True, slots=True)
class WhosePonds:
    group: str
    animals: tuple[str, ...] | None
    """`None` for everyone's."""


@dataclass(frozen=True, slots=True)
class ChildChange:
    group: str
    animal: str
    changes: dict[str, Json]
    """Fields of `Member`."""


@dataclass(frozen=True, slots=True)
class PastedRoster:
    text: str
    members: tuple[Member, ...] = ()
    """Those whom the class has."""


@dataclass(frozen=True, slots=True)
class RosterRead:
    new: tuple[Member, ...]
    known: int


def read_roster(request: PastedRoster) -> RosterRead:
    return RosterRead(*newcomers(request.text, request.members))


def listed(request: WhoseChildren, caller: Caller) -> tuple[Child, ...]:
    return children_of(caller.store, caller.owner, request.group, caller.now)


def ponds(request: WhosePonds, caller: Caller) -> dict[str, Pond]:
    return ponds_of(caller.store, caller.owner, request.group, request.animals)


def keep(request: ChildChange, caller: Caller) -> Member:
    return change_child(caller.store, caller.owner, request.group, request.animal, request.changes, caller.now)
