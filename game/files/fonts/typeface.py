"""One font file, as HarfBuzz reads it. HarfBuzz checks each table before use, so a stranger's file is safe."""

import struct
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb

from game.files.fonts.built_in import built_in_file
from game.files.fonts.letters import needs_shape

_SHAPES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")


class Typeface:
    """Of a collection, it is the first font."""

    def __init__(self, source: Path | bytes) -> None:
        """Raises ValueError, whose message follows the file's name."""
        self.source = source
        if isinstance(source, bytes):
            _check_whole(source)
        face = self._open()
        self._letters = face.unicodes
        if not (face.glyph_count and self._letters and _SHAPES.intersection(face.table_tags)):
            raise ValueError("is damaged, or has no letters that can be drawn; get the font again")
        font = hb.Font(face)
        self.weight: float = font.get_style_value(hb.StyleTag.WEIGHT)
        self._upright = not (font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
        self._narrowing: float = abs(font.get_style_value(hb.StyleTag.WIDTH) - 100)

    def _open(self) -> hb.Face:
        try:
            return hb.Face(self.source if isinstance(self.source, bytes) else hb.Blob.from_file_path(self.source))
        except hb.HarfBuzzError as error:
            raise ValueError("cannot be read") from error

    @cached_property
    def face(self) -> hb.Face:
        """A file stays open only once it is drawn from. One that has gone since it was found draws nothing."""
        with suppress(ValueError):
            return self._open()
        return hb.Face(b"")

    def has(self, letter: str) -> bool:
        return all(ord(character) in self._letters or not needs_shape(character) for character in letter)

    def unlikeness(self, weight: int) -> tuple[bool, float, float]:
        """How far it is from an upright font of this weight and of normal width."""
        return not self._upright, self._narrowing, abs(self.weight - weight)


def nearest(typefaces: Iterable[Typeface], letter: str, weight: int) -> Typeface | None:
    """Of those that have the letter."""
    having = (typeface for typeface in typefaces if typeface.has(letter))
    return min(having, key=lambda typeface: typeface.unlikeness(weight), default=None)


@cache
def built_in(name: str) -> Typeface:
    return Typeface(built_in_file(name).read_bytes())


def _check_whole(data: bytes) -> None:
    """HarfBuzz would read a file that is cut short, and leave some letters blank."""
    if not data.startswith(_SIGNATURES):
        raise ValueError("is not a TrueType or OpenType font; get the font as a .ttf or .otf file")
    with suppress(struct.error):
        start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
        tables = range(struct.unpack_from(">H", data, start + 4)[0])
        if all(sum(struct.unpack_from(">II", data, start + 20 + 16 * table)) <= len(data) for table in tables):
            return
    raise ValueError("is damaged or cut short; get the font again")
