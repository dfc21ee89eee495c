"""A picture's format and size, read from its first bytes whatever its name ends in."""

import re

from game.files.pictures.markup import own_size, root_of
from game.files.pictures.refusals import PictureError, check_size

Size = tuple[int, int]

PICTURE_TYPES = (".png", ".svg", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tga", ".tif", ".tiff")

_STARTS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei.|hev.|mif1|msf1)",
    "PDF": rb"%PDF",
    "Photoshop": rb"8BPS",
    "compressed SVG": rb"\x1f\x8b",
    "SVG": rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<",
    "TGA": rb".[\0\1][\1\2\3\x09\x0a\x0b]",  # It has no signature.
}
_READ_ELSEWHERE = {
    "HEIC": "is a HEIC photograph, as phones take, which cannot be read; export it as JPEG",
    "AVIF": "is an AVIF picture, which cannot be read; export it as PNG or JPEG",
    "PDF": "is a PDF or Illustrator document; export it as SVG or PNG",
    "Photoshop": "is a Photoshop document; export it as PNG or JPEG",
    "compressed SVG": "is compressed; save it as plain SVG",
    "": "is not a picture with a size; export it again as PNG, JPEG or SVG",
}


def format_of(data: bytes) -> str:
    """Raises PictureError unless it is one that can be read."""
    found = next((name for name, start in _STARTS.items() if re.match(start, data, re.DOTALL)), "")
    if found in _READ_ELSEWHERE:
        raise PictureError(_READ_ELSEWHERE[found])
    return found


def is_svg(data: bytes) -> bool:
    return re.match(_STARTS["SVG"], data) is not None


def is_plain_png(data: bytes) -> bool:
    """Its bytes are its pixels, in any reader: 8-bit colour, with no profile, rotation or transparent colour."""
    if data[:4] != b"\x89PNG" or data[24:26] not in (b"\x08\x02", b"\x08\x06"):
        return False
    position = 8
    while (kind := data[position + 4 : position + 8]) not in (b"IDAT", b"iCCP", b"eXIf", b"tRNS", b""):
        position += 12 + int.from_bytes(data[position : position + 4])
    return kind == b"IDAT"


def picture_size(data: bytes, *, upright: bool = True) -> Size:
    """Unless `upright`, a photograph lies as it is stored, as in Tiled. Raises PictureError, also past the limit."""
    format = format_of(data)
    if format == "SVG":
        width, height = (max(1, round(side)) for side in own_size(root_of(data)))
        check_size(width, height)
        return width, height
    if format == "PNG" and len(data) >= 24:
        width, height = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
        check_size(width, height)
        if width and height and is_plain_png(data):
            return width, height
    from game.files.pictures.raster import Raster

    return Raster(data, format, upright=upright).size
