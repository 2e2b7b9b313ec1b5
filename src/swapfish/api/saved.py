"""Exporting and importing all that a device owns."""

from collections.abc import Iterable
from typing import TypeVar

from swapfish.api.answers import Answer
from swapfish.api.context import Context
from swapfish.api.request import File, Request
from swapfish.core.errors import BadInput
from swapfish.core.shapes import parse, read
from swapfish.saved.file import read_saved, things_of, write_saved
from swapfish.saved.importing import Importing, summary
from swapfish.saved.paper_lessons import convert_stored

Step = TypeVar("Step")


async def export_all(context: Context, request: Request) -> File:
    await request.turn(request.limit)
    context.host.save()
    await context.host.evidence.before_export(request.owner)
    convert_stored(context.store, request.owner, context.host.now())
    things = await _between_moves(context, things_of(context.store, request.owner))
    return File(await context.runtime.in_thread(write_saved, things), "application/json", "saved.swapfish.json")


async def import_all(context: Context, request: Request) -> Answer:
    """The query may have `restore`, a JSON list of kinds and names, and `zone`, in minutes ahead of UTC."""
    host, query = context.host, request.query
    context.gate.count_opening(request.owner, request.address)
    restoring = read(tuple[tuple[str, str], ...], parse(query.get("restore", "[]")), "restore")
    zone = read(int, parse(query.get("zone", "0")), "zone")
    data = await request.body()
    await context.check_quota(request, len(data))
    saved = await context.runtime.in_worker("import", read_saved, data)
    unreadable = saved.unreadable + await _add_photos(context, request.owner, saved.photos)
    host.save()
    if any(each.deleted for each in saved.evidence):
        await host.evidence.catch_up_all(request.owner)
    convert_stored(host.store, request.owner, host.now())
    importing = Importing(host.store, request.owner, host.now(), host.drop, set(restoring), zone)
    return Answer(imported=summary(unreadable, await _between_moves(context, importing.steps(saved))))


async def _add_photos(context: Context, owner: str, photos: dict[str, bytes]) -> int:
    """Counts those that are no pictures. Each is a job of its own, so that no number of them runs out of time."""
    runtime, store, unreadable = context.runtime, context.store.photos, 0
    for name, data in photos.items():
        try:
            jpeg = store.photo(name) or await runtime.in_worker("import", runtime.redraw_photo, data)
        except BadInput:
            unreadable += 1
        else:
            store.add_photo(owner, jpeg, context.host.now(), name)
        await runtime.sleep(0)
    return unreadable


async def _between_moves(context: Context, steps: Iterable[Step]) -> list[Step]:
    done = []
    for step in steps:
        done.append(step)
        await context.runtime.sleep(0)
    return done
