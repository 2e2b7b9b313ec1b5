"""What a teacher does to a lesson. A change names only what it wants, so two windows never undo each other."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain, quoted
from swapfish.lessons.lesson import (
    LIMITS,
    LONGEST_NAME,
    MOST_RUNS,
    GameBox,
    LastPrint,
    Lesson,
    LessonSettings,
    PlayedOn,
    PrintedAs,
    Run,
)
from swapfish.lessons.links import check_link
from swapfish.lessons.rules import AnyLessonRules
from swapfish.lessons.runs import (
    RoundChange,
    changed_run,
    counted_again,
    counted_off,
    new_round,
    played_otherwise,
    with_link,
    with_minutes,
)
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.classroom import setup as class_setup
from swapfish.rooms.limits import within
from swapfish.words.word import Word

Edited = TypeVar("Edited")

_ID = re.compile(r"[A-Za-z0-9_-]{1,80}")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class EditLesson:
    settings: dict[str, Json] = field(default_factory=dict)
    """Some fields of `LessonSettings`, other than `game`."""
    game: dict[str, Json] = field(default_factory=dict)
    """Some fields of the game's settings."""
    kind: Literal["edit"] = "edit"


@dataclass(frozen=True, slots=True)
class SetBox:
    """The cards that the school has, each with its copies. With none, the lesson is as before anything was printed."""

    cards: tuple[Word, ...] | None
    kind: Literal["box"] = "box"


@dataclass(frozen=True, slots=True)
class MarkPrinted:
    only_new: bool = False
    pupils: int | None = None
    """In place of the lesson's."""
    kind: Literal["printed"] = "printed"


@dataclass(frozen=True, slots=True)
class UndoPrint:
    kind: Literal["undo-print"] = "undo-print"


@dataclass(frozen=True, slots=True)
class StartRun:
    run: str
    """An id that the client makes up."""
    played_on: PlayedOn = "paper"
    name: str = ""
    pupils: int | None = None
    group: str | None = None
    kind: Literal["start-run"] = "start-run"


@dataclass(frozen=True, slots=True)
class EditRun:
    run: str
    fields: dict[str, Json]
    """Some of `name`, `pupils`, `played_on`, `group`, `room`, `absent` and `photos`."""
    kind: Literal["edit-run"] = "edit-run"


@dataclass(frozen=True, slots=True)
class MakeLink:
    run: str
    kind: Literal["make-link"] = "make-link"


@dataclass(frozen=True, slots=True)
class DeleteRun:
    run: str
    kind: Literal["delete-run"] = "delete-run"


@dataclass(frozen=True, slots=True)
class PlayRun:
    run: str
    change: RoundChange
    kind: Literal["play"] = "play"


LessonChange = EditLesson | SetBox | MarkPrinted | UndoPrint | StartRun | EditRun | MakeLink | DeleteRun | PlayRun


def changed(catalog: AnyCatalog, rules: AnyLessonRules, lesson: Lesson, change: LessonChange, now: int) -> Lesson:
    """The result is yet to be checked, by `check_lesson`."""
    match change:
        case EditLesson(fields, game_fields):
            old = lesson.settings
            game = _edited(catalog, old.game, game_fields, set(plain(old.game)) - {"kind"})
            settings = _edited(catalog, old, fields, set(plain(old)) - {"game"})
            return with_settings(lesson, replace(settings, game=rules.edited(old.game, game, set(game_fields))), now)
        case SetBox(cards):
            if cards is None:
                return replace(lesson, box=None, printed_as=None, last_print=None)
            return replace(lesson, box=rules.own_box(lesson, cards), last_print=None)
        case MarkPrinted(only_new, pupils):
            size = lesson.settings.pupils if pupils is None else _class_size(pupils)
            return with_printed(lesson, rules.printed(lesson, size, only_new=only_new), lesson.printed_as)
        case UndoPrint():
            if (last := lesson.last_print) is None:
                return lesson
            return replace(lesson, box=last.box_before, printed_as=last.printed_as_before, last_print=None)
        case StartRun(run_id, played_on, name, pupils, group):
            if any(each.id == run_id for each in lesson.runs):
                return lesson
            size = lesson.settings.pupils if pupils is None else _class_size(pupils)
            teams = counted_off(size, lesson.settings.teams)
            run = Run(run_id, name, size, now, played_on, (new_round(lesson.settings, teams),), teams, group)
            return replace(lesson, runs=(*lesson.runs, run))
        case EditRun(run_id, fields):
            before = lesson.run(run_id)
            run = _edited(catalog, before, fields, {"name", "pupils", "played_on", "group", "room", "absent", "photos"})
            if run.played_on != before.played_on:
                run = played_otherwise(before, run, lesson.settings)
            if _class_size(run.pupils) != before.pupils:
                run = counted_again(run, lesson.settings.teams)
            return lesson.with_run(run)
        case MakeLink(run_id):
            return lesson.with_run(with_link(rules, lesson, lesson.run(run_id)))
        case DeleteRun(run_id):
            return replace(lesson, runs=tuple(each for each in lesson.runs if each.id != run_id))
        case PlayRun(run_id, in_round):
            return lesson.with_run(changed_run(rules, lesson, lesson.run(run_id), in_round, now))


def with_printed(lesson: Lesson, box: GameBox, printed_as: PrintedAs | None) -> Lesson:
    if (box, printed_as) == (lesson.box, lesson.printed_as):
        return lesson
    return replace(lesson, box=box, printed_as=printed_as, last_print=LastPrint(lesson.box, lesson.printed_as))


def with_settings(lesson: Lesson, settings: LessonSettings, now: int) -> Lesson:
    """Its runs follow, as far as they have not been played."""
    _check_settings(settings)
    runs = lesson.runs
    if settings.teams != lesson.settings.teams:
        runs = tuple(counted_again(run, settings.teams) for run in runs)
    if settings.minutes != lesson.settings.minutes:
        runs = tuple(with_minutes(run, settings.minutes, now) for run in runs)
    return replace(lesson, settings=settings, runs=runs)


def check_lesson(rules: AnyLessonRules, lesson: Lesson) -> None:
    """Whatever passes can be shown and changed, wherever it came from."""
    _check_settings(lesson.settings)
    if len(lesson.runs) > MOST_RUNS:
        raise BadInput(Reason.TOO_MANY_RUNS, most=MOST_RUNS)
    if len({run.id for run in lesson.runs}) < len(lesson.runs):
        raise BadInput(Reason.MALFORMED, fault="two runs of a lesson have the same id")
    for run in lesson.runs:
        _check_run(run)
        check_link(rules, lesson, run)
    for box in lesson.box, lesson.last_print and lesson.last_print.box_before:
        if box and box.kind != lesson.settings.game.kind:
            raise BadInput(Reason.MALFORMED, fault="a lesson's box must be of its own game")
    rules.check(lesson)


def check_id(text: str) -> None:
    if not _ID.fullmatch(text):
        raise BadInput(Reason.MALFORMED, fault=f"an id is 1 to 80 letters, digits, - or _, not {quoted(text)}")


def _check_settings(settings: LessonSettings) -> None:
    _check_name(settings.name)
    _class_size(settings.pupils)
    within(Reason.SETTING_ROUNDS, settings.rounds, LIMITS["rounds"])
    within(Reason.SETTING_MINUTES, settings.minutes, LIMITS["minutes"])
    within(Reason.SETTING_TEAMS, settings.teams, LIMITS["teams"])
    within(Reason.SETTING_TABLE_SIZE, settings.table_size, class_setup.LIMITS["table"])
    within(Reason.SETTING_TRADERS, settings.traders, class_setup.LIMITS["traders"])


def _check_run(run: Run) -> None:
    check_id(run.id)
    _check_name(run.name)
    for text in run.group, run.room:
        _check_name(text or "")
    _class_size(run.pupils)
    if not run.rounds:
        raise BadInput(Reason.MALFORMED, fault="a run has no rounds")
    for pupils in *run.team_sizes, *(team.pupils for each in run.rounds for team in each.teams):
        within(Reason.SETTING_TEAM_PUPILS, pupils, (1, LIMITS["pupils"][1]))


def _check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or _UNPRINTABLE.search(name):
        raise BadInput(Reason.LESSON_NAME, most=LONGEST_NAME)


def _class_size(pupils: int) -> int:
    return within(Reason.SETTING_PUPILS, pupils, LIMITS["pupils"])


def _edited(catalog: AnyCatalog, old: Edited, fields: dict[str, Json], editable: set[str]) -> Edited:
    for name in fields.keys() - editable:
        raise BadInput(Reason.MALFORMED, fault=f"{quoted(name)} is not one of {', '.join(sorted(editable))}")
    new: Edited = catalog.read(type(old), plain(old) | fields, "change") if fields else old
    return new
