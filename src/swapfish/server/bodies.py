"""What a request brings: its device key, and a body no larger than its route allows."""

import asyncio
from dataclasses import dataclass
from typing import Any

import orjson
from fastapi import Request
from starlette.requests import ClientDisconnect

from swapfish.core.errors import BadInput
from swapfish.core.shapes import Json, parse, read
from swapfish.rooms.lobby import device_of
from swapfish.words.exports import LARGEST_EXPORT


@dataclass(frozen=True, slots=True)
class Limit:
    what: str
    most: int

    def check(self, size: int) -> None:
        if size > self.most:
            amount = f"{self.most:,} bytes" if self.most % 1_000_000 else f"{self.most // 1_000_000} MB"
            raise BadInput("too-large", f"{self.what} may have at most {amount}", most=self.most)


COMMAND = Limit("a request", 16_384)
WORDS = Limit("a request with words", 4_000_000)
PHOTO = Limit("a picture", 25_000_000)
# Room for an exported deck with all the photos it may have. The reader of lists has a lower limit of its own.
FILE = Limit("a file", LARGEST_EXPORT)


def key_of(request: Request) -> str:
    # Another site's page cannot set this header without a preflight, which is never granted.
    return request.headers.get("X-Swapfish-Key", "")


def owner_of(request: Request) -> str:
    return device_of(key_of(request))


async def raw(request: Request, limit: Limit) -> bytes:
    declared = request.headers.get("Content-Length", "")
    if declared.isdecimal():
        limit.check(int(declared))
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            limit.check(len(body))
    except ClientDisconnect:
        raise BadInput("malformed", "the request broke off") from None
    return bytes(body)


async def command(request: Request) -> Json:
    return parsed(await raw(request, COMMAND))


async def typed(request: Request, shape: Any, where: str, limit: Limit = WORDS) -> Any:  # noqa: ANN401
    """Read in a thread, which takes turns with the games, since a deck may have thousands of words."""
    body = await raw(request, limit)
    return await asyncio.to_thread(lambda: read(shape, parsed(body), where))


def parsed(body: bytes | str) -> Json:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        # The slower parser names the fault.
        return parse(body if isinstance(body, str) else body.decode(errors="replace"))
