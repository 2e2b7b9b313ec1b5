"""The one route behind all of `swapfish.api.calls`."""

from contextlib import closing
from pathlib import Path

from fastapi import APIRouter, Request, Response

from swapfish.api.calls.call import Call, Caller
from swapfish.api.calls.table import call_named
from swapfish.core.shapes import Json
from swapfish.server import bodies
from swapfish.server.answers import Refusing, answer
from swapfish.server.host import Host
from swapfish.server.worker import Worker
from swapfish.store.sqlite import SqliteStore


def call_routes(host: Host, worker: Worker) -> APIRouter:
    router = APIRouter(prefix="/api/calls", route_class=Refusing)

    @router.post("/{name}")
    async def ask(name: str, request: Request) -> Response:
        call, body = call_named(name), await bodies.typed(request, dict, "request")
        return answer({"refusal": None, "result": await result_of(host, worker, call, body, bodies.owner_of(request))})

    return router


async def result_of(host: Host, worker: Worker, call: Call, body: Json, owner: str) -> Json:
    if not call.stored:
        return await worker.run("working this out", call.answer, body)
    if call.slow:
        return await worker.run("reading the games", _answer_from, host.store.folder, call, body, owner, host.now())
    return call.answer(body, Caller(owner, host.now(), host.store.keepsakes, host.store))


def _answer_from(folder: Path, call: Call, body: Json, owner: str, now: int) -> Json:
    with closing(SqliteStore(folder, in_use=True)) as store:
        return call.answer(body, Caller(owner, now, store.keepsakes, store))
