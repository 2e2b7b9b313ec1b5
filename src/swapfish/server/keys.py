"""Giving a browser its device key back: from a cookie, which Safari's cleaning spares, or by the starter's link."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from starlette import requests, responses
from starlette.types import Scope

from swapfish.api.context import Context
from swapfish.api.request import Request, Response
from swapfish.core.errors import BadInput, SwapfishError
from swapfish.rooms.lobby import device_of
from swapfish.server.computer import computer_key, offers, take_offer
from swapfish.server.http import response_for
from swapfish.server.network import LocalNetwork, is_loopback

# A cookie with no path is sent only within the folder that set it, wherever a proxy has put that.
PATH = "/api/device/key"
# The longest that browsers allow.
COOKIE_SECONDS = 400 * 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class KeyRequest:
    invented: bool = False
    """The page had no key, and the one in the header is only a proposal."""
    starter: str = ""
    take: str = ""
    """The owner of an offer, whose things the starter says are this computer's."""


async def answer(context: Context, network: LocalNetwork, scope: Scope, request: Request) -> responses.Response:
    """Like every route it needs the key's header, which another site's page cannot set."""
    http = requests.Request(scope)
    page = http.headers.get("origin") or f"{scope['scheme']}://{http.headers.get('host', '')}"
    owners, name = context.store.owners, _cookie_name(page)
    try:
        _ = request.owner
        asked: KeyRequest = await context.read(request, KeyRequest, "request")
        key, mirrored = request.key, _checked(http.cookies.get(name, ""))
        if mirrored and mirrored != key:
            spare = not owners.owns_anything(request.owner) and owners.owns_anything(device_of(mirrored))
            if asked.invented or spare:
                key = mirrored
            elif is_loopback(_host_of(page)) and owners.owns_anything(device_of(mirrored)):
                owners.mark_unclaimed(device_of(mirrored))  # its cookie is about to go, so the starter is offered it
        found = []
        if network.is_starter(asked.starter):
            request = replace(request, key=key)
            key = await computer_key(context, request, lost=asked.invented and not mirrored)
            await take_offer(context, replace(request, key=key), asked.take)
            found = offers(context)
        elif not is_loopback(_host_of(page)):
            owners.mark_claimed(device_of(key))  # another device has it, so it is never offered
        empty = bool(found) and not owners.owns_anything(device_of(key))
        starter = network.starter_key if key == context.store.settings.get("computer-key") else ""
    except SwapfishError as error:
        return response_for(Response(400 if isinstance(error, BadInput) else 503, error.problem))
    response = response_for(Response(200, {"key": key, "offers": found, "empty": empty, "starter": starter}))
    if _checked(key):
        secure = page.startswith("https:")
        response.set_cookie(name, key, COOKIE_SECONDS, path=None, secure=secure, httponly=True, samesite="strict")
    return response


def _cookie_name(page: str) -> str:
    """A host's ports share their cookies, but not their storage."""
    port = page.rpartition(":")[2]
    default = "443" if page.startswith("https:") else "80"
    return f"swapfish-key-{port if port.isascii() and port.isdecimal() else default}"


def _host_of(page: str) -> str:
    try:
        return urlsplit(page).hostname or ""
    except ValueError:
        return ""


def _checked(key: str) -> str:
    """Empty unless it is a key that a cookie can hold."""
    try:
        device_of(key)
    except BadInput:
        return ""
    return key if key.isprintable() else ""
