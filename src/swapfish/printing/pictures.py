"""The pictures that a kit is typeset with."""

import struct
from base64 import b64encode
from collections.abc import Mapping
from functools import cache

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.printing.job import Picture
from swapfish.printing.options import Ink
from swapfish.words.matching import gallery
from swapfish.words.word import PHOTO, Word, shown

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
# The photo lends white paper only its lightness, so that no edition needs to redraw a JPEG.
# The paper is the wider, or a fringe of color would show at the photo's edge.
PALE_GRAY = """<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}">
<g style="isolation: isolate"><rect width="100%" height="100%" fill="white"/>
<image x="1%" y="1%" width="98%" height="98%" opacity="0.75" style="mix-blend-mode: luminosity"
href="data:image/jpeg;base64,{2}"/></g></svg>"""
# A JPEG's markers. There is a frame's marker for each of baseline, extended and progressive.
START, FRAMES, SCAN, END = b"\xff\xd8", (0xFFC0, 0xFFC1, 0xFFC2), 0xFFDA, b"\xff\xd9"


def ornament(name: str, ink: Ink) -> Picture:
    return _drawing(STAND_INS.get(name, name) if ink == "line" else name, ink)


def picture_of(word: Word, ink: Ink, photos: Mapping[str, bytes]) -> Picture | None:
    if word.picture is None:
        return None
    if word.picture in _drawn():
        return _drawing(word.picture, ink)
    if word.picture in photos:
        return _photo(word, photos[word.picture], ink)
    reason = Reason.KIT_PHOTO_MISSING if word.picture.startswith(PHOTO) else Reason.KIT_PICTURE_MISSING
    raise BadInput(reason, text=shown(word.word), word=word.word)


@cache
def _drawn() -> set[str]:
    return {each.picture for each in gallery()}


def _drawing(name: str, ink: Ink) -> str:
    return f"line/{name}.svg" if ink == "line" else f"{name}.svg"


def _photo(word: Word, jpeg: bytes, ink: Ink) -> bytes:
    # Typst copies a JPEG into the PDF unread, so a damaged one would first show on paper.
    size = _size(jpeg)
    if size is None:
        raise BadInput(Reason.KIT_PHOTO_DAMAGED, text=shown(word.word), word=word.word)
    return jpeg if ink == "color" else PALE_GRAY.format(*size, b64encode(jpeg).decode()).encode()


def _size(jpeg: bytes) -> tuple[int, int] | None:
    """Its width and height, unless it is no JPEG or is cut short."""
    size, at = None, len(START)
    while jpeg.startswith(START) and at + 9 <= len(jpeg) and jpeg[at] == 0xFF:
        marker, length, height, width = struct.unpack_from(">HHxHH", jpeg, at)
        if marker == SCAN:
            return size if END in jpeg[at:] else None
        if marker in FRAMES and width and height:
            size = width, height
        at += 2 + length
    return None
