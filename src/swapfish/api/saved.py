"""Exporting and importing all that a device owns."""

from collections.abc import Iterable
from typing import TypeVar

from swapfish.api.answers import Answer
from swapfish.api.context import Context
from swapfish.api.request import File, Request
from swapfish.saved.file import read_saved, things_of, write_saved
from swapfish.saved.importing import Importing, summary

Step = TypeVar("Step")


async def export_all(context: Context, request: Request) -> File:
    context.host.save()
    things = await _between_moves(context, things_of(context.store, request.owner))
    return File(await context.runtime.in_thread(write_saved, things), "application/json", "saved.swapfish.json")


async def import_all(context: Context, request: Request) -> Answer:
    host, runtime = context.host, context.runtime
    context.gate.count_opening(request.owner, request.address)
    saved = await runtime.in_worker("import", read_saved, await request.body(), runtime.redraw_photo)
    host.save()
    steps = await _between_moves(context, Importing(host.store, request.owner, host.now(), host.drop).steps(saved))
    return Answer(imported=summary(saved, steps))


async def _between_moves(context: Context, steps: Iterable[Step]) -> list[Step]:
    done = []
    for step in steps:
        done.append(step)
        await context.runtime.sleep(0)
    return done
