"""A run on devices: the room that it opens, and what that room writes back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from swapfish.lessons.changes import with_settings
from swapfish.lessons.lesson import LIMITS, Lesson, Run, TeamTotal
from swapfish.lessons.rules import AnyLessonRules
from swapfish.lessons.runs import counted_off, new_round, with_teams
from swapfish.rooms.classroom.setup import ClassSetup


@dataclass(frozen=True, slots=True)
class RoomResult:
    """A round that a room has finished."""

    source: str
    """Names the deal, so that a result that is written twice counts once."""
    scores: tuple[int, ...]
    """Of the pupils, and not of bots."""
    teams: tuple[TeamTotal, ...] = ()
    in_play: tuple[str, ...] = ()
    leftover: tuple[str, ...] = ()


def class_setup(rules: AnyLessonRules, lesson: Lesson, run: Run) -> ClassSetup:
    settings = lesson.settings
    game = replace(rules.room_setup(lesson, run.pupils), group=run.group)
    return ClassSetup(game, settings.table_size, settings.traders, settings.help)


def with_room_settings(
    rules: AnyLessonRules, lesson: Lesson, before: ClassSetup, after: ClassSetup, now: int
) -> Lesson:
    """Only what the teacher changed in the room, so that an edit on the lesson's page is kept too."""
    if after.game.kind != lesson.settings.game.kind or before.game.kind != after.game.kind:
        return lesson
    names = ("table_size", "traders", "help")
    changes = {name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)}
    return with_settings(lesson, replace(rules.from_room(lesson, before.game, after.game), **changes), now)


def with_room_results(lesson: Lesson, run: Run, joined: int, results: Sequence[RoomResult] = ()) -> Lesson:
    """A few who could join, or who tried the room out, are not the class: its size follows only if most are there."""
    if joined != run.pupils and max(run.pupils // 2, LIMITS["pupils"][0]) < joined <= LIMITS["pupils"][1]:
        run = with_teams(replace(run, pupils=joined), counted_off(joined, lesson.settings.teams))
    rounds, empty = list(run.rounds), new_round(lesson.settings, ())
    for result in results:
        played = replace(
            empty,
            clock=empty.clock.rung(),
            teams=result.teams,
            leftover=result.leftover,
            in_play=result.in_play,
            scores=tuple(sorted(result.scores, reverse=True)),
            source=result.source,
        )
        sources = [each.source for each in rounds]
        if result.source in sources:
            rounds[sources.index(result.source)] = played
        elif run.link:
            # The tablets count their rounds from the link's first, so a room that ends late goes before it.
            rounds.insert(run.link.first_round, played)
            run = replace(run, link=replace(run.link, first_round=run.link.first_round + 1))
        elif not rounds[-1].blank:
            rounds.append(played)
        elif run.played_on != "devices":
            rounds.insert(-1, played)
        else:
            rounds[-1] = played
    return lesson.with_run(replace(run, rounds=tuple(rounds)))
