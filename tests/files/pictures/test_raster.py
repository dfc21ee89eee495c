import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from game.files.content import Content
from game.files.pictures.header import picture_size
from game.files.pictures.refusals import PictureError
from game.ui.decoding import decode

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def saved(image, format, **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def shown(data, **options):
    return decode(Content([]), "a.png", data, picture_size(data, upright=options.get("upright", True)), **options)


def near(got, wanted):
    return all(abs(a - b) <= 6 for a, b in zip(got, wanted, strict=False))


def quarters():
    image = Image.new("RGB", (64, 32), RED)
    for colour, box in ((GREEN, (32, 0, 64, 16)), (BLUE, (0, 16, 32, 32)), (WHITE, (32, 16, 64, 32))):
        image.paste(colour, box)
    return image


def png(width, height, depth, kind, row, *extra):
    header = struct.pack(">2I5B", width, height, depth, kind, 0, 0, 0)
    chunks = b"IHDR" + header, *extra, b"IDAT" + zlib.compress(b"\0" + row), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


TOP_CORNERS = {
    **{1: (RED, GREEN), 2: (GREEN, RED), 3: (WHITE, BLUE), 4: (BLUE, WHITE)},
    **{5: (RED, BLUE), 6: (BLUE, RED), 7: (WHITE, GREEN), 8: (GREEN, WHITE)},
}
"""From EXIF's table of which side the first row and the first column stand for."""


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photograph_is_turned_as_its_notes_say(format):
    for orientation, (left, right) in TOP_CORNERS.items():
        exif = Image.Exif()
        exif[0x112] = orientation
        picture = shown(saved(quarters(), format, exif=exif, lossless=True))
        assert picture.size == ((32, 64) if orientation > 4 else (64, 32))
        assert near(picture.get_at((2, 2)), left) and near(picture.get_at((picture.width - 3, 2)), right)


def test_on_a_map_a_photograph_lies_as_stored_as_in_tiled():
    exif = Image.Exif()
    exif[0x112] = 6
    picture = shown(saved(quarters(), "JPEG", exif=exif), upright=False)
    assert picture.size == (64, 32) and near(picture.get_at((2, 2)), RED)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA", "TIFF"])
def test_a_format_is_known_by_its_bytes_and_a_cut_file_is_refused(format):
    data = saved(quarters(), format, lossless=True)
    assert near(shown(data).get_at((2, 29)), BLUE)
    with pytest.raises(PictureError, match="damaged"):
        shown(data[: len(data) // 2])


@pytest.mark.parametrize(
    ("data", "wanted"),
    [
        (png(2, 1, 16, 0, b"\x80\x80\x12\x34", b"tRNS\x12\x34"), (128, 128, 128, 255)),
        (png(2, 1, 16, 2, b"\xff\xff\x80\x80\0\0" + b"\x12\x34" * 3, b"tRNS" + b"\x12\x34" * 3), (255, 128, 0, 255)),
        (png(2, 1, 16, 4, b"\x40\x40\x80\x80\0\0\0\0"), (64, 64, 64, 128)),
        (png(2, 1, 8, 4, b"\x40\x80\0\0"), (64, 64, 64, 128)),
        (png(2, 1, 2, 0, b"\x60", b"tRNS\0\2"), (85, 85, 85, 255)),
        (png(2, 1, 1, 0, b"\x80", b"tRNS\0\0"), (255, 255, 255, 255)),
        (png(2, 1, 4, 3, b"\x01", b"PLTE\1\2\3\4\5\6", b"tRNS\x80\0"), (1, 2, 3, 128)),
    ],
    ids=["grey 16", "colour 16", "grey and alpha 16", "grey and alpha", "grey 2", "grey 1", "palette"],
)
def test_a_png_of_any_depth_keeps_its_colour_and_what_is_transparent(data, wanted):
    picture = shown(data)
    assert (picture.get_at((0, 0)), picture.get_at((1, 0)).a) == (wanted, 0)


def test_a_colour_profile_is_heeded_unless_it_is_damaged():
    plain = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = plain.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    red = Image.new("RGBA", (1, 1), (*RED, 128))
    assert near(shown(saved(red, "PNG", icc_profile=swapped)).get_at((0, 0)), (*BLUE, 128))
    assert shown(saved(red, "PNG", icc_profile=b"torn")).get_at((0, 0)) == (*RED, 128)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photograph.*export it as JPEG"),
        (b"%PDF-1.6", "Illustrator"),
        (b"", "not a picture"),
        (png(60_000, 60_000, 8, 6, b""), "limit of 64,000,000"),
        (png(60_000, 60_000, 8, 0, b""), "limit of 64,000,000"),
        (b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\2", "limit of 64,000,000"),
        (png(0, 5, 8, 6, b""), "damaged"),
        (b'<svg width="1e30" height="9"/>', "limit of 64,000,000"),
    ],
    ids=range(8),
)
def test_what_cannot_be_used_is_refused_from_its_header(data, cause):
    with pytest.raises(PictureError, match=cause):
        picture_size(data)
