"""A lesson's plan, and the kits to print."""

import asyncio

from fastapi import APIRouter, Request, Response

from swapfish.desk.messages import Answer
from swapfish.desk.plans import plan_lesson
from swapfish.desk.shelf import stored_photos
from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.server import bodies, jobs
from swapfish.server.answers import Refusing, download, long_answer
from swapfish.server.photos import load_photos
from swapfish.server.worker import Worker
from swapfish.store.decks import DeckStore
from swapfish.words.decks import check_cards, check_name
from swapfish.words.planner import Lesson


def kit_routes(decks: DeckStore, reader: Worker, printer: Worker) -> APIRouter:
    router = APIRouter(prefix="/api", route_class=Refusing)

    @router.post("/plans")
    async def plan(request: Request) -> Response:
        lesson = await bodies.typed(request, Lesson, "lesson")
        await asyncio.to_thread(check_cards, lesson.words)
        stored_photos(decks, lesson.words)
        view = await reader.run("planning the lesson", plan_lesson, lesson)
        return await long_answer(lambda: Answer(plan=view))

    @router.post("/kits/trading")
    async def trading(request: Request) -> Response:
        kit = await bodies.typed(request, TradingKit, "kit")
        check_name(kit.title)
        await asyncio.to_thread(check_cards, kit.lesson.words)
        pdf = await printer.run("making the kit", jobs.print_trading, kit, await load_photos(decks, kit.lesson.words))
        return download(pdf, "application/pdf", "trading-kit.pdf")

    @router.post("/kits/go-fish")
    async def go_fish(request: Request) -> Response:
        kit = await bodies.typed(request, GoFishKit, "kit", bodies.COMMAND)
        pdf = await printer.run("making the kit", jobs.print_go_fish, kit)
        return download(pdf, "application/pdf", "go-fish-kit.pdf")

    return router
