"""A teacher's picture, drawn afresh as a plain JPEG. Nothing else of the uploaded file is kept."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.words.word import LARGEST_JPEG, LONGEST_SIDE

MOST_PIXELS = 60_000_000

# Named, because Pillow would also open formats that it hands to other programs.
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")
_HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")


def reencode(data: bytes) -> bytes:
    """Upright, on white, in sRGB, and no larger than a flashcard needs. Raises `BadInput`."""
    if not data:
        raise BadInput(Reason.EMPTY_PICTURE)
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, which is dropped, and of sizes past a limit higher than ours.
            warnings.simplefilter("ignore")
            with Image.open(BytesIO(data), formats=FORMATS) as opened:
                picture = _redrawn(opened)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise BadInput(Reason.FAR_TOO_MANY_PIXELS, millions=MOST_PIXELS // 10**6) from None
    except UnidentifiedImageError:
        raise _unknown(data) from None
    except Exception as error:  # each decoder has its own ways to fail
        raise BadInput(Reason.DAMAGED_PICTURE) from error
    return _jpeg(picture)


def _redrawn(opened: Image.Image) -> Image.Image:
    # Only the header has been read so far.
    if opened.width * opened.height > MOST_PIXELS:
        raise BadInput(Reason.TOO_MANY_PIXELS, width=opened.width, height=opened.height, millions=MOST_PIXELS // 10**6)
    opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    opened.load()
    with suppress(Exception):  # broken metadata is no reason to refuse a sound picture
        ImageOps.exif_transpose(opened, in_place=True)
    picture = opened
    if picture.mode.startswith("I"):
        # Converting would clip 16 bits of gray, not scale them.
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data or picture.mode not in ("RGB", "L", "CMYK"):
        picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    # A new picture has none of the old one's metadata.
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(_in_srgb(picture, opened.info.get("icc_profile")), mask=picture if picture.mode == "RGBA" else None)
    return paper


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A phone's photo would look dull with its color profile merely dropped."""
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            picture = (
                ImageCms.profileToProfile(picture, own, ImageCms.createProfile("sRGB"), outputMode="RGB") or picture
            )
    return picture.convert("RGB")


def _jpeg(picture: Image.Image) -> bytes:
    while True:
        for quality in 85, 70:
            file = BytesIO()
            picture.save(file, "JPEG", quality=quality)
            if file.tell() <= LARGEST_JPEG:
                return file.getvalue()
        side = max(picture.size) * 4 // 5
        picture.thumbnail((side, side), Image.Resampling.LANCZOS)


def _unknown(data: bytes) -> BadInput:
    if data[4:12] in _HEIC_BRANDS:
        return BadInput(Reason.HEIC_PHOTO)
    if b"<svg" in data[:2_000]:
        return BadInput(Reason.SVG_DRAWING)
    return BadInput(Reason.NOT_A_PICTURE)
