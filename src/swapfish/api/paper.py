"""The released `paper-` calls, as translations. They reach one run of one lesson for each game."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from swapfish import gofish, trading
from swapfish.api.call import Caller
from swapfish.api.lessons import lessons_of
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.gofish import boxes
from swapfish.games.gofish import setup as gofish_setup
from swapfish.games.gofish.lesson import GoFishPlan, GoFishSettings
from swapfish.games.registry import GAMES
from swapfish.games.trading.lesson import TradingLessonRules, TradingRoundCards, check_hand
from swapfish.games.trading.plan import TradingPlan
from swapfish.games.trading.settings import TradingBox, TradingSettings
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.stacks import Dealer, cards_in
from swapfish.lessons import runs
from swapfish.lessons.changes import DeleteRun, LessonChange, PlayRun, StartRun, changed, with_settings
from swapfish.lessons.lesson import LIMITS, Lesson, Run
from swapfish.lessons.views import RoundTime
from swapfish.rooms.bases import GameKind, GameSetup
from swapfish.rooms.limits import within
from swapfish.saved.lessons import rules_of
from swapfish.saved.paper_lessons import (
    PAPER_LESSON,
    RUN,
    PaperSettings,
    TeamScore,
    converted,
    lesson_id,
    lesson_with,
)
from swapfish.trading.deck import FEWEST_LEFTOVER
from swapfish.trading.rules import LARGEST_HAND, SMALLEST_HAND
from swapfish.words.decks import check_cards
from swapfish.words.packs import PACKS, pack
from swapfish.words.word import Word, check_copies

USUAL = {
    "trading": PaperSettings(TradingSetup((), minutes=5, teams=6), pupils=30, minutes=5, deck="food"),
    "go-fish": PaperSettings(gofish_setup.USUAL, pupils=24, minutes=15),
}


@dataclass(frozen=True, slots=True)
class Settle:
    settings: PaperSettings
    kind: Literal["settle"] = "settle"


@dataclass(frozen=True, slots=True)
class CountLeftover:
    word: str
    count: int
    kind: Literal["leftover"] = "leftover"


@dataclass(frozen=True, slots=True)
class WorkClock:
    action: Literal["start", "pause", "ring", "reset"]
    kind: Literal["clock"] = "clock"


@dataclass(frozen=True, slots=True)
class LengthenClock:
    minutes: int
    kind: Literal["lengthen"] = "lengthen"


@dataclass(frozen=True, slots=True)
class ScoreTeam:
    round: int
    team: int
    score: TeamScore
    kind: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class NextClass:
    kind: Literal["next-class"] = "next-class"


PaperChange = Settle | CountLeftover | WorkClock | LengthenClock | ScoreTeam | runs.StartRound | NextClass


@dataclass(frozen=True, slots=True)
class PaperRequest:
    game: GameKind
    change: PaperChange | None = None


@dataclass(frozen=True, slots=True)
class SwitchRequest:
    setup: GameSetup
    pupils: int
    replacing: bool = False


@dataclass(frozen=True, slots=True)
class HandRequest:
    hand: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PaperStanding:
    team: int
    scores: tuple[int | None, ...]
    total: int
    average: float | None
    """The sum of its rounds' averages, where teams differ in size."""
    place: int


@dataclass(frozen=True, slots=True)
class PaperMarket:
    rules: trading.Rules
    deck: tuple[Word, ...]
    in_play: tuple[Word, ...]
    taken_out: tuple[Word, ...]
    cards: int
    spare: int
    few_spare: bool
    leftover: dict[str, int]
    values: dict[str, int]
    balanced: bool
    rounds: tuple[tuple[TeamScore, ...], ...]
    standings: tuple[PaperStanding, ...]


@dataclass(frozen=True, slots=True)
class PaperPond:
    rules: gofish.Rules
    sorting: boxes.Sorting
    demonstration: gofish_setup.GoFishSetup


@dataclass(frozen=True, slots=True)
class PaperView:
    settings: PaperSettings
    time: RoundTime
    problem: Problem | None = None
    market: PaperMarket | None = None
    pond: PaperPond | None = None


def lesson(request: PaperRequest, caller: Caller) -> PaperView:
    today = _stored(request.game, caller, restarting=isinstance(request.change, NextClass))
    if request.change:
        today = _save(_changed(today, request.change, caller.now), caller)
    return _view(today, caller.now)


def switch(request: SwitchRequest, caller: Caller) -> PaperView:
    """Begins again with a room's settings, unless that very lesson is under way."""
    setup, today = replace(request.setup, players=(), group=None), _stored(request.setup.kind, caller, restarting=True)
    old = _settings(today)
    new = PaperSettings(setup, request.pupils if request.pupils >= LIMITS["pupils"][0] else old.pupils, old.minutes)
    if isinstance(setup, TradingSetup):
        setup = setup.with_copies_for(new.pupils)
        if setup.pack in PACKS and setup.words == pack(setup.pack):
            setup = replace(setup, words=None)
        new = replace(new, setup=setup, minutes=setup.minutes, deck=setup.pack if setup.words is None else "")
    if (new.setup, new.pupils) != (old.setup, old.pupils):
        if _under_way(today.run(RUN), caller.now) and not request.replacing:
            raise BadInput(Reason.LESSON_UNDER_WAY)
        today = _restarted(_settled(today, new, caller.now), caller.now)
    return _view(_save(today, caller), caller.now)


def hand(request: HandRequest, caller: Caller) -> trading.Tally:
    today = _stored("trading", caller, restarting=False)
    plan = rules_of(today).plan(today, today.run(RUN).pupils)
    return check_hand(_cards(plan, today.run(RUN)), plan.rules, request.hand)


def _stored(game: str, caller: Caller, *, restarting: bool) -> Lesson:
    """Only starting again gives up a damaged lesson, and nothing gives up a later release's."""
    try:
        today = lessons_of(caller).find(lesson_id(game))
        unread = caller.store.documents.version(caller.owner, PAPER_LESSON, game)
        if today is None and unread and unread.content is not None:
            converted(game, unread)  # for the reason why it is still there
    except BadInput as error:
        if not restarting or error.reason is not Reason.DAMAGED_LESSON:
            raise
        today = None
    if today is None or today.settings.game.kind != game:
        today = lesson_with(USUAL[game], _in_play(USUAL[game]))
    return _after(today, caller.now, StartRun(RUN))


def _save(today: Lesson, caller: Caller) -> Lesson:
    return lessons_of(caller).put(lesson_id(today.settings.game.kind), today)


def _after(today: Lesson, now: int, *changes: LessonChange) -> Lesson:
    for change in changes:
        today = changed(GAMES, rules_of(today), today, change, now)
    return today


def _restarted(today: Lesson, now: int) -> Lesson:
    return _after(today, now, DeleteRun(RUN), StartRun(RUN, pupils=today.run(RUN).pupils))


def _changed(today: Lesson, change: PaperChange, now: int) -> Lesson:
    last = len(today.run(RUN).rounds) - 1
    steps: list[runs.RoundChange]
    match change:
        case Settle(settings):
            return _settled(today, settings, now)
        case NextClass():
            return _restarted(today, now)
        case CountLeftover(word, count):
            steps = [runs.SetLeftover(last, word, count)]
        case WorkClock(action):
            steps = [runs.SetClock(last, action)]
        case LengthenClock(minutes):
            steps = [runs.SetClockLength(last, minutes)]
        case ScoreTeam(number, team, score):
            today = _after(today, now, PlayRun(RUN, runs.SetTeamSize(number, team, score.pupils)))
            within(Reason.SETTING_TOTAL, score.total or 0, LIMITS["score"])
            steps = [runs.SetTeamTotal(number, team, "" if score.total is None else str(score.total))]
        case runs.StartRound(number):
            within(Reason.SETTING_ROUNDS, number + 1, LIMITS["rounds"])
            within(Reason.SETTING_ROUND, number, (last, last + 1))
            steps = [change]
    return _after(today, now, *(PlayRun(RUN, step) for step in steps))


def _settled(today: Lesson, paper: PaperSettings, now: int) -> Lesson:
    paper, old = _checked(paper, today.settings.game.kind), _settings(today)
    same_deal = isinstance(today.box, TradingBox) and today.box.sorted and _deal_key(old) == _deal_key(paper)
    new = lesson_with(paper, _words_in_play(today) if same_deal else _in_play(paper))
    fields = {name: getattr(new.settings, name) for name in ("game", "pupils", "minutes", "teams")}
    today = with_settings(today, replace(today.settings, **fields), now)
    run = replace(today.run(RUN), pupils=paper.pupils)
    if (teams := runs.counted_off(paper.pupils, new.settings.teams)) != runs.counted_off(
        old.pupils, old.setup.team_count
    ):
        run = runs.with_teams(run, teams)
    return replace(today.with_run(run), box=new.box, last_print=None, paper_settings=new.paper_settings)


def _checked(paper: PaperSettings, game: str) -> PaperSettings:
    within(Reason.SETTING_PUPILS, paper.pupils, LIMITS["pupils"])
    within(Reason.SETTING_MINUTES, paper.minutes, LIMITS["minutes"])
    if (setup := paper.setup).kind != game:
        raise BadInput(Reason.MALFORMED, fault=f"the settings of a {game} lesson must be for that game")
    within(Reason.SETTING_TEAMS, setup.team_count, LIMITS["teams"])
    if not isinstance(setup, TradingSetup):
        return paper
    within(Reason.SETTING_HAND, setup.hand, (SMALLEST_HAND, LARGEST_HAND))
    check_copies(setup.stack)
    check_cards(setup.deck)
    return replace(paper, setup=setup.with_copies_for(paper.pupils))


def _deal_key(paper: PaperSettings) -> object:
    setup = paper.setup
    rules = (setup.hand, setup.multipliers) if isinstance(setup, TradingSetup) else None
    return lesson_with(paper).box, rules, paper.pupils, paper.seed


def _words_in_play(today: Lesson) -> tuple[str, ...]:
    return tuple(each.word for each in rules_of(today).plan(today, today.run(RUN).pupils).in_play)


def _picked(paper: PaperSettings) -> tuple[Word, ...]:
    if not isinstance(setup := paper.setup, TradingSetup):
        return ()
    dealer = Dealer(paper.pupils, setup.hand, setup.multipliers, paper.seed)
    return dealer.pick([each for each in setup.deck if each.word not in paper.missing], setup.stack)


def _in_play(paper: PaperSettings) -> tuple[str, ...]:
    with suppress(BadInput):
        return tuple(each.word for each in _picked(paper))
    return ()


def _settings(today: Lesson) -> PaperSettings:
    """As they were sent, unless the lesson has since been changed on its own page."""
    if today.paper_settings is not None:
        with suppress(BadInput):
            sent: PaperSettings = GAMES.read(PaperSettings, today.paper_settings, "settings")
            if _essence(lesson_with(sent), sent.pupils) == _essence(today, today.run(RUN).pupils):
                return sent
    game, pupils, minutes = today.settings.game, today.run(RUN).pupils, today.settings.minutes
    if isinstance(game, GoFishSettings):
        return PaperSettings(game.level, pupils, minutes, game.cards if game.cards in boxes.BOXES else "")
    assert isinstance(game, TradingSettings)
    setup = replace(TradingLessonRules().room_setup(today, pupils), planned=None)
    return PaperSettings(setup, pupils, minutes, game.deck or "", seed=game.seed)


def _essence(today: Lesson, pupils: int) -> object:
    game, box = today.settings.game, today.box
    if isinstance(game, TradingSettings) and isinstance(box, TradingBox):
        game, box = replace(game, words=None), replace(box, sorted=None)
    return game, box, pupils, today.settings.minutes, today.settings.teams


def _under_way(run: Run, now: int) -> bool:
    last = run.rounds[-1]
    return any(each.scored for each in run.rounds) or bool(last.leftover) or 0 < last.clock.left(now) < last.clock.total


def _cards(plan: TradingPlan, run: Run) -> TradingRoundCards:
    return TradingLessonRules().cards_in(plan, replace(run.rounds[-1], in_play=()))


def _view(today: Lesson, now: int) -> PaperView:
    run, paper = today.run(RUN), _settings(today)
    plan, clock = rules_of(today).plan(today, run.pupils), run.rounds[-1].clock
    view = PaperView(paper, RoundTime(clock.left(now), clock.total, clock.running(now)), plan.problem)
    if isinstance(plan, GoFishPlan):
        pond = PaperPond(plan.rules, plan.sorting, plan.demonstration) if plan.rules and plan.sorting else None
        return replace(view, pond=pond)
    assert isinstance(paper.setup, TradingSetup)
    if plan.problem:
        try:
            _picked(paper)
        except BadInput as error:
            view = replace(view, problem=error.problem)
    cards, spare = _cards(plan, run), plan.cards - run.pupils * plan.rules.hand
    rounds = tuple(tuple(TeamScore(team.pupils, team.total) for team in each.teams) for each in run.rounds)
    market = PaperMarket(
        rules=plan.rules,
        deck=paper.setup.deck,
        in_play=plan.in_play,
        taken_out=plan.box if plan.problem else plan.taken_out,
        cards=cards_in(plan.in_play),
        spare=spare,
        few_spare=spare < FEWEST_LEFTOVER,
        leftover=cards.leftover,
        values=cards.values,
        balanced=cards.balanced,
        rounds=rounds,
        standings=_standings(rounds),
    )
    return replace(view, market=market)


def _standings(rounds: tuple[tuple[TeamScore, ...], ...]) -> tuple[PaperStanding, ...]:
    played = [scores for scores in rounds if any(each.total is not None for each in scores)]
    teams = range(max(map(len, played), default=0))
    rows = [[scores[team] if team < len(scores) else TeamScore(1) for scores in played] for team in teams]
    averages = [sum(Fraction(each.total or 0, each.pupils) for each in row) for row in rows]
    even = all(len({each.pupils for each in scores}) == 1 for scores in played)
    totals = [sum(each.total or 0 for each in row) for row in rows]
    marks = totals if even else averages
    return tuple(
        PaperStanding(
            team,
            tuple(each.total for each in rows[team]),
            totals[team],
            None if even else float(averages[team]),
            1 + sum(mark > marks[team] for mark in marks),
        )
        for team in teams
    )
