"""A lesson's plan, and the kits to print."""

from collections import Counter
from dataclasses import replace

from swapfish.api.answers import Answer, PlannedWord, PlanView
from swapfish.api.context import Context
from swapfish.api.photos import load_photos
from swapfish.api.request import File, Request
from swapfish.core.errors import BadInput
from swapfish.printing.gofish import go_fish_job
from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.printing.trading import trading_job
from swapfish.saved.decks import stored_photos
from swapfish.words.decks import check_cards, check_name
from swapfish.words.planner import Lesson, Multiplier, plan
from swapfish.words.word import copies_for


async def plan_lesson(context: Context, request: Request) -> Answer:
    lesson = await context.read(request, Lesson, "lesson")
    await context.runtime.in_thread(check_cards, lesson.words)
    stored_photos(context.store.photos, lesson.words)
    answer = Answer(enough_copies=copies_for(max(1, len(lesson.words)), lesson.students, lesson.hand))
    try:
        return replace(answer, plan=await context.runtime.in_worker("plan", _plan_view, lesson))
    except BadInput as refusal:
        return replace(answer, refusal=refusal.problem)


async def trading(context: Context, request: Request) -> File:
    kit = await context.read(request, TradingKit, "kit")
    check_name(kit.title)
    await context.runtime.in_thread(check_cards, kit.lesson.words)
    photos = await load_photos(context, kit.lesson.words)
    return await context.runtime.print_kit("trading-kit.pdf", trading_job, kit, photos)


async def go_fish(context: Context, request: Request) -> File:
    kit = await context.read(request, GoFishKit, "kit")
    return await context.runtime.print_kit("go-fish-kit.pdf", go_fish_job, kit)


def _plan_view(lesson: Lesson) -> PlanView:
    planned = plan(lesson)
    game, leftover = planned.game, Counter(planned.game.leftover)
    return PlanView(
        words=tuple(PlannedWord(each, game.values[each.word], leftover[each.word]) for each in planned.words),
        left_out=tuple(each.word for each in planned.left_out),
        hands=game.hands,
        multipliers=tuple(Multiplier(alike, factor) for alike, factor in game.rules.multipliers.items()),
        warnings=game.warnings,
        warning_problems=game.warning_problems,
        copies=planned.copies,
    )
