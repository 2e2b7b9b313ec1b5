"""Commands by POST and views by GET. A refused move is a normal answer, not an HTTP error."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from swapfish.core.errors import BadInput, Objection
from swapfish.core.shapes import Json, parse, plain
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import NoRoom
from swapfish.rooms.views import Problem
from swapfish.web.host import Host

LARGEST_BODY = 16_384


def routes(host: Host) -> APIRouter:
    router = APIRouter(prefix="/api/rooms")

    @router.get("")
    async def unfinished(request: Request) -> JSONResponse:
        return _answer(host.lobby.unfinished(_key(request)))

    @router.post("")
    async def open_room(request: Request) -> JSONResponse:
        return _answer(host.lobby.open(await _body(request), _key(request), host.now()))

    @router.get("/{code}")
    async def look(code: str, request: Request) -> JSONResponse:
        return _answer(host.lobby.room(code, _key(request)).look(host.now()))

    @router.post("/{code}/commands")
    async def command(code: str, request: Request) -> JSONResponse:
        message = await _body(request)
        room = host.lobby.room(code, _key(request))
        with host.changing(room):
            return _answer(room.handle(message, host.now()))

    @router.get("/{code}/record")
    async def record(code: str, request: Request) -> JSONResponse:
        return _answer(host.lobby.room(code, _key(request)).record())

    return router


async def objection(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, Objection)
    status = 413 if error.code == "too-large" else {BadInput: 400, NoRoom: 404, StoreError: 503}.get(type(error), 409)
    return _answer(plain(Problem.of(error)), status)


def _answer(body: Json, status: int = 200) -> JSONResponse:
    return JSONResponse(body, status, headers={"Cache-Control": "no-store"})


def _key(request: Request) -> str:
    # Another site's page cannot set this header without a preflight, which is never granted.
    return request.headers.get("X-Swapfish-Key", "")


async def _body(request: Request) -> Json:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                raise BadInput("too-large", f"a request may have at most {LARGEST_BODY:,} bytes")
    except ClientDisconnect:
        raise BadInput("malformed", "the request broke off") from None
    return parse(body.decode(errors="replace"))
