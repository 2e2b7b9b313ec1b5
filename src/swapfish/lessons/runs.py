"""What a teacher does during a run. Each change names the state that it wants, so one sent twice counts once."""

from dataclasses import dataclass, replace
from typing import Literal

from swapfish.core.errors import BadInput, Problem
from swapfish.core.game import put
from swapfish.core.reasons import Reason
from swapfish.core.shapes import quoted
from swapfish.lessons.clock import Clock
from swapfish.lessons.lesson import LIMITS, Lesson, LessonSettings, Round, Run, TeamTotal
from swapfish.lessons.links import as_dealt, is_outdated, plan_of
from swapfish.lessons.rules import AnyLessonRules
from swapfish.lessons.standings import total_of
from swapfish.rooms.limits import within

MINUTE = 60_000
LONGEST_CLOCK = 180


@dataclass(frozen=True, slots=True)
class SetLeftover:
    round: int
    """Rounds and teams are counted from 0."""
    word: str
    count: int
    kind: Literal["leftover"] = "leftover"


@dataclass(frozen=True, slots=True)
class SetClock:
    round: int
    action: Literal["start", "pause", "ring", "reset"]
    kind: Literal["clock"] = "clock"


@dataclass(frozen=True, slots=True)
class SetClockLength:
    round: int
    minutes: int
    """In all."""
    kind: Literal["lengthen"] = "lengthen"


@dataclass(frozen=True, slots=True)
class SetTeamTotal:
    round: int
    team: int
    typed: str
    kind: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class SetTeamSize:
    round: int
    team: int
    pupils: int
    kind: Literal["team-size"] = "team-size"


@dataclass(frozen=True, slots=True)
class StartRound:
    """It keeps the last round's teams. A run may go past the lesson's number of rounds."""

    round: int
    kind: Literal["round"] = "round"


RoundChange = SetLeftover | SetClock | SetClockLength | SetTeamTotal | SetTeamSize | StartRound


def counted_off(pupils: int, teams: int) -> tuple[int, ...]:
    return tuple(len(range(first, pupils, teams)) for first in range(min(teams, pupils)))


def new_round(settings: LessonSettings, team_sizes: tuple[int, ...]) -> Round:
    return Round(Clock(settings.minutes * MINUTE), tuple(map(TeamTotal, team_sizes)))


def with_teams(run: Run, sizes: tuple[int, ...]) -> Run:
    """Teams that have been scored wait for the next round."""
    last = run.rounds[-1]
    last = last if last.scored else replace(last, teams=tuple(map(TeamTotal, sizes)))
    return replace(run, team_sizes=sizes, rounds=(*run.rounds[:-1], last))


def counted_again(run: Run, teams: int) -> Run:
    """For another class size or number of teams. A link's teams are on the tablets, and wait for a new link."""
    return run if run.link else with_teams(run, counted_off(run.pupils, teams))


def with_link(rules: AnyLessonRules, lesson: Lesson, run: Run) -> Run:
    """A link that is still good is kept. A new one deals afresh, so a round that has scores is left as it is."""
    if run.link and not is_outdated(rules, lesson, run):
        return run
    kept = run.rounds if run.rounds[-1].scored else run.rounds[:-1]
    run = replace(run, played_on="link", rounds=(*kept, new_round(lesson.settings, ())))
    link = rules.link(lesson, run)
    return with_teams(replace(run, link=link), tuple(map(len, link.teams)))


def played_otherwise(before: Run, run: Run, settings: LessonSettings) -> Run:
    """After a change in the way of playing. The scores so far stay, and a link does not."""
    if before.link:
        last = run.rounds[-1]
        last = last if last.scored else new_round(settings, run.team_sizes)
        run = replace(run, link=None, rounds=(*run.rounds[:-1], last))
    if run.played_on == "paper" and run.rounds[-1].source:
        run = replace(run, rounds=(*run.rounds, new_round(settings, run.team_sizes)))
    return run


def with_minutes(run: Run, minutes: int, now: int) -> Run:
    """A bell that has rung stays rung."""
    last = run.rounds[-1]
    if not last.clock.left(now):
        return run
    return replace(run, rounds=(*run.rounds[:-1], replace(last, clock=last.clock.lasting(minutes * MINUTE, now))))


def changed_run(rules: AnyLessonRules, lesson: Lesson, run: Run, change: RoundChange, now: int) -> Run:
    last = len(run.rounds) - 1
    if isinstance(change, StartRound):
        within(Reason.SETTING_ROUNDS, change.round + 1, LIMITS["rounds"])
        if within(Reason.SETTING_ROUND, change.round, (0, last + 1)) <= last:
            return run
        closed = rules.closed(plan_of(rules, lesson, run), as_dealt(run, last))
        return replace(run, rounds=(*run.rounds[:last], closed, new_round(lesson.settings, run.team_sizes)))

    played = as_dealt(run, within(Reason.SETTING_ROUND, change.round, (0, last)))
    match change:
        case SetLeftover() if run.played_on == "link":
            raise BadInput(Reason.MALFORMED, fault="the leftovers of a run from a link are in the link")
        case SetLeftover(_, word, count):
            played = _counted(rules.countable(rules.plan(lesson, run.pupils)), played, word, count)
        case SetClock(_, action):
            clock = played.clock
            clocks = {"start": clock.started(now), "pause": clock.stopped(now), "ring": clock.rung()}
            played = replace(played, clock=clocks.get(action, Clock(lesson.settings.minutes * MINUTE)))
        case SetClockLength(_, minutes):
            total = within(Reason.SETTING_MINUTES, minutes, (1, LONGEST_CLOCK)) * MINUTE
            played = replace(played, clock=played.clock.lasting(total, now))
        case SetTeamTotal(number, team, typed):
            scored = TeamTotal(_team(played, team).pupils, total_of(typed), typed.strip())
            played = replace(played, teams=put(played.teams, team, scored))
            if played.scored:
                played = rules.closed(plan_of(rules, lesson, run), played)
            elif number == last:
                played = replace(played, in_play=())
        case SetTeamSize(number, team, pupils):
            old = _team(played, team)
            within(Reason.SETTING_TEAM_PUPILS, pupils, (1, LIMITS["pupils"][1]))
            played = replace(played, teams=put(played.teams, team, replace(old, pupils=pupils)))
            if number == last and team < len(run.team_sizes) and pupils != old.pupils:
                run = replace(run, team_sizes=put(run.team_sizes, team, pupils))
    return replace(run, rounds=put(run.rounds, change.round, played))


def _team(played: Round, team: int) -> TeamTotal:
    return played.teams[within(Reason.SETTING_TEAM, team, (0, len(played.teams) - 1))]


def _counted(copies: dict[str, int], played: Round, word: str, count: int) -> Round:
    if word not in copies:
        raise BadInput(Reason.NOT_IN_PLAY, text=quoted(word))
    within(Problem.of(Reason.SETTING_LEFTOVERS, text=quoted(word)), count, (0, copies[word]))
    return replace(played, leftover=(*(each for each in played.leftover if each != word), *[word] * count))
