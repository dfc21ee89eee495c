"""Turns a line into glyphs: a font for each letter, runs in the order that they are seen, and HarfBuzz's shapes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from game.files.fonts.letters import letters_of
from game.files.fonts.own import OwnFonts
from game.files.fonts.system import system_font
from game.files.fonts.typeface import Typeface, built_in, nearest
from game.ui.kit.theme import Face
from game.ui.kit.typeset.direction import levels, visual_order

EM = 2048
"""HarfBuzz's units to the size of the type."""
_LONGEST_ADVANCE = 12.0
_SLANT, _THICKENING = 0.207, 0.014
_LANGUAGES = (("ja", re.compile("[ぁ-ヺ]")), ("ko", re.compile("[가-힣]")), ("zh-Hans", re.compile("")))


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: float
    y: float


@dataclass(frozen=True)
class Line:
    """Its lengths, and its glyphs' places, are in shares of the size of the type."""

    glyphs: tuple[Glyph, ...]
    """From left to right."""
    width: float
    spans: tuple[tuple[float, float], ...]
    """For each character, where its letter starts and ends. One that reads leftwards starts on its right."""


class _Run(NamedTuple):
    level: int
    typeface: Typeface
    stops: list[int]
    """Where in the line each of its letters starts, and where the last ends."""


class Shaper:
    """Sets lines in one face. A letter that the face lacks comes from a game's fonts, or else from the system's."""

    def __init__(self, face: Face, games: Sequence[OwnFonts]) -> None:
        self._face, self._games = face, games
        self._weight = 700 if face in (Face.BOLD, Face.SERIF) else 400
        self._built_in = [built_in(name) for name in (face.file, Face.BOLD if face is Face.SERIF else Face.SERIF)]
        self._fonts: dict[Typeface, hb.Font] = {}

    def line(self, text: str, names: Sequence[str] = ()) -> Line:
        language = next(language for language, letters in _LANGUAGES if letters.search(text))
        runs, codes = list(self._runs(text, levels(text, names), language)), [*map(ord, text)]
        glyphs, spans, x = [], [(0.0, 0.0)] * len(text), 0.0
        for run in (runs[at] for at in visual_order([run.level for run in runs])):
            font, buffer = self._font(run.typeface), hb.Buffer()
            buffer.add_codepoints(codes, run.stops[0], run.stops[-1] - run.stops[0])
            buffer.direction = "rtl" if run.level % 2 else "ltr"
            buffer.language = language
            buffer.guess_segment_properties()
            hb.shape(font, buffer)
            left, advances = x, dict.fromkeys(range(run.stops[0], run.stops[-1]), 0.0)
            for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
                glyphs.append(Glyph(font, info.codepoint, x + place.x_offset / EM, place.y_offset / EM))
                advance = min(max(place.x_advance / EM, 0), _LONGEST_ADVANCE)
                advances[info.cluster] += advance
                x += advance
            widths = _shared([sum(advances[at] for at in range(*letter)) for letter in pairwise(run.stops)])
            edges = [x - gone if run.level % 2 else left + gone for gone in accumulate(widths, initial=0.0)]
            for (start, end), span in zip(pairwise(run.stops), pairwise(edges), strict=True):
                spans[start:end] = [span] * (end - start)
        return Line(tuple(glyphs), x, tuple(spans))

    def _runs(self, text: str, depths: Sequence[int], language: str) -> Iterator[_Run]:
        """Letters side by side that share a level, a font and a script."""

        def kind(span: tuple[int, int]) -> tuple[int, Typeface, str]:
            typeface = self._typeface(text[slice(*span)], language)
            script = "" if typeface in self._built_in else unicodedata.name(text[span[0]], "")[:4]
            return depths[span[0]], typeface, script

        for (level, typeface, _), run in groupby(pairwise(accumulate(map(len, letters_of(text)), initial=0)), kind):
            spans = list(run)
            yield _Run(level, typeface, [spans[0][0], *(end for _, end in spans)])

    def _typeface(self, letter: str, language: str) -> Typeface:
        """If no font has a letter with all its marks, one that has the letter. Failing that, the face's own box."""
        for wanted in dict.fromkeys((letter, letter[0])):
            for typeface in self._built_in:
                if typeface.has(wanted):
                    return typeface
            for game in self._games:
                if found := nearest(game.usable.values(), wanted, self._weight):
                    return found
            if found := system_font(wanted, self._weight, language):
                return found
        return self._built_in[0]

    def _font(self, typeface: Typeface) -> hb.Font:
        if typeface not in self._fonts:
            font = self._fonts[typeface] = hb.Font(typeface.face)
            font.scale = EM, EM
            if any(axis.tag == "wght" for axis in typeface.face.axis_infos):
                font.set_variations({"wght": self._weight})
            elif self._weight - typeface.weight >= 200:
                font.synthetic_bold = _THICKENING, _THICKENING, True
            font.synthetic_slant = _SLANT * (self._face is Face.ITALIC)
        return self._fonts[typeface]


def _shared(advances: Sequence[float]) -> list[float]:
    """The first letter of a ligature has all its width. This gives each an equal part, for the caret to stand by."""
    starts = [at for at, advance in enumerate(advances) if advance or not at]
    ligatures = pairwise([*starts, len(advances)])
    return [advances[start] / (end - start) for start, end in ligatures for _ in range(start, end)]
