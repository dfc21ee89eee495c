"""Reads an SVG's XML, however it was saved, into plain SVG elements with no prefixes."""

import codecs
import re
from contextlib import suppress
from math import isfinite
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.files.pictures.refusals import PictureError

MAX_ELEMENTS, MAX_DEPTH = 200_000, 100
TOO_INTRICATE = f"is over the limit of {MAX_ELEMENTS:,} parts, {MAX_DEPTH} deep; simplify it, or export it as a PNG"
NAMESPACE = "http://www.w3.org/2000/svg"
TILED_INCH, CSS_INCH = 90, 96
"""Pixels to the inch. Tiled's gives a picture its size on a map; within a picture, lengths are as in a browser."""

_PER_INCH = {"pt": 72, "pc": 6, "mm": 25.4, "cm": 2.54, "in": 1}
_LENGTH = re.compile(r"\s*\+?((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)([a-z]*)\s*")
_NAME = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_NO_SIZE = "is not a picture with a size; export it again as PNG, JPEG or SVG"
_MOST_ADDED = 4 << 20
"""Characters that entities may add."""


class _Found(Exception):
    pass


class _Builder:
    """Leaves out what belongs to an editor, such as `sodipodi:namedview` and Illustrator's `i:pgf`."""

    def __init__(self, room: int, root_only: bool) -> None:
        self.tree = TreeBuilder()
        self._room, self._root_only = room, root_only
        self._prefix = ""
        self._kept: list[str | None] = []
        self._count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_ELEMENTS or len(self._kept) >= MAX_DEPTH:
            raise PictureError(TOO_INTRICATE)
        self._spend(sum(map(len, attributes.values())))
        prefix, _, name = tag.rpartition(":")
        if not self._kept:
            if name != "svg":
                raise PictureError(_NO_SIZE)
            self._prefix = prefix
        if prefix not in ("", "svg", self._prefix) or None in self._kept[-1:] or not _NAME.fullmatch(name):
            self._kept.append(None)
            return
        own = {k: v for k, v in attributes.items() if k == "xml:space" or (k != "xmlns" and _NAME.fullmatch(k))}
        for key in attributes:
            if key.endswith(":href"):
                own.setdefault("href", attributes[key])
        self.tree.start(name, own)
        self._kept.append(name)
        if self._root_only:
            self.end(tag)
            raise _Found

    def end(self, _: str) -> None:
        if name := self._kept.pop():
            self.tree.end(name)

    def text(self, text: str) -> None:
        self._spend(len(text))
        if self._kept[-1]:
            self.tree.data(text)

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise PictureError("has entities that expand to more than the limit of 4 MB; save it as plain SVG")


def tree_of(data: bytes, *, root_only: bool = False) -> Element:
    """Entities are expanded, but none is read from another file. Raises PictureError."""
    builder, parser = _Builder(len(data) + _MOST_ADDED, root_only), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.text
    try:
        with suppress(_Found):
            parser.Parse(_text(data).lstrip("\ufeff \t\r\n").rstrip("\0"), True)
    except (expat.ExpatError, ValueError) as error:
        raise PictureError(f"is damaged or cut short ({error}); export it again") from error
    return builder.tree.close()


def root_of(data: bytes) -> Element:
    return tree_of(data, root_only=True)


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    with suppress(UnicodeDecodeError):
        return data.decode()
    declared = re.search(rb"""encoding\s*=\s*["']([\w.-]+)""", data[:200])
    with suppress(LookupError, UnicodeError):
        if declared and not declared[1].lower().startswith(b"utf"):
            return data.decode(declared[1].decode())
    return data.decode("cp1252", errors="replace")


def pixels(length: str, inch: int = CSS_INCH) -> float:
    """0 unless it is a length by itself, as a percentage is not."""
    match = _LENGTH.fullmatch(length)
    if not match or match[2] not in ("", "px", *_PER_INCH) or not isfinite(value := float(match[1]) * inch):
        return 0
    return value / _PER_INCH.get(match[2], inch)


def view_size(root: Element) -> tuple[float, float]:
    """Of its `viewBox`, or noughts."""
    box = [pixels(number) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    return (box[0], box[1]) if len(box) == 2 and all(box) else (0, 0)


def own_size(root: Element, inch: int = TILED_INCH) -> tuple[float, float]:
    """Raises PictureError if it has none."""
    across, down = view_size(root)
    width, height = pixels(root.get("width", ""), inch), pixels(root.get("height", ""), inch)
    if across and bool(width) != bool(height):
        width, height = width or height * across / down, height or width * down / across
    width, height = width or across, height or down
    if not (width and height and isfinite(width * height)):
        raise PictureError(_NO_SIZE)
    return width, height
