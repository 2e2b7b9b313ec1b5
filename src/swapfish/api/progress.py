"""Saved families and classes, and reports."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.progress.evidence import HOME, Evidence
from swapfish.progress.groups import Group, Member, read_group
from swapfish.progress.history import History
from swapfish.progress.played import Lesson
from swapfish.progress.report import Report, report_on
from swapfish.progress.totals import histories
from swapfish.saved.evidence import catch_up, catch_up_room, migrate
from swapfish.saved.groups import animals_of, find_group, save_group
from swapfish.saved.kinds import GROUP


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
class LessonToCount:
    code: str
    visit: int
    group: str | None
    """`None` to count it toward no class."""


@dataclass(frozen=True, slots=True)
class RoomReport:
    visits: tuple[int, ...]
    """When each lesson began."""
    visit: int
    group: Group | None
    report: Report
    choices: tuple[Group, ...] = ()
    """What a class's lesson could count toward: the saved classes of the room's owner, without their members."""
    own: bool = True
    """Whether the room and its saved class are the caller's."""


def groups(request: AllGroups, caller: Caller) -> tuple[Group, ...]:
    """The device's own family comes first, saved or not."""
    found = {HOME: Group(HOME, "")}
    for name, document in caller.store.documents.all(caller.owner, GROUP).items():
        with suppress(BadInput):  # it stays stored, and must not hide the others
            found[name] = read_group(document)
    return (found.pop(HOME), *sorted(found.values(), key=lambda group: group.name))


def keep_group(request: Group, caller: Caller) -> Group:
    return save_group(caller.store, caller.owner, request, caller.now)


def forget_group(request: WhichGroup, caller: Caller) -> None:
    """Its games are read first, so that exactly what has been played so far counts no more."""
    _catch_up(caller)
    caller.store.evidence.erase(caller.owner, request.id)
    caller.store.documents.delete(caller.owner, GROUP, request.id, caller.now)


def group_report(request: WhichGroup, caller: Caller) -> GroupReport:
    group = find_group(caller.store, caller.owner, request.id)
    if group is None:
        raise BadInput(Reason.NO_GROUP)
    _catch_up(caller)
    played = histories(caller.store.evidence.tallies_of_group(caller.owner, group.id))
    members = {member.animal: member for member in group.members}
    members |= {animal: Member(animal) for animal in played if animal not in members}
    report = _report([played.get(animal) or History(animal) for animal in members], group, {})
    return GroupReport(replace(group, members=tuple(members.values())), report)


def group_animals(request: WhichGroup, caller: Caller) -> tuple[str, ...]:
    if find_group(caller.store, caller.owner, request.id) is None:
        raise BadInput(Reason.NO_GROUP)
    _catch_up(caller)
    return animals_of(caller.store, caller.owner, request.id)


def room_report(request: WhichRoom, caller: Caller) -> RoomReport:
    owner = _owner_of(request.code, caller)
    lessons = _lessons(request.code, owner)
    if not lessons:
        return RoomReport((), 0, None, report_on((), {}), own=owner == caller)
    number = len(lessons) - 1 if request.visit is None else max(0, min(request.visit, len(lessons) - 1))
    lesson = lessons[number][1]
    last = _last_game(lesson, owner)
    group = find_group(owner.store, owner.owner, last.group)
    choices = tuple(replace(each, members=()) for each in groups(AllGroups(), owner)) if last.in_class else ()
    played = histories(owner.store.evidence.tallies_of_lesson(owner.owner, lesson.id))
    report = _report(list(played.values()), group, lesson.names)
    return RoomReport(tuple(at for at, _ in lessons), number, group, report, choices, owner == caller)


def count_lesson(request: LessonToCount, caller: Caller) -> None:
    """For a lesson that was played with no saved class, or with the wrong one."""
    owner = _owner_of(request.code, caller)
    if request.group is not None and find_group(owner.store, owner.owner, request.group) is None:
        raise BadInput(Reason.NO_GROUP)
    lessons = _lessons(request.code, owner) if caller.store.holds_class(request.code) else []
    if not 0 <= request.visit < len(lessons):
        raise BadInput(Reason.MALFORMED, fault=f"there is no lesson {request.visit} of a class in this room")
    lesson = lessons[request.visit][1]
    caller.store.evidence.regroup(owner.owner, lesson.id, _last_game(lesson, owner).group, request.group)


def _owner_of(code: str, caller: Caller) -> Caller:
    """A device that leads a class acts with the saved classes of the room's owner."""
    owner, leader = caller.store.owner(code), {"device": caller.owner, "duty": "teacher"}
    if owner is None or (owner != caller.owner and leader not in caller.store.evidence.staff(code)):
        raise BadInput(Reason.NOT_THE_TEACHER)
    return replace(caller, owner=owner)


def _lessons(code: str, owner: Caller) -> list[tuple[int, Lesson]]:
    catch_up_room(owner.store, code)
    return owner.store.evidence.lessons(owner.owner, code)


def _last_game(lesson: Lesson, owner: Caller) -> Evidence:
    return owner.store.evidence.last_of_lesson(owner.owner, lesson.id)


def _catch_up(caller: Caller) -> None:
    migrate(caller.store, caller.owner)
    catch_up(caller.store, caller.store.evidence.unread(caller.owner))


def _report(children: Sequence[History], group: Group | None, names: dict[str, str]) -> Report:
    members = group.members if group else ()
    labels = names | {each.animal: each.label for each in members if each.label}
    return report_on(children, labels, {each.animal for each in members if each.hidden})
