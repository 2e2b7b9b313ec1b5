"""Rooms that play a run of a lesson. The lesson holds the settings, the room follows it, and the scores go back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from random import Random

from swapfish.core.errors import BadInput, Problem, Refused
from swapfish.core.reasons import Reason
from swapfish.games.registry import GAMES
from swapfish.lessons.changes import EditRun, LessonChange, StartRun, changed
from swapfish.lessons.devices import RoomResult, class_setup, with_room_results, with_room_settings
from swapfish.lessons.lesson import Lesson, Run, TeamTotal
from swapfish.rooms.classroom.commands import Configure, Deal, Freeze, NextClass
from swapfish.rooms.classroom.facts import DEMONSTRATION
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.classroom.rules import checked_animals
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.commands import Command, PlayAgain, Request, Start
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import Viewer
from swapfish.saved.decks import stored_photos
from swapfish.saved.groups import animals_of, find_group
from swapfish.saved.lessons import Lessons, rules_of
from swapfish.store.sqlite import SqliteStore


@dataclass(frozen=True, slots=True)
class RunOfLesson:
    lesson_id: str
    lesson: Lesson
    run_id: str

    @property
    def run(self) -> Run:
        return self.lesson.run(self.run_id)

    @property
    def reference(self) -> str:
        """As a room holds it."""
        return f"{self.lesson_id}/{self.run_id}"


class RunRooms:
    """A room whose lesson or run has been deleted plays on by itself."""

    def __init__(self, store: SqliteStore, now: Callable[[], int]) -> None:
        self._store, self._now = store, now

    def lessons(self, owner: str) -> Lessons:
        return Lessons(self._store, owner, self._now())

    def run_in(self, room: Classroom) -> RunOfLesson | None:
        lesson_id, _, run_id = (room.state.setup.reference or "").rpartition("/")
        lesson = self.lessons(room.owner).find(lesson_id) if lesson_id else None
        if lesson and any((run.id, run.room) == (run_id, room.code) for run in lesson.runs):
            return RunOfLesson(lesson_id, lesson, run_id)
        return None

    def act(self, room: AnyRoom, request: Request, viewer: Viewer) -> Problem | None:
        """`Room.act`. Only a deal, a change or a reset reads the lesson, so no move waits for it."""
        command = request.command
        if isinstance(room, Classroom) and room.state.switches.moved_to:
            self._come_back(room, command, viewer)
        reads_lesson = isinstance(command, (Deal, PlayAgain, Configure, NextClass))
        if reads_lesson and isinstance(room, Classroom) and not room.has_answered(request):
            leads = room.led_by(viewer.device) and (viewer.role != "pupil" or command == Deal())
            if leads and (playing := self.save_results(room)):
                try:
                    request = replace(request, command=self._through_lesson(room, playing, request))
                except (BadInput, Refused) as refusal:
                    return refusal.problem
            elif _tables_deal_again(room) and room.state.roster.on(viewer.device) and (playing := self.run_in(room)):
                self.catch_up(room, playing)
        return room.act(request, self._now(), viewer)

    def save_results(self, room: Classroom) -> RunOfLesson | None:
        """Gives the room's run, with every round that the room has finished."""
        playing = self.run_in(room)
        return playing and self.saved(room.owner, playing, with_rounds_of(room, playing))

    def follow(self, room: Classroom, playing: RunOfLesson) -> None:
        """Sets the room as the lesson now is. Raises `Refused` in mid-game, and `BadInput` if it cannot be dealt."""
        self.order(room, Configure(self.setup_for(room.owner, playing, room.state.setup)))

    def catch_up(self, room: Classroom, playing: RunOfLesson) -> None:
        """As `follow`, as far as it takes no cards away. The teacher's next deal reports what cannot be dealt."""
        state = room.state
        with suppress(BadInput, Refused):
            if _tables_deal_again(room):
                room.change_next_games(self.setup_for(room.owner, playing, state.setup).game, self._now())
            elif not state.tables_in_play and not (state.switches.slide == "demo" and state.game_at(DEMONSTRATION)):
                self.follow(room, playing)

    def setup_for(self, owner: str, playing: RunOfLesson, before: ClassSetup | None = None) -> ClassSetup:
        setup, group = class_setup(rules_of(playing.lesson), playing.lesson, playing.run), playing.run.group
        self._store.photos.keep_for_room(stored_photos(self._store.photos, setup.game.own_words))
        # An open room keeps the animals that its class came in with.
        animals = before.animals if before and before.game.group == group else animals_of(self._store, owner, group)
        return replace(setup, animals=animals, reference=playing.reference)

    def next_class(self, room: Classroom, playing: RunOfLesson, run_id: str, wish: NextClass) -> NextClass:
        """Saves the run that comes next, and gives the command that clears the room for it."""
        checked_animals(wish.animals)
        following = self.seated(room, replace(playing, run_id=run_id), self._start(room, run_id, wish.group))
        return replace(wish, group=following.run.group, reference=following.reference)

    def change_lesson(self, room: Classroom, lesson_id: str, run_id: str) -> None:
        """The class stays in the room, and begins a run of another lesson."""
        if room.state.under_way:
            raise Refused(Reason.END_BEFORE_CHANGING)
        before, start = self.save_results(room), self._start(room, run_id, room.state.setup.game.group)
        if before:
            start = replace(start, name=before.run.name, pupils=before.run.pupils)
        chosen = RunOfLesson(lesson_id, self.lessons(room.owner).get(lesson_id), run_id)
        _try_deal(self.setup_for(room.owner, self._with(chosen, start), room.state.setup))
        self.follow(room, self.seated(room, chosen, start))

    def seated(self, room: Classroom, playing: RunOfLesson, start: StartRun) -> RunOfLesson:
        """The run, which is started unless it was prepared, as one that plays in this room."""
        here = EditRun(playing.run_id, {"room": room.code, "played_on": "devices"})
        return self.saved(room.owner, playing, self._with(self._with(playing, start), here).lesson)

    def saved(self, owner: str, playing: RunOfLesson, lesson: Lesson) -> RunOfLesson:
        if lesson == playing.lesson:
            return playing
        return replace(playing, lesson=self.lessons(owner).put(playing.lesson_id, lesson))

    def order(self, room: Classroom, command: Command) -> None:
        """A command in the owner's name."""
        request = Request(f"lesson-{room.version}", command)
        if refusal := room.act(request, self._now(), Viewer(room.owner, "teacher")):
            raise Refused.of(refusal)

    def _come_back(self, room: Classroom, command: Command, viewer: Viewer) -> None:
        """A class that goes on with its halted game is on devices again."""
        resumes = command == Freeze(on=False) or isinstance(command, Start | Deal)
        if resumes and viewer.role == "teacher" and room.led_by(viewer.device) and (playing := self.run_in(room)):
            self.saved(
                room.owner, playing, self._with(playing, EditRun(playing.run_id, {"played_on": "devices"})).lesson
            )

    def _through_lesson(self, room: Classroom, playing: RunOfLesson, request: Request) -> Command:
        command, state = request.command, room.state
        if isinstance(command, NextClass):
            run_id = sha256(f"{room.code} {request.id}".encode(errors="replace")).hexdigest()[:16]
            # A reset that is to be questioned must not have begun a run by then.
            if request.accept is not None:
                room.check_reset(request.accept)
            return self.next_class(room, playing, run_id, command)
        if isinstance(command, Configure):
            return command if state.under_way else Configure(self._changed(room, playing, command.setup))
        if state.under_way or command not in (Deal(), PlayAgain()):
            self.catch_up(room, playing)
        else:
            dealt = self._with(playing, EditRun(playing.run_id, {"played_on": "devices"}))
            lesson = with_room_results(dealt.lesson, dealt.run, len(state.roster.present))
            self.follow(room, self.saved(room.owner, playing, lesson))
        return command

    def _changed(self, room: Classroom, playing: RunOfLesson, wanted: ClassSetup) -> ClassSetup:
        """Saves what the teacher has changed in the room's setup, and gives the setup of the lesson then."""
        before = room.state.setup
        if wanted.game.kind != before.game.kind:
            raise Refused(Reason.CHOOSE_ANOTHER_LESSON)
        lesson = with_room_settings(rules_of(playing.lesson), playing.lesson, before, wanted, self._now())
        after = replace(playing, lesson=lesson)
        if wanted.game.group != before.game.group:
            after = self._with(after, EditRun(playing.run_id, {"group": wanted.game.group}))
        setup = self.setup_for(room.owner, after, wanted)
        _try_deal(setup)
        self.saved(room.owner, playing, after.lesson)
        return setup

    def _start(self, room: Classroom, run_id: str, group_id: str | None) -> StartRun:
        group = find_group(self._store, room.owner, group_id)
        return StartRun(run_id, "devices", group.name if group else "", group=group_id)

    def _with(self, playing: RunOfLesson, change: LessonChange) -> RunOfLesson:
        return replace(playing, lesson=changed(GAMES, rules_of(playing.lesson), playing.lesson, change, self._now()))


def with_rounds_of(room: Classroom, playing: RunOfLesson) -> Lesson:
    """A round that the run has already is left alone, since the teacher may have corrected it."""
    known = {each.source for each in playing.run.rounds}
    results = [
        RoomResult(
            source,
            tuple(each.scores.values()),
            tuple(TeamTotal(size, total) for total, size in each.teams),
            *each.cards,
        )
        for each in room.state.rounds
        if (source := f"{room.code}-{each.name}") not in known
    ]
    return with_room_results(playing.lesson, playing.run, playing.run.pupils, results)


def _tables_deal_again(room: Classroom) -> bool:
    """Whether each table begins its next game in its own time."""
    return room.state.rules.shared_table is None and room.state.switches.playing


def _try_deal(setup: ClassSetup) -> None:
    GAMES[setup.game.kind].class_rules.checked(setup, Random(0))
