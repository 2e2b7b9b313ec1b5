"""What goes back: JSON, a file to download, a refusal or an error."""

import asyncio
import json
from collections.abc import Awaitable, Callable

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute

from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.shapes import Json, plain
from swapfish.desk.messages import Answer
from swapfish.rooms.journal import StoreError
from swapfish.rooms.room import NoRoom
from swapfish.rooms.views import Problem
from swapfish.server.bodies import owner_of
from swapfish.server.gate import TooOften

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUSES: dict[type, int] = {BadInput: 400, NoRoom: 404, TooOften: 429, StoreError: 503}


def encoded(body: object) -> bytes:
    try:
        return orjson.dumps(body, plain, orjson.OPT_NON_STR_KEYS)
    except TypeError:
        # A refusal may quote half of a character, which then goes as JSON's escape for it.
        return json.dumps(plain(body), ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def answer(body: Json, status: int = 200) -> Response:
    return encoded_answer(encoded(body), status)


def encoded_answer(content: bytes, status: int = 200) -> Response:
    return Response(content, status, _HEADERS, "application/json")


async def long_answer(make: Callable[[], object]) -> Response:
    """Made and written in a thread, which takes turns with the games. It must not touch a room or the store."""
    return await asyncio.to_thread(lambda: answer(plain(make())))


def download(content: bytes, media_type: str, name: str) -> Response:
    return Response(content, 200, _HEADERS | {"Content-Disposition": f'attachment; filename="{name}"'}, media_type)


async def objection(request: Request, error: Exception) -> Response:
    assert isinstance(error, SwapfishError)
    status = 413 if error.code == "too-large" else _STATUSES.get(type(error), 409)
    return answer(plain(Problem.of(error)), status)


class Refusing(APIRoute):
    """A route where bad input is a teacher's, so it is a normal answer: browsers log a 4xx as an error."""

    def get_route_handler(self) -> Callable[[Request], Awaitable[Response]]:  # type: ignore[override]
        handle = super().get_route_handler()

        async def refusing(request: Request) -> Response:
            owner_of(request)  # a bad key is the client's fault, and is judged before any work is done
            try:
                return await handle(request)
            except BadInput as refusal:
                return answer(plain(Answer(Problem.of(refusal))))

        return refusing
