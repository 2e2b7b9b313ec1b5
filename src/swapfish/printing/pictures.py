"""The picture files that a kit is typeset with."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from swapfish.core.errors import BadInput
from swapfish.printing.options import Ink
from swapfish.words.word import PHOTO, Word, shown

FOLDER = Path(__file__).parent.with_name("pictures")
PALEST_BLACK = "#404040"
# Only words have line art, so each of the screen's ornaments has a word that stands in for it.
STAND_INS = {
    "fishing-pole": "go-fishing",
    "glowing-star": "star",
    "magnifying-glass-tilted-left": "thinking-face",
    "sparkles": "star",
    "speech-balloon": "talk",
    "thumbs-up": "smiling-face-with-smiling-eyes",
    "tropical-fish": "fish",
}


def ornament(name: str, ink: Ink) -> bytes:
    return _drawings(ink)[STAND_INS.get(name, name) if ink == "line" else name].read_bytes()


def picture_of(word: Word, ink: Ink, photos: Mapping[str, bytes]) -> bytes | None:
    if word.picture is None:
        return None
    if word.picture in _drawings(ink):
        return _drawings(ink)[word.picture].read_bytes()
    if word.picture in photos:
        return _photo(word, photos[word.picture], ink)
    kind = "photo" if word.picture.startswith(PHOTO) else "picture"
    message = f"the {kind} for {shown(word.word)} is missing: choose another, or make it a text card"
    raise BadInput("picture", message, word=word.word)


@cache
def _drawings(ink: Ink) -> dict[str, Path]:
    return {path.stem: path for path in (FOLDER / "line" if ink == "line" else FOLDER).glob("*.svg")}


def _photo(word: Word, jpeg: bytes, ink: Ink) -> bytes:
    # Typst copies a JPEG into the PDF unread, so a damaged one would first show on paper.
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as photo:
            gray = photo.convert("L")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        message = f"the photo for {shown(word.word)} is damaged: upload it again"
        raise BadInput("picture", message, word=word.word) from error
    if ink == "color":
        return jpeg
    pale = BytesIO()
    ImageOps.colorize(gray, PALEST_BLACK, "white").convert("L").save(pale, "JPEG", quality=85)
    return pale.getvalue()
