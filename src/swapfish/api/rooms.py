"""Rooms by request, and the way to them. A refused move is a normal answer, not an error."""

from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.api.answers import OpenClass
from swapfish.api.context import Context
from swapfish.api.request import Request
from swapfish.api.runtime import JoinAddresses
from swapfish.api.upkeep import delete_room
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, read
from swapfish.games.registry import read_request, read_setup, words_in
from swapfish.rooms import commands
from swapfish.rooms.bases import check_names
from swapfish.rooms.classroom.room import Classroom
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import AnyRoom
from swapfish.rooms.room import Role, Viewer
from swapfish.rooms.views import Opening, Unfinished
from swapfish.saved.decks import stored_photos
from swapfish.words.decks import check_cards
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class AddressRequest:
    page: str
    """The teacher's own address for the server."""
    to: str = ""
    """The route for the QR codes, if it is not the way into the room."""


@dataclass(frozen=True, slots=True)
class LetIn:
    key: str


async def unfinished(context: Context, request: Request) -> list[Unfinished]:
    context.host.save()
    games = context.host.lobby.unfinished(request.key)
    context.host.listing.fill_in_soon(game.code for game in games if game.how_far is None)
    return games


async def classes(context: Context, request: Request) -> list[OpenClass]:
    store, now = context.store, context.host.now()
    return [
        OpenClass(code, at, store.days.earliest_expiry(at, context.keep_days, now))
        for code, at in store.classes(request.owner)
    ]


async def open_room(context: Context, request: Request) -> Json:
    context.gate.count_opening(request.owner, request.address)
    setup = await context.runtime.in_thread(read_setup, await context.json(request))
    try:
        check_names(setup.game if isinstance(setup, ClassSetup) else setup)
        photos = await _photos_in(context, words_in(setup))
    except BadInput as refusal:
        return Opening(None, refusal.problem)
    opening = context.host.lobby.open_with(setup, request.key, context.host.now())
    if opening["code"]:
        context.store.photos.keep_for_room(photos)
        context.gate.mark_known(opening["code"], request.address)
    return opening


async def look(context: Context, request: Request) -> object:
    room, viewer = await _admitted(context, request)
    room.attend(context.host.now(), viewer)
    return await context.host.saved_update(room, viewer)


async def command(context: Context, request: Request) -> Json:
    return await _carry_out(context, request, read_request(await context.json(request)))


async def configure(context: Context, request: Request) -> Json:
    """A command that may carry a deck, and so is larger than the others."""
    await _admitted(context, request, "teacher")
    sent = await context.runtime.in_thread(read_request, await context.json(request))
    context.store.photos.keep_for_room(await _photos_in(context, words_in(sent)))
    return await _carry_out(context, request, sent)


async def delete(context: Context, request: Request) -> Json:
    """Its owner need not wait for a room to be read, and so can also delete one that is damaged."""
    code, store = request.parts["code"], context.store
    leader = "teacher" if store.holds_class(code) else "player"
    if (store.owner(code), leader) != (request.owner, request.query.get("as", "player")):
        room, viewer = await _admitted(context, request)
        if viewer.role not in ("player", "teacher"):
            raise Refused(Reason.ONLY_TEACHER_DELETES)
        code = room.code
    await delete_room(context, code)
    return {}


async def record(context: Context, request: Request) -> Json:
    await context.host.loader.admit(request.parts["code"], request.owner, "player")
    context.host.save()
    return context.host.lobby.room(request.parts["code"], request.key).record()


async def addresses(context: Context, request: Request) -> JoinAddresses:
    room, _ = await _admitted(context, request, "projector")
    asked = await context.read(request, AddressRequest, "request")
    found = context.network.addresses(asked.page, asked.to or f"#/join/{room.code}")
    visitors = room.visitors if isinstance(room, Classroom) else ()
    reached = sum(not context.network.is_here(context.gate.address_of(each), asked.page) for each in visitors)
    return replace(found, reached=reached)


async def own_addresses(context: Context, request: Request) -> JoinAddresses:
    """For links that lead to this server."""
    context.gate.count_request(request.owner)
    return context.network.addresses((await context.read(request, AddressRequest, "request")).page, "#/")


async def let_in(context: Context, request: Request) -> Json:
    context.network.let_in((await context.read(request, LetIn, "request")).key)
    with suppress(StoreError):  # they are in; only a restart would need the tap again
        context.store.settings.put("devices-let-in", "yes")
    return {}


async def _admitted(context: Context, request: Request, role: Role | None = None) -> tuple[AnyRoom, Viewer]:
    context.gate.count_request(request.owner)
    role = role or read(Role, request.query.get("as", "player"), "as")
    return await context.gate.admit(request.parts["code"], request.owner, role, request.address)


async def _carry_out(context: Context, request: Request, sent: commands.Request) -> Json:
    room, viewer = await _admitted(context, request)
    refusal = context.host.act(room, sent, viewer)
    return {"refusal": refusal, "update": await context.host.saved_update(room, viewer)}


async def _photos_in(context: Context, words: tuple[Word, ...]) -> list[str]:
    if words:
        await context.runtime.in_thread(check_cards, words)
    return stored_photos(context.store.photos, words)
