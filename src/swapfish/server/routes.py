"""Rooms over plain HTTP. A refused move is a normal answer, not an HTTP error."""

import asyncio

from fastapi import APIRouter, Request, Response

from swapfish.core.errors import BadInput, Refused
from swapfish.core.shapes import plain, read
from swapfish.desk.shelf import stored_photos
from swapfish.games.trading.setup import TradingSetup
from swapfish.rooms import commands
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.journal import RoomSetup
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import Role, Viewer
from swapfish.rooms.views import Opening, Problem
from swapfish.server import bodies
from swapfish.server.answers import answer, encoded, encoded_answer
from swapfish.server.bodies import key_of, owner_of
from swapfish.server.gate import Gate, address_of
from swapfish.server.host import Host
from swapfish.server.housekeeping import delete_room
from swapfish.server.network import Network, Whither
from swapfish.server.worker import Worker
from swapfish.words.decks import check_cards


def routes(host: Host, gate: Gate, network: Network, worker: Worker) -> APIRouter:
    router, decks = APIRouter(prefix="/api/rooms"), host.store.decks

    async def admitted(code: str, request: Request, role: Role | None = None) -> tuple[AnyRoom, Viewer]:
        device = owner_of(request)
        gate.count_request(device)
        role = role or read(Role, request.query_params.get("as", "player"), "as")
        return await gate.admit(code, device, role, address_of(request.scope))

    async def photos_in(setup: RoomSetup) -> list[str]:
        game = setup.game if isinstance(setup, ClassSetup) else setup
        if not isinstance(game, TradingSetup) or game.words is None:
            return []
        await asyncio.to_thread(check_cards, game.words)
        return stored_photos(decks, game.words)

    async def carry_out(code: str, request: Request, wish: commands.Request) -> Response:
        room, viewer = await admitted(code, request)
        refusal = host.act(room, wish, viewer)
        return encoded_answer(
            await host.saved(room, lambda: encoded({"refusal": refusal, "update": room.update(viewer)}))
        )

    @router.get("")
    async def unfinished(request: Request) -> Response:
        host.save()
        return answer(host.lobby.unfinished(key_of(request)))

    @router.post("")
    async def open_room(request: Request) -> Response:
        address = address_of(request.scope)
        gate.count_opening(owner_of(request), address)
        setup = await bodies.typed(request, RoomSetup, "setup")
        try:
            photos = await photos_in(setup)
        except BadInput as refusal:
            return answer(plain(Opening(None, Problem.of(refusal))))
        opening = host.lobby.open_with(setup, key_of(request), host.now())
        if opening["code"]:
            decks.keep_for_room(photos)
            gate.vouch(opening["code"], address)
        return answer(opening)

    @router.get("/{code}")
    async def look(code: str, request: Request) -> Response:
        room, viewer = await admitted(code, request)
        room.attend(host.now(), viewer)
        return encoded_answer(await host.saved(room, lambda: encoded(room.update(viewer))))

    @router.post("/{code}/commands")
    async def command(code: str, request: Request) -> Response:
        return await carry_out(code, request, read(commands.Request, await bodies.command(request), "request"))

    @router.post("/{code}/setup")
    async def configure(code: str, request: Request) -> Response:
        """A command that may carry a deck, and so is larger than the others."""
        await admitted(code, request, "teacher")
        wish = await bodies.typed(request, commands.Request, "request")
        if setup := getattr(wish.command, "setup", None):
            decks.keep_for_room(await photos_in(setup))
        return await carry_out(code, request, wish)

    @router.delete("/{code}")
    async def delete(code: str, request: Request) -> Response:
        room, viewer = await admitted(code, request)
        if viewer.role not in ("player", "teacher"):
            raise Refused("teachers-only", "only the teacher can delete a class's room")
        await delete_room(host, worker, room.code)
        return answer({})

    @router.get("/{code}/record")
    async def record(code: str, request: Request) -> Response:
        host.save()
        return answer(host.lobby.room(code, key_of(request)).record())

    @router.post("/{code}/addresses")
    async def addresses(code: str, request: Request) -> Response:
        room, _ = await admitted(code, request, "projector")
        wish = read(Whither, await bodies.command(request), "request")
        return answer(plain(network.reach(wish.page, wish.to or f"#/join/{room.code}")))

    return router
