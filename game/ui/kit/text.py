"""Measures, wraps and renders plain text, in pixels. Nothing in it is ever markup."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

from game.ui.kit.theme import Colour, Face
from game.ui.surface_cache import MEGABYTE, SurfaceCache

LINE_HEIGHT = 1.3
LONGEST_LINE = 600
_lines = SurfaceCache(5 * MEGABYTE)


def font_file(face: Face) -> Path:
    package = font_source_serif_pro if face is Face.SERIF else font_source_sans_pro
    return Path(package.font_directory) / f"{Face.SANS if face is Face.ITALIC else face}.otf"


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    loaded = pygame.Font(font_file(face), max(1, size))
    loaded.italic = face is Face.ITALIC
    return loaded


def clean(text: str) -> str:
    """One line that a font can draw: accents composed, control characters turned to spaces."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\xa0" else " " for c in unicodedata.normalize("NFC", text))


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    finer = _oversampling(size)
    return -(-font(face, size * finer).size(clean(text[:LONGEST_LINE]))[0] // finer)


def _oversampling(size: int) -> int:
    """SDL puts each letter on a whole pixel, which spaces small text unevenly; so that is drawn large and reduced."""
    return 2 if size < 28 else 1


def _letters(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    finer = _oversampling(size)
    large = font(face, size * finer).render(line, True, colour)
    if finer == 1:
        return large
    return pygame.transform.smoothscale(large, (-(-large.width // finer), -(-large.height // finer)))


def _fitting(text: str, face: Face, size: int, room: int, tail: str = "") -> int:
    """How many of the first characters fit."""
    lengths = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(lengths, room, key=lambda length: width(text[:length] + tail, face, size))


@lru_cache(maxsize=2048)
def shorten(text: str, face: Face, size: int, room: int) -> str:
    """The text, ending in an ellipsis if it is wider than `room`."""
    if width(text, face, size) <= room:
        return text
    return text[: _fitting(text, face, size, room, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`. A word that is wider is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in clean(paragraph).split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, face, size) <= room:
                line = longer
                continue
            if line.endswith(" =") and width(f"= {word}", face, size) <= room:  # a total stays with its sign
                line, word = line[:-2], f"= {word}"
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width(line, face, size) > room:
                length = max(1, _fitting(line, face, size, room))
                lines.append(line[:length])
                line = line[length:]
        lines.append(line)
    return tuple(lines)


def render(text: str, face: Face, size: int, colour: Colour, outline: int = 0) -> pygame.Surface:
    """One line. `outline` is the width of a dark edge, for text that lies over a picture."""

    def draw() -> pygame.Surface:
        line = clean(text[:LONGEST_LINE])
        if not width(line, face, size):
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        letters = _letters(line, face, size, colour)
        if not outline:
            return letters
        dark = _letters(line, face, size, (12, 10, 18))
        edged = pygame.Surface((letters.width + 2 * outline, letters.height + 2 * outline), pygame.SRCALPHA)
        for angle in range(0, 360, 30):
            offset = pygame.Vector2(outline, 0).rotate(angle)
            edged.blit(dark, (outline + round(offset.x), outline + round(offset.y)))
        edged.blit(letters, (outline, outline))
        return edged

    return _lines.get((text, face, size, colour, outline), draw)
