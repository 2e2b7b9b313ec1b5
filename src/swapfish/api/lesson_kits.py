"""A lesson's kit. It prints the lesson's plan, and downloading its cards marks them as printed."""

from dataclasses import dataclass, replace

from swapfish.api.call import Caller
from swapfish.api.context import Context
from swapfish.api.lessons import lessons_of
from swapfish.api.photos import load_photos
from swapfish.api.request import File, Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.gofish.boxes import stand_ins
from swapfish.games.gofish.lesson import GoFishPlan, with_printed_cards
from swapfish.games.trading.plan import TradingPlan
from swapfish.games.trading.settings import TradingBox
from swapfish.lessons.changes import with_printed
from swapfish.lessons.lesson import LIMITS, Lesson, PrintedAs
from swapfish.printing.contents import Contents, GoFishContents, Strips, TradingContents
from swapfish.printing.kits import file_name, kit_job, sheets_of
from swapfish.printing.options import PrintOptions
from swapfish.printing.plan import NEARBY
from swapfish.saved.lessons import rules_of
from swapfish.words.decks import check_name
from swapfish.words.dialogues import Dialogue


@dataclass(frozen=True, slots=True)
class LessonKit:
    lesson: str
    options: PrintOptions
    run: str | None = None
    """To print for that class, and not for the lesson's own size."""
    only_new: bool = False
    title: str = ""
    """For a lesson that has no name."""


@dataclass(frozen=True, slots=True)
class KitSheets:
    sheets: dict[str, int]
    """For each of the game's parts, chosen or not."""
    file_name: str


def sheets(request: LessonKit, caller: Caller) -> KitSheets:
    lesson = lessons_of(caller).get(request.lesson)
    contents, options = _contents(_once_printed(lesson, request), lesson, request), _options(lesson, request)
    return KitSheets(sheets_of(contents, options), file_name(contents, options))


async def download(context: Context, request: Request) -> File:
    kit: LessonKit = await context.read(request, LessonKit, "kit")
    lessons = lessons_of(Caller(request.owner, context.host.now(), context.store))
    before, cards = lessons.get(kit.lesson), "cards" in kit.options.parts
    after = _once_printed(before, kit) if cards else _with_values_printed(before, kit)
    contents, options = _contents(after, before, kit), _options(before, kit)
    if cards and not sheets_of(contents, options)["cards"]:
        raise BadInput(Reason.NO_NEW_CARDS)
    photos = await load_photos(context, contents.box if isinstance(contents, TradingContents) else ())
    file = await context.runtime.print_kit(file_name(contents, options), kit_job, contents, options, photos)
    if (box := after.box) and (cards or box != before.box):
        # The lesson may have been edited during the printing. The box is what the file holds.
        printed_as = PrintedAs(options.cards, options.backs) if cards else before.printed_as
        lessons.update(kit.lesson, lambda lesson: with_printed(lesson, box, printed_as))
    return file


def _pupils(lesson: Lesson, kit: LessonKit) -> int:
    return lesson.settings.pupils if kit.run is None else lesson.run(kit.run).pupils


def _options(lesson: Lesson, kit: LessonKit) -> PrintOptions:
    if kit.only_new and (old := lesson.printed_as):
        return replace(kit.options, cards=old.cards, backs=old.backs)
    return kit.options


def _once_printed(lesson: Lesson, kit: LessonKit) -> Lesson:
    box = rules_of(lesson).printed(lesson, _pupils(lesson, kit), only_new=kit.only_new)
    return with_printed(lesson, box, lesson.printed_as)


def _with_values_printed(lesson: Lesson, kit: LessonKit) -> Lesson:
    """A poster for cards that exist settles their values, as strips do."""
    if not isinstance(lesson.box, TradingBox):
        return lesson
    plan: TradingPlan = rules_of(lesson).plan(lesson, _pupils(lesson, kit))
    return replace(lesson, box=replace(lesson.box, deal=plan.strips or lesson.box.deal))


def _contents(lesson: Lesson, before: Lesson, kit: LessonKit) -> Contents:
    """Of the lesson as it is once this kit is printed."""
    check_name(kit.title)
    if "cards" in kit.options.parts:
        lesson, before = with_printed_cards(lesson), with_printed_cards(before)
    rules, settings, pupils = rules_of(lesson), lesson.settings, _pupils(lesson, kit)
    title, plan = settings.name or kit.title, rules.plan(lesson, pupils)
    old = rules.plan(before, pupils) if kit.only_new and before.box else None
    if isinstance(plan, GoFishPlan) and plan.rules:
        decks = old.new_decks if old else len(plan.tables)
        faces = stand_ins(plan.sorting) if plan.shop_deck and plan.sorting else ()
        return GoFishContents(title, plan.rules, plan.deck, plan.tables, decks, faces, only_new=old is not None)
    plan.dealable()
    new_cards = None
    if old and not plan.strips:
        new_cards = {each.word: each.copies or 0 for each in (old.changes.new_cards if old.changes else ())}
    boxed, (least, most) = lesson if lesson.box else _once_printed(lesson, kit), LIMITS["pupils"]
    classes = tuple(run.pupils for run in lesson.runs if run.played_on == "paper")
    sizes = {*range(max(least, pupils - NEARBY), min(most, pupils + NEARBY) + 1), *classes}
    nearby = (rules.plan(boxed, size) for size in sizes)
    return TradingContents(
        title=title,
        box=plan.box,
        pupils=pupils,
        rules=plan.rules,
        taken_out={each.pupils: tuple(word.word for word in each.taken_out) for each in nearby if not each.problem},
        strips=plan.strips and Strips(plan.strips.hands, plan.strips.leftover),
        new_cards=new_cards,
        classes=classes,
        discarded=tuple(each.word for each in plan.discarded),
        rounds=settings.rounds,
        minutes=settings.minutes,
        teams=settings.teams,
        dialogue=Dialogue(plan.script.name, plan.script.lines),
        warnings=tuple(each for each in plan.warnings if each.reason != Reason.WORDS_CHANGED.key),
    )
