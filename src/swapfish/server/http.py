"""The API's requests and responses as HTTP."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from urllib.parse import quote, urlsplit

from starlette import requests, responses
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope

from swapfish.api.request import File, Request, Response
from swapfish.server.fair_queue import asker
from swapfish.server.runtime import encoded
from swapfish.server.uploads import Uploads


@asynccontextmanager
async def request_of(scope: Scope, receive: Receive, uploads: Uploads) -> AsyncIterator[Request]:
    http = requests.Request(scope, receive)
    # Another site's page cannot set this header without a preflight, which is never granted.
    key, address = http.headers.get("X-Swapfish-Key", ""), address_of(scope)
    asker.set((address, key))
    async with AsyncExitStack() as held:
        body, turn = partial(uploads.body, http, held), partial(uploads.turn, held)
        yield Request(http.method, scope["path"][1:], http.query_params, key, body, address, turn)


def response_for(response: Response) -> responses.Response:
    body, headers = response.body, {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    if not isinstance(body, File):
        return responses.Response(b"" if body is None else encoded(body), response.status, headers, "application/json")
    if body.name:
        headers["Content-Disposition"] = _attachment(body.name)
    else:
        headers["Cache-Control"] = "private, max-age=604800, immutable"
    return responses.Response(body.content, response.status, headers, body.media_type)


def _attachment(name: str) -> str:
    """A header holds only ASCII, so any other name is escaped."""
    escaped = quote(name, safe="")
    return f'attachment; filename="{name}"' if escaped == name else f"attachment; filename*=UTF-8''{escaped}"


async def no_such_page(request: requests.Request, error: Exception) -> responses.Response:
    assert isinstance(error, HTTPException)
    return response_for(Response(error.status_code, {"detail": error.detail}))


def address_of(scope: Scope) -> str:
    """Behind a proxy on this computer, uvicorn has put the forwarded address here."""
    address: str = (scope.get("client") or ("",))[0]
    # One IPv6 network has addresses without end.
    return ":".join(address.split(":")[:4])


def from_our_pages(headers: Headers) -> bool:
    """Programs send no origin. A page of another site cannot hide its own."""
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return True
    try:
        return urlsplit(origin).netloc.lower() == headers.get("x-forwarded-host", headers.get("host", "")).lower()
    except ValueError:
        return False
