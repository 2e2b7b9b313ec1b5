"""The one table of routes. Every route that has been released keeps answering as it did."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from swapfish.api import (
    children,
    decks,
    dialogues,
    documents,
    house_rules,
    kits,
    lesson_kits,
    lessons,
    lists,
    paper,
    path,
    photos,
    progress,
    room_groups,
    room_lessons,
    rooms,
    saved,
    sharing,
    trials,
    upkeep,
)
from swapfish.api.answers import Answer
from swapfish.api.call import Call, unknown_call
from swapfish.api.context import Context
from swapfish.api.gate import TooOften
from swapfish.api.request import COMMAND, Limit, Request, Response
from swapfish.core.bounds import check_text
from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.rooms.journal import StoreError
from swapfish.rooms.room import NoRoom
from swapfish.saved.file import LARGEST_FILE
from swapfish.words.exports import LARGEST_EXPORT

WORDS = Limit(Reason.A_REQUEST_WITH_WORDS, 4_000_000)
# A write brings the content that it began from too.
DOCUMENT = Limit(Reason.A_REQUEST_WITH_WORDS, 2 * WORDS.most)
PASTE = Limit(Reason.A_REQUEST, 1_000_000, longest_text=50_000)
PHOTO = Limit(Reason.KIND_PICTURE, 25_000_000)
# Room for an exported deck with all the photos it may have. The reader of lists has a lower limit of its own.
LIST = Limit(Reason.A_FILE, LARGEST_EXPORT)
SAVED = Limit(Reason.A_FILE, LARGEST_FILE)

_STATUSES: dict[type, int] = {BadInput: 400, NoRoom: 404, TooOften: 429, StoreError: 503}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Callable[[Context, Request], Awaitable[object]]
    limit: Limit = COMMAND
    refusing: bool = False
    """Bad input here is a teacher's, so it is a 200 with a `refusal`: browsers log a 4xx as an error."""
    keeps: bool = False
    """It stores something new, and so is refused once a quota is reached."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))


def call(
    name: str, function: Callable[..., object], *, slow: bool = False, limit: Limit = WORDS, keeps: bool = False
) -> Route:
    return Route("POST", f"api/calls/{name}", Call(function, slow), limit, refusing=True, keeps=keeps)


def games_call(name: str, function: Callable[..., object]) -> Route:
    return Route("POST", f"api/calls/{name}", Call(function, slow=True, reads_games=True), WORDS, refusing=True)


ROUTES = (
    Route("GET", "api/rooms/{code}", rooms.look),
    Route("POST", "api/rooms/{code}/commands", rooms.command),
    Route("POST", "api/rooms/{code}/setup", rooms.configure, WORDS, keeps=True),
    Route("GET", "api/rooms/{code}/record", rooms.record),
    Route("POST", "api/rooms/{code}/addresses", rooms.addresses),
    Route("POST", "api/rooms/{code}/groups", room_groups.choices, refusing=True),
    Route("POST", "api/rooms/{code}/ponds", room_groups.ponds, refusing=True),
    Route("POST", "api/rooms/{code}/lesson", room_lessons.lesson_of, refusing=True),
    Route("DELETE", "api/rooms/{code}", rooms.delete),
    Route("GET", "api/rooms", rooms.unfinished),
    Route("POST", "api/rooms", rooms.open_room, WORDS, keeps=True),
    Route("GET", "api/classes", rooms.classes),
    Route("POST", "api/classes", room_lessons.open_room, refusing=True, keeps=True),
    Route("POST", "api/addresses", rooms.own_addresses),
    Route("POST", "api/network", rooms.let_in),
    Route("GET", "api/decks", decks.shelf),
    Route("PUT", "api/decks/{id}", decks.save, WORDS, refusing=True, keeps=True),
    Route("DELETE", "api/decks/{id}", decks.delete, refusing=True),
    Route("POST", "api/decks/combine", decks.combined, WORDS, refusing=True),
    Route("POST", "api/decks/export", decks.export, WORDS, refusing=True),
    Route("POST", "api/lists", lists.read_file, LIST, refusing=True),
    Route("POST", "api/words/match", lists.match_words, WORDS),
    Route("GET", "api/gallery", lists.pictures),
    Route("POST", "api/photos", photos.upload, PHOTO, refusing=True, keeps=True),
    Route("GET", "photos/{name}.jpg", photos.show),
    Route("POST", "api/plans", kits.plan_lesson, WORDS, refusing=True),
    Route("POST", "api/kits/trading", kits.trading, WORDS, refusing=True),
    Route("POST", "api/kits/go-fish", kits.go_fish, refusing=True),
    Route("POST", "api/kits/lesson", lesson_kits.download, refusing=True),
    Route("GET", "api/saved", saved.export_all, SAVED, refusing=True),
    Route("POST", "api/saved", saved.import_all, SAVED, refusing=True, keeps=True),
    call("document", documents.read),
    Route("POST", "api/calls/save-document", Call(documents.save), DOCUMENT, refusing=True, keeps=True),
    call("retype-word", lists.retype),
    call("house-rules", house_rules.kept),
    call("keep-house-rules", house_rules.keep, keeps=True),
    call("forget-house-rules", house_rules.forget),
    call("try-trading", trials.try_trading),
    call("try-go-fish", trials.try_go_fish),
    call("packs", dialogues.packs),
    call("dialogue", dialogues.preview),
    call("lessons", lessons.listed),
    call("new-lesson", lessons.new, keeps=True),
    call("lesson", lessons.view),
    call("lesson-hand", lessons.hand),
    call("lesson-sheets", lesson_kits.sheets),
    call("try-lesson", trials.try_lesson, slow=True),
    call("share", sharing.make),
    call("open-link", sharing.open_link, limit=PASTE, keeps=True),
    call("site-address", sharing.site),
    call("adopt-plan", lessons.adopt_plan, keeps=True),
    call("paper-lesson", paper.lesson),
    call("paper-switch", paper.switch),
    call("paper-hand", paper.hand),
    call("groups", progress.groups),
    games_call("children", children.listed),
    games_call("path", path.view),
    call("keep-child", children.keep, keeps=True),
    call("read-roster", children.read_roster, limit=PASTE),
    call("keep-group", progress.keep_group, keeps=True),
    games_call("forget-group", progress.forget_group),
    games_call("group-report", progress.group_report),
    games_call("group-animals", progress.group_animals),
    games_call("room-report", progress.room_report),
    games_call("count-lesson", progress.count_lesson),
    Route("POST", "api/calls/{name}", unknown_call, refusing=True),
    Route("GET", "health", upkeep.health),
    Route("HEAD", "health", upkeep.health),
)

CALLS = {route.path.rpartition("/")[2]: route.handler for route in ROUTES if isinstance(route.handler, Call)}


async def dispatch(context: Context, request: Request) -> Response | None:
    """`None` if there is no such route."""
    for route in ROUTES:
        if route.method == request.method and (found := route.pattern.fullmatch(request.path)):
            request.parts, request.limit = found.groupdict(), route.limit
            try:
                body = await _answer(route, context, request)
            except SwapfishError as error:
                status = 413 if error.code == Reason.TOO_LARGE.code else _STATUSES.get(type(error), 409)
                return Response(status, error.problem)
            return body if isinstance(body, Response) else Response(200, body)
    return None


async def _answer(route: Route, context: Context, request: Request) -> object:
    if route.path.startswith("api/"):
        _ = request.owner  # a bad key is the client's fault, and is judged before any work is done
    try:
        for part in request.parts.values():
            check_text(part)
        if route.keeps:
            await context.check_quota(request)
        return await route.handler(context, request)
    except BadInput as refusal:
        if not route.refusing:
            raise
        return Answer(refusal.problem)
