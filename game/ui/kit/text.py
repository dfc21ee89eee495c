"""Measures, wraps and renders plain text, in pixels. Nothing in it is ever markup."""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.files.content import Content
from game.files.fonts.built_in import built_in_file, is_common
from game.files.fonts.letters import INVISIBLE, letters_of, needs_shape
from game.files.fonts.own import OwnFonts
from game.ui.kit.theme import Colour, Face
from game.ui.kit.typeset.breaks import pieces
from game.ui.kit.typeset.direction import is_right_to_left, mark_for
from game.ui.surface_cache import MEGABYTE, SurfaceCache

if TYPE_CHECKING:
    from game.ui.kit.typeset.shaping import Line, Shaper

LINE_HEIGHT = 1.3
LONGEST_LINE = 600
_lines = SurfaceCache(5 * MEGABYTE)
_games: list[OwnFonts] = []
_names: list[str] = []


def use_games(contents: Iterable[Content], names: Iterable[str] = ()) -> list[OwnFonts]:
    """From now on text falls back on these games' fonts, and each of these players' names keeps its own direction."""
    games: list[OwnFonts] = []
    for own in map(OwnFonts, contents):
        if own.names and own not in games:
            games.append(next((known for known in _games if known == own), own))
    if (games, players := [*map(clean, names)]) != (_games, _names):
        _games[:], _names[:] = games, players
        forget()
    return games


def forget() -> None:
    """Drops all that was measured and drawn."""
    for remembered in (_shaper, _shaped, width, shorten, wrap):
        remembered.cache_clear()
    _lines.forget(lambda _: True)


def font_file(face: Face) -> Path:
    return built_in_file(face.file)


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
    return "".join(map(_kept, unicodedata.normalize("NFC", text)))


def _kept(character: str) -> str:
    drawn = character.isprintable() or needs_shape(character)
    return character if drawn or character in INVISIBLE or character in "\xa0\u3000" else " "


@cache
def _shaper(face: Face) -> "Shaper":
    """SDL sets the lines of common letters, so HarfBuzz is not imported until there is another."""
    from game.ui.kit.typeset.shaping import Shaper

    return Shaper(face, _games)


@lru_cache(maxsize=128)
def _shaped(line: str, face: Face) -> "Line":
    return _shaper(face).line(line, _names)


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    line, finer = clean(text[:LONGEST_LINE]), _oversampling(size)
    if not is_common(line):
        return math.ceil(_shaped(line, face).width * max(1, size))
    return -(-font(face, size * finer).size(line)[0] // finer)


def spans(line: str, face: Face, size: int) -> list[tuple[int, int]]:
    """Where each character of a clean line starts and ends. One that reads leftwards starts on its right."""
    if is_common(line):
        return list(pairwise(width(line[:length], face, size) for length in range(len(line) + 1)))
    return [(round(start * size), round(end * size)) for start, end in _shaped(line, face).spans]


def reads_leftwards(line: str) -> bool:
    return is_right_to_left(line, _names)


def _oversampling(size: int) -> int:
    """SDL puts each letter on a whole pixel, which spaces small text unevenly; so that is drawn large and reduced."""
    return 2 if size < 28 else 1


def _letters(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    finer = _oversampling(size)
    if not is_common(line):
        from game.ui.kit.typeset.drawing import painted

        own = font(face, size * finer)
        tall = own.size("x")[1]
        height = -(-tall // finer)
        return painted(_shaped(line, face), max(1, size), height, own.get_ascent() * height / tall, colour)
    large = font(face, size * finer).render(line, True, colour)
    if finer == 1:
        return large
    return pygame.transform.smoothscale(large, (-(-large.width // finer), -(-large.height // finer)))


def _fitting(text: str, face: Face, size: int, room: int, tail: str = "") -> int:
    """How many of the first characters fit, in whole letters."""
    lengths = [0, *accumulate(map(len, letters_of(text[:LONGEST_LINE])))]
    return lengths[bisect_right(lengths, room, 1, key=lambda length: width(text[:length] + tail, face, size)) - 1]


@lru_cache(maxsize=2048)
def shorten(text: str, face: Face, size: int, room: int) -> str:
    """The text, ending in an ellipsis if it is wider than `room`."""
    if width(text, face, size) <= room:
        return text
    return mark_for(text, _names) + text[: _fitting(text, face, size, room, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`. Those of a paragraph with right-to-left letters open with a mark of its direction."""
    lines: list[str] = []
    for paragraph in map(clean, text.split("\n")):
        mark = mark_for(paragraph, _names)
        lines += (mark + line for line in _broken(paragraph, face, size, room))
    return tuple(lines)


def _broken(paragraph: str, face: Face, size: int, room: int) -> Iterator[str]:
    """A word that is wider than `room` is broken between letters."""
    line = ""
    for gap, word in pieces(paragraph):
        longer = line + gap + word if line else word
        if width(longer, face, size) <= room:
            line = longer
            continue
        if line.endswith(" =") and width(f"= {word}", face, size) <= room:  # a total stays with its sign
            line, word = line[:-2], f"= {word}"
        if line:
            yield line
        line = word
        while width(line, face, size) > room and len(letters := letters_of(line[:LONGEST_LINE])) > 1:
            length = _fitting(line, face, size, room) or len(letters[0])
            yield line[:length]
            line = line[length:]
    yield line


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
