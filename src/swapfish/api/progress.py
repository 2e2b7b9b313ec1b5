"""Saved families and classes, and reports."""

from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.registry import GAMES
from swapfish.progress import saved
from swapfish.progress.learning import Learning
from swapfish.progress.report import Report, report_on
from swapfish.progress.saved import Group, Member, Progress
from swapfish.progress.visits import HOME, learning_in, visits_in
from swapfish.rooms.classroom.facts import Cleared, Staff, Staffed
from swapfish.rooms.journal import StoreError, read_entries

GROUP, PROGRESS = "group", "progress"
# Saving after so many means that a very long history is caught up with in the end, whatever the time limit.
ROOMS_AT_A_TIME = 50


@dataclass(frozen=True, slots=True)
class AllGroups:
    pass


@dataclass(frozen=True, slots=True)
class WhichGroup:
    id: str


@dataclass(frozen=True, slots=True)
class GroupReport:
    group: Group
    """With a member for every child who has played."""
    report: Report


@dataclass(frozen=True, slots=True)
class WhichRoom:
    code: str
    visit: int | None
    """`None` for the last class that played."""


@dataclass(frozen=True, slots=True)
class RoomReport:
    visits: tuple[int, ...]
    """When each class began."""
    visit: int
    group: Group | None
    report: Report


def groups(request: AllGroups, caller: Caller) -> tuple[Group, ...]:
    """The device's own family comes first, saved or not."""
    found = {HOME: Group(HOME, "")}
    for name, document in caller.store.documents.all(caller.owner, GROUP).items():
        with suppress(BadInput):  # it stays stored, and must not hide the others
            found[name] = saved.read_group(document)
    return (found.pop(HOME), *sorted(found.values(), key=lambda group: group.name))


def keep_group(request: Group, caller: Caller) -> Group:
    saved.check_group(request)
    group = replace(request, name=request.name.strip())
    caller.store.documents.put(caller.owner, GROUP, group.id, saved.stored(group), caller.now)
    return group


def forget_group(request: WhichGroup, caller: Caller) -> None:
    if request.id == HOME:
        # Its games are still there, so they are marked as read and count no more.
        lengths = caller.store.lengths(caller.owner).items()
        cleared = Progress(read=tuple(saved.RoomRead(*each) for each in lengths))
        caller.store.documents.put(caller.owner, PROGRESS, HOME, saved.stored(cleared), caller.now)
    else:
        caller.store.documents.delete(caller.owner, PROGRESS, request.id)
    caller.store.documents.delete(caller.owner, GROUP, request.id)


def group_report(request: WhichGroup, caller: Caller) -> GroupReport:
    group = _group(request.id, caller)
    if group is None:
        raise BadInput(Reason.NO_GROUP)
    played = {child.animal: child for child in _gather(group.id, caller, caller.store.lengths(caller.owner)).children}
    members = {member.animal: member for member in group.members}
    members |= {animal: Member(animal) for animal in played if animal not in members}
    shown = [played.get(animal, Learning(animal)) for animal, member in members.items() if not member.hidden]
    labels = {animal: member.label for animal, member in members.items()}
    return GroupReport(replace(group, members=tuple(members.values())), report_on(shown, labels))


def room_report(request: WhichRoom, caller: Caller) -> RoomReport:
    entries = read_entries(GAMES, caller.store.read(request.code))
    staff = next((each.fact.staff for each in reversed(entries) if isinstance(each.fact, Staffed | Cleared)), ())
    if caller.owner != caller.store.owner(request.code) and Staff(caller.owner, "teacher") not in staff:
        raise BadInput(Reason.NOT_THE_TEACHER)
    visits = visits_in(GAMES, entries)
    if not visits:
        return RoomReport((), 0, None, report_on((), {}))
    number = len(visits) - 1 if request.visit is None else max(0, min(request.visit, len(visits) - 1))
    visit = visits[number]
    group = _group(visit.games[-1].group, caller)
    labels = visit.names | {each.animal: each.label for each in (group.members if group else ()) if each.label}
    began = tuple(each.games[0].at for each in visits)
    return RoomReport(began, number, group, report_on(learning_in(visit.games), labels))


def keep_progress(request: WhichRoom, caller: Caller) -> None:
    """For a room that is about to be deleted."""
    try:
        journal = caller.store.read(request.code)
        names = saved.groups_in(journal)
    except (StoreError, LookupError, TypeError):
        return  # a damaged room has nothing to give, and can still be deleted
    for name in names:
        if _group(name, caller):
            _gather(name, caller, {request.code: len(journal)})


def _group(name: str | None, caller: Caller) -> Group | None:
    if name is None:
        return None
    document = caller.store.documents.get(caller.owner, GROUP, name)
    return saved.read_group(document) if document else Group(HOME, "") if name == HOME else None


def _gather(group: str, caller: Caller, lengths: dict[str, int]) -> Progress:
    progress = saved.read_progress(caller.store.documents.get(caller.owner, PROGRESS, group))
    known = {each.code: each.length for each in progress.read}
    unread = [(code, length) for code, length in lengths.items() if known.get(code) != length]
    for first in range(0, len(unread), ROOMS_AT_A_TIME):
        progress = saved.gathered(GAMES, progress, group, caller.store, unread[first : first + ROOMS_AT_A_TIME])
        caller.store.documents.put(caller.owner, PROGRESS, group, saved.stored(progress), caller.now)
    return progress
