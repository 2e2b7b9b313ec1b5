"""The one route behind all of `swapfish.calls`."""

from fastapi import APIRouter, Request, Response

from swapfish.calls.call import Caller
from swapfish.calls.table import call_named
from swapfish.store.sqlite import SqliteStore
from swapfish.web import bodies
from swapfish.web.answers import Refusing, answer
from swapfish.web.host import Host
from swapfish.web.worker import Worker


def call_routes(host: Host, store: SqliteStore, worker: Worker) -> APIRouter:
    router = APIRouter(prefix="/api/calls", route_class=Refusing)

    @router.post("/{name}")
    async def ask(name: str, request: Request) -> Response:
        call, body = call_named(name), await bodies.typed(request, dict, "request")
        if call.stored:
            result = call.answer(body, Caller(bodies.owner_of(request), host.now(), store.keepsakes, store))
        else:
            result = await worker.run("working this out", call.answer, body)
        return answer({"refusal": None, "result": result})

    return router
