"""A picture's size, read from its header without drawing it."""

import re
import struct

Size = tuple[int, int]

_UNITS = {"": 1.0, "px": 1.0, "pt": 1.25, "pc": 15.0, "mm": 90 / 25.4, "cm": 90 / 2.54, "in": 90.0}
"""Pixels to a unit, at the 90 to the inch that Tiled assumes."""
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def picture_size(data: bytes) -> Size | None:
    """None unless it is a PNG, JPEG or SVG with a size."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            width, height = struct.unpack_from(">II", data, 16)
        else:
            width, height = _jpeg(data) if data.startswith(b"\xff\xd8") else _svg(data)
    except (struct.error, ValueError, OverflowError):
        return None
    return (width, height) if width > 0 and height > 0 else None


def is_svg(data: bytes) -> bool:
    return not data.startswith((b"\x89PNG", b"\xff\xd8"))


def _jpeg(data: bytes) -> Size:
    position = 2
    for _ in range(10_000):
        marker, length = struct.unpack_from(">xBH", data, position)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, position + 5)
            return width, height
        position += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _svg(data: bytes) -> Size:
    start = data.index(b"<svg")
    tag = data[start : start + 8192].partition(b">")[0].decode(errors="replace")
    attributes = dict(re.findall(r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", tag))
    box = attributes.get("viewBox", "0 0 0 0").replace(",", " ").split()
    sides = []
    for key, fallback in zip(("width", "height"), box[2:], strict=True):
        length = re.fullmatch(r"([\d.]+)([a-z]*)", attributes.get(key, "").strip())
        sides.append(float(length[1]) * _UNITS[length[2]] if length and length[2] in _UNITS else float(fallback))
    return round(sides[0]), round(sides[1])
