"""This computer's things. Every browser that opens the starter's link gets the one key that owns them."""

import json
from dataclasses import replace

from swapfish.api.context import Context
from swapfish.api.request import Limit, Request
from swapfish.api.saved import export_all, import_all
from swapfish.rooms.lobby import device_of
from swapfish.store.owners import Holdings

MOST_PLAYERS_OFFERED = 3


async def computer_key(context: Context, request: Request, *, lost: bool) -> str:
    """The first such browser's key. What a later one owned is added to its things."""
    settings = context.store.settings
    if key := settings.get("computer-key"):
        if key != request.key and context.store.owners.owns_anything(request.owner):
            await _merge(context, request.owner, replace(request, key=key))
        context.store.owners.mark_claimed(device_of(key))
        return key
    settings.put("computer-key", request.key)
    unclaimed = context.store.owners.unclaimed()
    if lost and len(unclaimed) == 1 and unclaimed[0].of_an_adult:
        await _merge(context, unclaimed[0].owner, request)
    context.store.owners.mark_claimed(request.owner)
    return request.key


def offers(context: Context) -> list[Holdings]:
    """An older folder does not say which owner was this computer's, so the starter is asked.

    Games alone are taken for a pupil's, unless there is nothing else that could be this computer's.
    """
    owners = context.store.owners
    unclaimed = sorted(owners.unclaimed(), key=lambda each: -(each.played_at or 0))
    adults = [each for each in unclaimed if each.of_an_adult]
    if adults or owners.owns_anything(device_of(context.store.settings.get("computer-key"))):
        return adults
    return unclaimed[:MOST_PLAYERS_OFFERED]


async def take_offer(context: Context, request: Request, owner: str) -> None:
    if owner and owner != request.owner and any(each.owner == owner for each in offers(context)):
        await _merge(context, owner, request)


async def _merge(context: Context, giver: str, taker: Request) -> None:
    """What could clash goes by export and import, which keep both. Until all is across, the rest stays on offer."""
    owners = context.store.owners
    context.host.save()
    owners.mark_unclaimed(giver)
    for code in owners.hand_over(giver, taker.owner):
        context.host.drop(code)
    if owners.owns_anything(giver):
        giving = replace(taker)
        giving.owner = giver
        file = await export_all(context, giving)

        async def receive(limit: Limit) -> bytes:
            return file.content

        # The giver still had these, so the taker's having deleted its own must not hide them.
        query = {"restore": json.dumps(owners.documents_of(giver))}
        imported = (await import_all(context, replace(taker, query=query, receive=receive))).imported
        if not imported or imported.differing or imported.unreadable:
            return
    owners.erase(giver)
    owners.mark_claimed(giver)
