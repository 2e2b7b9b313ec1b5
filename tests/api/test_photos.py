from io import BytesIO

from PIL import Image

from swapfish.api import routes
from swapfish.files.photos import LARGEST_JPEG
from swapfish.store.days import DAY
from swapfish.words.decks import MOST_PHOTOS
from tests.rooms.playing import trading
from tests.server.browsing import Browser
from tests.server.teaching import deck, granted, png, refused, words


def test_an_upload_is_shown_as_a_jpeg_to_whoever_has_its_name(url, teacher, colleague):
    photo = teacher.upload(png())
    with Browser(url, key="") as page:
        shown = page.get(f"photos/{photo}.jpg")
        assert [page.get(f"photos/{name}.jpg").status_code for name in (photo[:-1], "banana")] == [404, 404]
    assert shown.headers["Content-Type"] == "image/jpeg"
    with Image.open(BytesIO(shown.content)) as picture:
        assert (picture.format, picture.size) == ("JPEG", (40, 30))
    assert teacher.upload(png()) == photo != colleague.upload(png())
    assert refused(teacher.post("api/photos", content=b"apple, egg")).startswith(("not-a-picture", "damaged-picture"))


def test_a_photo_lasts_while_a_deck_or_a_room_shows_it(store, time, teacher):
    in_deck, in_room, dropped, unsaved = (teacher.upload(png(color)) for color in ("red", "blue", "green", "black"))
    for name, photo in ("kept", in_deck), ("played", in_room), ("dropped", dropped):
        granted(teacher.save(deck(id=name, picture=photo)))
    teacher.open(trading(words=words(4, picture=in_room)))
    time.step(DAY + 1)
    for name in "played", "dropped":
        teacher.delete(f"api/decks/{name}")

    def shown():
        store.photos.drop_unused_photos(time.now - DAY)
        return [photo for photo in (in_deck, in_room, dropped, unsaved) if teacher.shows(photo)]

    assert shown() == [in_deck, in_room, dropped]
    time.step(DAY + 1)
    assert shown() == [in_deck, in_room]
    assert teacher.look()["screen"]["words"][0]["picture"] == in_room


def test_the_largest_export_is_not_too_large_to_import():
    assert MOST_PHOTOS * (LARGEST_JPEG * 4 // 3 + 100) + routes.WORDS.most * 1.1 < routes.LIST.most
