"""A lesson's kit. It prints the lesson's plan, and downloading its cards marks them as printed."""

from dataclasses import dataclass, replace

from swapfish.api.call import Caller
from swapfish.api.context import Context
from swapfish.api.lessons import lessons_of
from swapfish.api.photos import load_photos
from swapfish.api.request import File, Request
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.gofish.lesson import GoFishPlan
from swapfish.games.trading.plan import TradingPlan
from swapfish.lessons.changes import with_printed
from swapfish.lessons.lesson import LIMITS, Lesson
from swapfish.printing.contents import Contents, GoFishContents, Strips, TradingContents
from swapfish.printing.kits import file_name, kit_job, sheets_of
from swapfish.printing.options import PrintOptions
from swapfish.saved.lessons import Lessons, rules_of
from swapfish.words.decks import check_name

# The printed plan says which words to take out for a class this much smaller or larger.
NEARBY = 4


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
    contents = contents_of(lessons_of(caller).get(request.lesson), request, cards=True)[0]
    return KitSheets(sheets_of(contents, request.options), file_name(contents, request.options))


async def download(context: Context, request: Request) -> File:
    kit: LessonKit = await context.read(request, LessonKit, "kit")
    lessons, cards = Lessons(context.store, request.owner, context.host.now()), "cards" in kit.options.parts
    before = lessons.get(kit.lesson)
    contents, after = contents_of(before, kit, cards=cards)
    if kit.only_new and cards and not (contents.new_cards if isinstance(contents, TradingContents) else contents.decks):
        raise BadInput(Reason.NO_NEW_CARDS)
    photos = await load_photos(context, contents.box if isinstance(contents, TradingContents) else ())
    file = await context.runtime.print_kit(file_name(contents, kit.options), kit_job, contents, kit.options, photos)
    if after.box and after.box != before.box:
        # The lesson may have been edited during the printing. The box is what the file holds.
        box = after.box
        lessons.update(kit.lesson, lambda lesson: with_printed(lesson, box))
    return file


def contents_of(lesson: Lesson, kit: LessonKit, *, cards: bool) -> tuple[Contents, Lesson]:
    """And the lesson as it is once they are printed."""
    check_name(kit.title)
    rules, title = rules_of(lesson), lesson.settings.name or kit.title
    pupils = lesson.settings.pupils if kit.run is None else lesson.run(kit.run).pupils
    before = rules.plan(lesson, pupils)
    if isinstance(before, GoFishPlan) and before.rules:
        decks = before.new_decks if kit.only_new else len(before.tables)
        after = replace(lesson, box=rules.printed(lesson, pupils, only_new=kit.only_new)) if cards else lesson
        return GoFishContents(title, before.rules, before.deck, before.tables, decks), after
    after = replace(lesson, box=rules.printed(lesson, pupils, only_new=kit.only_new)) if cards else lesson
    plan: TradingPlan = rules.plan(after, pupils).dealable()
    new_cards = None
    if kit.only_new and lesson.box:
        new_cards = {each.word: each.copies or 0 for each in (before.changes.new_cards if before.changes else ())}
    boxed = after if after.box else replace(lesson, box=rules.printed(lesson, pupils, only_new=False))
    least, most = LIMITS["pupils"]
    nearby = (rules.plan(boxed, size) for size in range(max(least, pupils - NEARBY), min(most, pupils + NEARBY) + 1))
    contents = TradingContents(
        title=title,
        box=plan.box,
        pupils=pupils,
        rules=plan.rules,
        taken_out={each.pupils: tuple(word.word for word in each.taken_out) for each in nearby if not each.problem},
        strips=plan.strips and Strips(plan.strips.hands, plan.strips.leftover),
        new_cards=new_cards,
        rounds=lesson.settings.rounds,
        minutes=lesson.settings.minutes,
        teams=lesson.settings.teams,
        warnings=tuple(each for each in plan.warnings if each.reason != Reason.WORDS_CHANGED.key),
    )
    return contents, after
