"""Uploading and showing a teacher's photos, and finding those that a deck names."""

from collections.abc import Iterable

from swapfish.api.answers import Answer
from swapfish.api.context import Context
from swapfish.api.request import File, Request, Response
from swapfish.saved.decks import each_photo
from swapfish.words.word import Word


async def upload(context: Context, request: Request) -> Answer:
    jpeg = await context.runtime.in_worker("read", context.runtime.redraw_photo, await request.body())
    return Answer(picture=context.store.photos.add_photo(request.owner, jpeg, context.host.now()))


async def show(context: Context, request: Request) -> File | Response:
    """An <img> cannot send the key. The name, which cannot be guessed, is the right to see the photo."""
    jpeg = context.store.photos.photo(request.parts["name"])
    return Response(404, None) if jpeg is None else File(jpeg, "image/jpeg")


async def load_photos(context: Context, words: Iterable[Word]) -> dict[str, bytes]:
    photos = {}
    for name, jpeg in each_photo(context.store.photos, words):
        photos[name] = jpeg
        await context.runtime.sleep(0)
    return photos
