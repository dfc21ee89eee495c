"""Draws an SVG through resvg, which is handed a document that names no file."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from xml.etree.ElementTree import Element, tostring

import resvg

from game.files.content import Content
from game.files.letter_case import NamesOnDisk
from game.files.pictures.gaps import gaps_in
from game.files.pictures.header import Size, format_of, is_plain_png, is_svg, picture_size
from game.files.pictures.lettering import Lettering
from game.files.pictures.links import MOST_NESTED, embedded, is_embedded, linked_name, showing_pictures
from game.files.pictures.markup import CSS_INCH, MAX_ELEMENTS, NAMESPACE, own_size, tree_of, view_size
from game.files.pictures.refusals import MAX_PICTURE_PIXELS, PictureError
from game.files.pictures.work import count_parts, limit_effects
from game.files.problems import ScenarioError, Where

_NEWER_COLOUR = re.compile(r"\b(rgb|hsl)a?\(([-+\d\s.,%/deg]{5,60})\)|\brebeccapurple\b")
_MOST_INNER_BYTES = 64 << 20
_LONGEST_INNER_SIDE = 4096


@dataclass
class _Room:
    """What is left of the limits, for a picture and all the pictures in it."""

    parts: int = MAX_ELEMENTS
    pixels: int = MAX_PICTURE_PIXELS
    bytes: int = _MOST_INNER_BYTES
    warnings: list[str] = field(default_factory=list)


class Svg:
    """Raises PictureError. Wherever it says `currentColor`, it has `colour`, if that is given."""

    def __init__(self, content: Content, name: str, data: bytes, colour: str | None = None) -> None:
        self._content, self._room = content.aside(), _Room()
        self._lettering = Lettering(self._content)
        self._document, self._size = self._prepared(name, data, ())
        if colour:
            self._document = re.sub("(?i)currentColor", colour, self._document)

    @property
    def warnings(self) -> list[str]:
        """What is not drawn. Each follows the file's name."""
        return list(dict.fromkeys([*self._room.warnings, *self._lettering.warnings()]))

    def size(self) -> tuple[float, float]:
        """If it states none, that of what it draws."""
        with _drawing():
            return self._size or self._tree().int_size()

    def png(self, size: Size) -> bytes:
        """Stretched to `size`."""
        width, height = self.size()
        with _drawing():
            return resvg.render(self._tree(), (size[0] / width, 0, 0, 0, size[1] / height, 0), bg_size=size)

    def _tree(self) -> resvg.usvg.Tree:
        options = resvg.usvg.Options.default()
        options.resources_dir = os.devnull  # It takes the id of a part that it cannot draw for a file's name.
        self._lettering.supply(options)
        return resvg.usvg.Tree.from_str(self._document, options)

    def _prepared(self, name: str, data: bytes, within: tuple[str, ...]) -> tuple[str, tuple[float, float] | None]:
        root = tree_of(data)
        self._room.parts -= count_parts(root)
        self._room.warnings += gaps_in(root)
        self._lettering.adopt(root)
        root.set("xmlns", NAMESPACE)
        size = _with_plain_size(root)
        limit_effects(root)
        for element in showing_pictures(root):
            href = element.attrib.pop("href")
            try:
                self._embed(element, href, name, (*within, name))
            except PictureError as error:
                inner = "an embedded picture" if is_embedded(href) else f'"{href[:200]}"'
                self._room.warnings.append(f"is drawn without {inner}, which {error}")
        return _NEWER_COLOUR.sub(_older_colour, tostring(root, encoding="unicode")), size

    def _embed(self, element: Element, href: str, name: str, within: tuple[str, ...]) -> None:
        room = self._room
        if len(within) > MOST_NESTED or min(room.parts, room.pixels, room.bytes) < 0:
            raise PictureError("is past the limit for pictures within a picture; export the whole as a PNG")
        if is_embedded(href):
            data = embedded(href)
        elif (name := linked_name(self._content, name, href)) in within:
            raise PictureError("leads back to itself; remove the link")
        else:
            data = self._read(name)
        if is_svg(data):
            kind, data = "svg+xml", self._prepared(name, data, within)[0].encode()
        else:
            width, height = picture_size(data)
            room.pixels -= width * height
            if not {"width", "height"} & element.attrib.keys() and element.tag == "image":
                element.attrib |= {"width": str(width), "height": str(height)}
            kind, data = "png", _as_plain_png(data)
        room.bytes -= len(data)
        element.set("href", f"data:image/{kind};base64,{b64encode(data).decode()}")

    def _read(self, name: str) -> bytes:
        if real := NamesOnDisk(self._content).other_case(name):
            raise PictureError(f'is called "{real}"; letter case matters on some computers')
        try:
            return self._content.read(name, Where(name))
        except ScenarioError as error:
            raise PictureError(f"cannot be had: {error.problems[0].message}") from error


@contextmanager
def _drawing() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A failure in Rust is no Exception, and its class cannot be imported.
        if not isinstance(error, RuntimeError | OSError) and type(error).__name__ != "PanicException":
            raise
        raise PictureError("cannot be drawn; export it again, or as a PNG") from error


def _with_plain_size(root: Element) -> tuple[float, float] | None:
    """States its size in pixels, if it has one."""
    try:
        width, height = own_size(root, CSS_INCH)
    except PictureError:
        root.attrib = {key: value for key, value in root.items() if key not in ("width", "height", "viewBox")}
        return None
    if not all(view_size(root)):
        root.set("viewBox", f"0 0 {width} {height}")
    root.attrib |= {"width": str(width), "height": str(height)}
    return width, height


def _older_colour(colour: re.Match[str]) -> str:
    """resvg would draw `hsl(120deg 100% 50% / 20%)` black, and knows every colour's name but one."""
    if not colour[1]:
        return "#663399"
    parts = re.findall(r"[-+]?[\d.]+(?:e-?\d+)?%?", colour[2])
    with suppress(ValueError, IndexError):
        parts[3] = str(float(parts[3][:-1]) / 100) if parts[3].endswith("%") else parts[3]
    return f"{colour[1]}{'a' * (len(parts) > 3)}({','.join(parts)})"


def _as_plain_png(data: bytes) -> bytes:
    """resvg reads few formats, heeds no profile or rotation, and skips a damaged picture in silence."""
    from game.files.pictures.raster import Raster

    raster = Raster(data, format_of(data))
    zoom = min(1, _LONGEST_INNER_SIDE / max(raster.size))
    image, file = raster.decode((max(1, round(raster.size[0] * zoom)), max(1, round(raster.size[1] * zoom)))), BytesIO()
    if is_plain_png(data) and zoom == 1:
        return data
    image.save(file, "PNG", compress_level=0, icc_profile=None)
    return file.getvalue()
