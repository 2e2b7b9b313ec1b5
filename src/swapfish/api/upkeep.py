"""Health, resuming after a restart, and deleting what is no longer wanted."""

import logging

from swapfish.api.context import Context
from swapfish.api.host import Host
from swapfish.api.request import Request
from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import Json
from swapfish.store.sqlite import SqliteStore

# A photo that no deck or room shows may still be in a deck that is open in an editor.
UNUSED_PHOTO_DAYS = 7
# In milliseconds since its last move.
CLASS_IN_PROGRESS = 2 * 60 * 60_000
# In entries.
ERASED_WHILE_WAITING = 2_000

logger = logging.getLogger("swapfish")


async def health(context: Context, request: Request) -> Json:
    if context.host.failure:
        # A server that a monitor has taken out of use gets no moves by which to find that it is well again.
        context.store.try_writing()
        context.host.failure = None
    context.store.owner("")
    return {"status": "ok"}


def devices_stay_let_in(store: SqliteStore, now: int) -> bool:
    """Asked at a start. Leave to come in lasts over a restart only while a class is in progress."""
    try:
        if store.class_played_between(now - CLASS_IN_PROGRESS, now + CLASS_IN_PROGRESS):
            return bool(store.settings.get("devices-let-in"))
        store.settings.put("devices-let-in", "")
    except SwapfishError as error:
        logger.error("%s", error)
    return False


async def delete_room(context: Context, code: str) -> None:
    """It is gone for its users at once. Nobody waits while a long one is erased from the disk."""
    context.host.delete(code)
    if context.store.length(code) <= ERASED_WHILE_WAITING:
        await _erase(context.host, code)
    else:
        context.runtime.spawn(_erase(context.host, code))


async def _erase(host: Host, code: str) -> None:
    """What its games add to a saved family or class is kept first. After a failure or a crash, `tidy` goes on."""
    try:
        await host.evidence.catch_up([code])
        while not host.store.erase_some(code):
            await host.turns.wait()
    except SwapfishError as error:
        logger.error("A deleted room could not be erased yet: %s", error)


async def tidy(context: Context, *, classes_only: bool = True) -> None:
    """Counts the games so far, and deletes unused photos and old rooms. What fails is left for the next time."""
    host = context.host
    host.note_day()
    try:
        host.store.photos.drop_unused_photos(host.store.days.ago(UNUSED_PHOTO_DAYS, host.now()))
    except SwapfishError as error:
        logger.error("%s", error)
    try:
        host.evidence.catch_up_soon(host.store.evidence.unread(None, classes_only=classes_only))
        for code in host.store.being_deleted():
            await _erase(host, code)
        expired = host.store.classes_unused_since(host.store.days.ago(context.keep_days, host.now()))
    except SwapfishError as error:
        logger.error("Old rooms could not be deleted: %s", error)
        return
    for code in expired:
        try:
            if host.lobby.loaded(code) is None:
                await delete_room(context, code)
        except SwapfishError as error:
            logger.error("An old room could not be deleted: %s", error)
