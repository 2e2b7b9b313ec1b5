"""The server's own affairs: its health, its doors, a teacher's list of rooms, and deleting old ones."""

import asyncio
import logging
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from swapfish.api.calls.call import Call
from swapfish.api.calls.progress import keep_progress
from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import plain
from swapfish.rooms.journal import StoreError
from swapfish.server import bodies
from swapfish.server.answers import answer
from swapfish.server.calls import result_of
from swapfish.server.host import Host
from swapfish.server.network import Network
from swapfish.server.worker import Worker

DAY = 24 * 60 * 60_000
EXPIRING_SECONDS = 60 * 60

logger = logging.getLogger("swapfish")


@dataclass(frozen=True, slots=True)
class OpenClass:
    code: str
    played_at: int
    expires_at: int


@dataclass(frozen=True, slots=True)
class LetIn:
    key: str


def housekeeping_routes(host: Host, network: Network, keep_days: int) -> APIRouter:
    router = APIRouter()

    @router.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        if host.failure:
            # A server that a monitor has taken out of use gets no moves by which to find that it is well again.
            host.store.try_writing()
            host.failure = None
        host.store.owner("")
        return answer({"status": "ok"})

    @router.get("/api/classes")
    async def classes(request: Request) -> Response:
        found = host.store.classes(bodies.owner_of(request))
        return answer(plain([OpenClass(code, at, at + keep_days * DAY) for code, at in found]))

    @router.post("/api/network")
    async def let_in(request: Request) -> Response:
        bodies.owner_of(request)
        network.let_in((await bodies.typed(request, LetIn, "request", bodies.COMMAND)).key)
        return answer({})

    return router


async def delete_room(host: Host, worker: Worker, code: str) -> None:
    """What its games add to a saved family or class is kept first."""
    host.save()
    if owner := host.store.owner(code):
        await result_of(host, worker, Call(keep_progress, slow=True), {"code": code, "visit": None}, owner)
    host.delete(code)


async def expire(host: Host, worker: Worker, keep_days: int) -> None:
    for code in host.store.classes_unused_since(host.now() - keep_days * DAY):
        if host.lobby.loaded(code) is None:
            try:
                await delete_room(host, worker, code)
            except SwapfishError as error:
                logger.error("An old room could not be deleted: %s", error)


async def keep_expiring(host: Host, worker: Worker, keep_days: int) -> None:
    while True:
        try:
            await expire(host, worker, keep_days)
        except StoreError as error:
            logger.error("Old rooms could not be deleted: %s", error)
        await asyncio.sleep(EXPIRING_SECONDS)
