"""Listing, making, changing and viewing lessons and their runs."""

from dataclasses import dataclass, field, replace

from swapfish import trading
from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, read
from swapfish.games.registry import GAMES
from swapfish.games.trading.deck_plans import KeptPlan, lesson_from
from swapfish.games.trading.lesson import TradingRoundCards, check_hand
from swapfish.games.trading.plan import TradingPlan
from swapfish.games.trading.settings import TradingSettings
from swapfish.lessons.changes import EditLesson, LessonChange, changed
from swapfish.lessons.lesson import Lesson, LessonSettings
from swapfish.lessons.links import as_dealt, plan_of
from swapfish.lessons.views import LessonView, RunSummary, lesson_view, run_summary
from swapfish.rooms.bases import GameKind
from swapfish.rooms.limits import within
from swapfish.saved.lessons import LESSON, Lessons, rules_of
from swapfish.saved.paper_lessons import convert_stored
from swapfish.words.packs import PACKS, Hints
from swapfish.words.word import Word

SAMPLE_WORDS = 4


@dataclass(frozen=True, slots=True)
class LessonsRequest:
    delete: str | None = None


@dataclass(frozen=True, slots=True)
class LessonSummary:
    id: str
    settings: LessonSettings
    sample: tuple[Word, ...]
    """Its first few words."""
    printed: bool
    runs: tuple[RunSummary, ...]


@dataclass(frozen=True, slots=True)
class NewLesson:
    id: str
    """One that the client makes up, so that a request sent twice makes one lesson."""
    kind: GameKind
    copy_of: str | None = None
    """A lesson whose settings and box it begins with."""
    settings: dict[str, Json] = field(default_factory=dict)
    game: dict[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class LessonRequest:
    lesson: str
    run: str | None = None
    change: LessonChange | None = None


@dataclass(frozen=True, slots=True)
class LessonHand:
    lesson: str
    run: str
    round: int
    hand: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DeckPlan:
    """What a browser kept under `plan.<deck>`."""

    deck: str
    plan: dict[str, Json]
    hints: Hints | None = None
    ready_made: bool = False
    """It is from the site, which could print only a pack's ready-made kit."""


def lessons_of(caller: Caller) -> Lessons:
    convert_stored(caller.store, caller.owner, caller.now)
    return Lessons(caller.store, caller.owner, caller.now)


def listed(request: LessonsRequest, caller: Caller) -> tuple[LessonSummary, ...]:
    lessons = lessons_of(caller)
    if request.delete:
        lessons.delete(request.delete)
    return tuple(
        LessonSummary(
            lesson_id,
            each.settings,
            rules_of(each).words_shown(each)[:SAMPLE_WORDS],
            each.box is not None,
            tuple(map(run_summary, each.runs)),
        )
        for lesson_id, each in lessons.all()
    )


def new(request: NewLesson, caller: Caller) -> LessonView:
    lessons = lessons_of(caller)
    if (lesson := lessons.find(request.id)) is None:
        if request.copy_of is None:
            lesson = Lesson(GAMES.lessons(request.kind).usual)
        else:
            lesson = replace(lessons.get(request.copy_of), runs=(), last_print=None, paper_settings=None)
        edit = EditLesson(request.settings, request.game)
        lesson = lessons.put(request.id, changed(GAMES, rules_of(lesson), lesson, edit, caller.now))
    return lesson_view(rules_of(lesson), request.id, lesson, None, caller.now)


def view(request: LessonRequest, caller: Caller) -> LessonView:
    lessons = lessons_of(caller)
    lesson = lessons.change(request.lesson, request.change) if request.change else lessons.get(request.lesson)
    return lesson_view(rules_of(lesson), request.lesson, lesson, request.run, caller.now)


def adopt_plan(request: DeckPlan, caller: Caller) -> str | None:
    """The lesson's id. `None` if the deck or that lesson has been deleted, or the plan never could be printed."""
    lessons, lesson_id = lessons_of(caller), f"plan-{request.deck}"
    if found := caller.store.documents.version(caller.owner, LESSON, lesson_id):
        return None if found.content is None else lesson_id
    if request.deck in PACKS:
        name, settings = "", TradingSettings(request.deck, request.hints)
    elif deck := lessons.deck(request.deck):
        name, settings = " ".join(deck.name.split()), TradingSettings(deck=deck.id, words=deck.words)
    else:
        return None
    try:
        lesson = lesson_from(read(KeptPlan, request.plan, "plan"), name, settings, ready_made=request.ready_made)
    except BadInput:
        return None
    lessons.put(lesson_id, lesson)
    return lesson_id


def hand(request: LessonHand, caller: Caller) -> trading.Tally:
    lesson = lessons_of(caller).get(request.lesson)
    rules, run = rules_of(lesson), lesson.run(request.run)
    plan = plan_of(rules, lesson, run)
    cards = rules.cards_in(plan, as_dealt(run, within(Reason.SETTING_ROUND, request.round, (0, len(run.rounds) - 1))))
    if not isinstance(cards, TradingRoundCards) or not isinstance(plan, TradingPlan):
        raise BadInput(Reason.MALFORMED, fault="only a hand of the Trading Game has a score")
    return check_hand(cards, plan.rules, request.hand)
