import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageCms

from swapfish import BadInput
from swapfish.files.photos import FORMATS, LARGEST_JPEG, LONGEST_SIDE, reencode
from tests.core.refusals import bad_input

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
ORIENTATION, ARTIST = 0x0112, 0x013B


def saved(picture, format, **options):
    file = BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def redrawn(data):
    picture = Image.open(BytesIO(reencode(data)))
    assert (picture.format, picture.mode) == ("JPEG", "RGB")
    return picture


def near(color):
    return pytest.approx(color, abs=12)


def red_then_blue(mode="RGB"):
    picture = Image.new("RGB", (64, 32), RED)
    picture.paste(BLUE, (32, 0, 64, 32))
    return picture.convert(mode)


@pytest.mark.parametrize(
    ("format", "mode"), [*((format, "RGB") for format in FORMATS), ("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "RGBA")]
)
def test_ordinary_pictures_keep_their_size_and_colors(format, mode):
    picture = redrawn(saved(red_then_blue(mode), format))
    assert (picture.size, picture.getpixel((8, 16)), picture.getpixel((56, 16))) == ((64, 32), near(RED), near(BLUE))


@pytest.mark.parametrize(("mode", "level", "gray"), [("1", 1, 255), ("L", 128, 128), ("I;16", 32_896, 128)])
def test_grays_of_any_depth(mode, level, gray):
    assert redrawn(saved(Image.new(mode, (8, 8), level), "PNG")).getpixel((4, 4)) == near((gray,) * 3)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photo_taken_sideways_is_turned_upright(format):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    picture = redrawn(saved(red_then_blue(), format, exif=exif))
    assert (picture.size, picture.getpixel((16, 8)), picture.getpixel((16, 56))) == ((32, 64), near(RED), near(BLUE))


def test_nothing_but_the_pixels_is_kept():
    exif = Image.Exif()
    exif[ARTIST] = "secret"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(red_then_blue(), "JPEG", exif=exif, comment="secret", xmp=b"secret", icc_profile=profile) + b"secret"
    assert data.count(b"secret") == 4
    assert b"secret" not in reencode(data)
    assert [key for key in redrawn(data).info if not key.startswith("jfif")] == []


def test_a_color_profile_is_applied_before_it_is_dropped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    for mode in "RGB", "RGBA":
        assert redrawn(saved(red_then_blue(mode), "PNG", icc_profile=swapped)).getpixel((8, 16)) == near(BLUE)


def test_broken_metadata_does_not_spoil_a_sound_picture():
    data = saved(red_then_blue(), "JPEG", exif=b"Exif\0\0nonsense", icc_profile=b"nonsense")
    assert redrawn(data).getpixel((8, 16)) == near(RED)


@pytest.mark.parametrize(
    "data",
    [
        saved(Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG"),
        saved(Image.new("LA", (8, 8), (0, 0)), "PNG"),
        saved(Image.new("RGB", (8, 8)), "PNG", transparency=(0, 0, 0)),
        saved(Image.new("P", (8, 8)), "GIF", transparency=0),
    ],
    ids=["alpha", "gray", "one color", "palette"],
)
def test_what_is_transparent_becomes_white(data):
    assert redrawn(data).getpixel((4, 4)) == near(WHITE)


@pytest.mark.parametrize(("size", "scaled"), [((4000, 3000), (1200, 900)), ((1, 9000), (1, 1200))])
def test_a_large_picture_is_scaled_down(size, scaled):
    assert redrawn(saved(Image.new("RGB", size), "JPEG")).size == scaled


def test_even_noise_fits_in_the_limit_of_bytes():
    noise = Image.frombytes("RGB", (LONGEST_SIDE,) * 2, Random(0).randbytes(3 * LONGEST_SIDE**2))
    assert LARGEST_JPEG / 2 < len(reencode(saved(noise, "BMP"))) <= LARGEST_JPEG


@pytest.mark.parametrize("side", [8_000, 10_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    small = saved(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    with bad_input("too-many-pixels", "limit is 60 million pixels"):
        reencode(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"apple,egg", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
        (saved(red_then_blue(), "EPS"), "not a picture"),
        (b'<?xml version="1.0"?><svg/>', "SVG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "HEIC"),
    ],
    ids=["empty", "text", "pdf", "eps", "svg", "heic", "heif"],
)
def test_what_is_not_a_picture(data, cause):
    with bad_input("not-a-picture", cause):
        reencode(data)


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_that_is_cut_short(format):
    data = saved(Image.frombytes("RGB", (64, 64), Random(0).randbytes(3 * 64 * 64)), format)
    with pytest.raises(BadInput, match=r"cut short|not a picture"):
        reencode(data[: len(data) // 2])
