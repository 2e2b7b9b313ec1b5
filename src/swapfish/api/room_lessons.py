"""From a run to its room, and from a room to its lesson. The lessons are the owner's, whichever device leads."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, cast

from swapfish.api.context import Context
from swapfish.api.request import Request
from swapfish.api.run_rooms import RunOfLesson, with_rounds_of
from swapfish.core.errors import BadInput, Refused, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.games.registry import GAMES
from swapfish.games.trading.setup import TradingSetup
from swapfish.lessons.changes import EditRun, StartRun, changed, check_id
from swapfish.lessons.devices import with_room_results
from swapfish.lessons.lesson import LIMITS, Lesson, LessonSettings, PlayedOn
from swapfish.lessons.views import RunSummary, run_summary
from swapfish.rooms.classroom.commands import Freeze, NextClass
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.classroom.setup import LIMITS as ROOM_LIMITS
from swapfish.rooms.journal import StoreError
from swapfish.saved.groups import animals_of, find_group
from swapfish.saved.paper_lessons import PaperSettings, lesson_with
from swapfish.words.packs import PACKS


@dataclass(frozen=True, slots=True)
class WhichRun:
    lesson: str
    run: str


@dataclass(frozen=True, slots=True)
class NextRun:
    """Resets the room for a run that was prepared, or else for a new one with this id."""

    run: str
    group: str | None = None
    """The saved class of a new run."""
    kind: Literal["next-run"] = "next-run"


@dataclass(frozen=True, slots=True)
class ChangeLesson:
    lesson: str
    run: str
    """An id for the class's run of it."""
    kind: Literal["change-lesson"] = "change-lesson"


@dataclass(frozen=True, slots=True)
class SwitchToPaper:
    id: str
    """For the lesson and the run that are made if the room has none."""
    played_on: Literal["paper", "link"] = "paper"
    kind: Literal["to-paper"] = "to-paper"


RoomLessonChange = NextRun | ChangeLesson | SwitchToPaper


@dataclass(frozen=True, slots=True)
class RoomLessonRequest:
    change: RoomLessonChange | None = None
    choices: bool = False
    """Asks for the owner's other lessons too."""


@dataclass(frozen=True, slots=True)
class NamedLesson:
    id: str
    settings: LessonSettings


@dataclass(frozen=True, slots=True)
class RoomLesson(NamedLesson):
    run: RunSummary
    prepared: tuple[RunSummary, ...]
    """Its other runs that have been neither played nor in a room."""
    own: bool
    """Whether the lesson is this device's, and so has a page here."""
    choices: tuple[NamedLesson, ...] = ()


async def open_room(context: Context, request: Request) -> Json:
    """The code of the room that is playing the run, which is opened if there is none."""
    host, owner = context.host, request.owner
    wanted = await context.read(request, WhichRun, "request")
    lessons = host.runs.lessons(owner)
    if lessons.get(wanted.lesson).run(wanted.run).group is not None:
        await host.evidence.catch_up_all(owner)
    if last_room := lessons.get(wanted.lesson).run(wanted.run).room:
        with suppress(SwapfishError):  # `_is_playing` tells the causes apart
            await host.loader.admit(last_room, owner, "teacher")
    playing = RunOfLesson(wanted.lesson, lessons.get(wanted.lesson), wanted.run)
    code = playing.run.room
    if code is None or not _is_playing(context, code, owner, playing):
        context.gate.count_opening(owner, request.address)
        opening = host.lobby.open_with(host.runs.setup_for(owner, playing), request.key, host.now())
        if (code := opening["code"]) is None:
            return {"refusal": opening["refusal"]}
        context.gate.mark_known(code, request.address)
    lessons.change(wanted.lesson, EditRun(wanted.run, {"room": code, "played_on": "devices"}))
    return {"refusal": None, "result": code}


async def lesson_of(context: Context, request: Request) -> Json:
    """The result is `None` for a room that plays no lesson. One that does catches up with it, between games."""
    context.gate.count_request(request.owner)
    host, wanted = context.host, await context.read(request, RoomLessonRequest, "request")
    role: Literal["teacher", "projector"] = "teacher" if wanted.change or wanted.choices else "projector"
    admitted, viewer = await context.gate.admit(request.parts["code"], request.owner, role, request.address)
    if isinstance(wanted.change, NextRun):
        await host.evidence.catch_up_all(admitted.owner)
    host.save()
    room = cast(Classroom, host.lobby.admit(admitted.code, *viewer)[0])
    try:
        with host.changing(room):
            answer = _carry_out(context, room, wanted, request.owner)
    except Refused as refusal:
        return {"refusal": refusal.problem}
    await host.saved_update(room, viewer)
    return {"refusal": None, "result": answer}


def _is_playing(context: Context, code: str, owner: str, playing: RunOfLesson) -> bool:
    if context.store.owner(code) != owner or not context.store.holds_class(code):
        return False
    try:
        room, _ = context.host.lobby.admit(code, owner, "teacher")
    except StoreError as error:
        if error.code == Reason.DAMAGED.code:  # a damaged room must not keep its class from another
            return False
        raise
    return bool(room.state.setup.reference == playing.reference)


def _carry_out(context: Context, room: Classroom, wanted: RoomLessonRequest, device: str) -> RoomLesson | None:
    runs = context.host.runs
    playing = runs.save_results(room)
    match wanted.change:
        case SwitchToPaper() as switch:
            return _view(_moved_on(context, room, playing, switch, device), own=not playing or device == room.owner)
        case ChangeLesson(lesson_id, run_id):
            runs.change_lesson(room, lesson_id, run_id)
        case NextRun(run_id, group) if playing and playing.run_id != run_id:
            reset = runs.next_class(room, playing, run_id, NextClass(group))
            runs.order(room, replace(reset, animals=animals_of(context.store, room.owner, reset.group)))
    if wanted.change:
        playing = runs.run_in(room)
        context.host.children.recall(room)
    if playing is None:
        return None
    runs.catch_up(room, playing)
    _tell_pupils(context, room, playing.run.played_on)
    others = runs.lessons(room.owner).all() if wanted.choices else ()
    choices = tuple(NamedLesson(name, each.settings) for name, each in others if name != playing.lesson_id)
    return replace(_view(playing, own=device == room.owner), choices=choices)


def _moved_on(
    context: Context, room: Classroom, playing: RunOfLesson | None, switch: SwitchToPaper, device: str
) -> RunOfLesson:
    runs, new_id = context.host.runs, switch.id
    if switch.played_on == "link" and not GAMES.lessons(room.state.setup.game.kind).plays_from_link:
        raise BadInput(Reason.NO_CLASS_LINK)
    lessons = runs.lessons(room.owner if playing else device)
    if playing is None:
        check_id(new_id)
        lesson = lessons.find(new_id) or lessons.put(new_id, _lesson_like(context, room, new_id, device))
        playing = RunOfLesson(new_id, lesson, new_id)
    lesson = lessons.change(playing.lesson_id, EditRun(playing.run_id, {"played_on": switch.played_on}))
    _tell_pupils(context, room, switch.played_on)
    return replace(playing, lesson=lesson)


def _tell_pupils(context: Context, room: Classroom, played_on: PlayedOn) -> None:
    state, moved_to = room.state, None if played_on == "devices" else played_on
    if moved_to != state.switches.moved_to:
        # Left running, the game would end by itself and count as a round.
        halt = bool(moved_to and state.under_way and state.setup.reference)
        context.host.runs.order(room, Freeze(halt or state.switches.frozen, moved_to))


def _lesson_like(context: Context, room: Classroom, new_id: str, device: str) -> Lesson:
    """With the settings of a room that was opened without one, and a run that holds its scores."""
    setup, joined = room.state.setup, len(room.state.roster.present)
    game, rules = setup.game, GAMES.lessons(setup.game.kind)
    paper = PaperSettings(game, rules.usual.pupils, rules.usual.minutes)
    if isinstance(game, TradingSetup):
        paper = replace(paper, minutes=game.minutes, deck=game.pack if game.pack in PACKS else "")
    settings = replace(lesson_with(paper).settings, table_size=setup.table_size, traders=setup.traders, help=setup.help)
    if setup.family:
        settings = replace(settings, pupils=max(joined, LIMITS["pupils"][0]), table_size=ROOM_LIMITS["table"][1])
    group = find_group(context.store, room.owner, game.group) if device == room.owner else None
    start = StartRun(new_id, "devices", group.name if group else "", group=group.id if group else None)
    lesson = changed(GAMES, rules, Lesson(settings), start, context.host.now())
    if room.state.games:
        lesson = with_room_results(lesson, lesson.run(new_id), joined)
    return with_rounds_of(room, RunOfLesson(new_id, lesson, new_id))


def _view(playing: RunOfLesson, *, own: bool) -> RoomLesson:
    lesson = playing.lesson
    unplayed = (run for run in lesson.runs if run.room is None and all(each.blank for each in run.rounds))
    prepared = tuple(run_summary(run) for run in unplayed if run.id != playing.run_id)
    return RoomLesson(playing.lesson_id, lesson.settings, run_summary(playing.run), prepared, own)
