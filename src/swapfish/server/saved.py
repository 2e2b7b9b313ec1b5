"""Exporting and importing all that a device owns."""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from swapfish.core.shapes import plain
from swapfish.desk.importing import Importing, summary
from swapfish.desk.messages import Answer
from swapfish.desk.saved_file import LARGEST_FILE, read_saved, things_of, write_saved
from swapfish.server import bodies, jobs
from swapfish.server.answers import Refusing, answer, download
from swapfish.server.gate import Gate, address_of
from swapfish.server.host import Host
from swapfish.server.worker import Worker

Step = TypeVar("Step")


def saved_routes(host: Host, gate: Gate, worker: Worker) -> APIRouter:
    router = APIRouter(prefix="/api/saved", route_class=Refusing)

    @router.get("")
    async def export(request: Request) -> Response:
        host.save()
        things = await _between_games(things_of(host.store, bodies.owner_of(request)))
        return download(await asyncio.to_thread(write_saved, things), "application/json", "saved.swapfish.json")

    @router.post("")
    async def take_in(request: Request) -> Response:
        owner = bodies.owner_of(request)
        gate.count_opening(owner, address_of(request.scope))
        data = await bodies.raw(request, bodies.Limit("a file", LARGEST_FILE))
        saved = await worker.run("reading the file", read_saved, data, jobs.read_photo)
        host.save()
        steps = await _between_games(Importing(host.store, owner, host.now(), host.lobby.forget).steps(saved))
        return answer(plain(Answer(imported=summary(saved, steps))))

    return router


async def _between_games(steps: Iterable[Step]) -> list[Step]:
    done = []
    for step in steps:
        done.append(step)
        await asyncio.sleep(0)
    return done
