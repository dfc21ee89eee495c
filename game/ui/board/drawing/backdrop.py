"""Keeps the still part of the board as squares of pixels, and repaints a few of them each frame."""

import math
import time
from collections.abc import Hashable, Iterator, Mapping
from typing import Protocol, runtime_checkable

import pygame

from game.tiled.geometry import Box
from game.ui.board.camera import Lens

CHUNK = 192
MOST_CHUNKS_AT_REST = 70

Cell = tuple[int, int]


class Ground(Protocol):
    """The still part of one floor of one position."""

    def features(self) -> Mapping[Hashable, Box]:
        """All that may differ from another position's ground, each with the box that it affects."""

    def paint(self, surface: pygame.Surface, lens: Lens) -> None: ...


@runtime_checkable
class SlowGround(Protocol):
    """Ground of which one chunk can take more than a frame has to spare."""

    def painting(self, surface: pygame.Surface, lens: Lens) -> Iterator[None]:
        """Paints it in short steps."""


class ZoomLevel:
    """The ground at one zoom."""

    def __init__(self, zoom: float) -> None:
        self.zoom = zoom
        self.chunks: dict[Cell, pygame.Surface] = {}
        self.stale: set[Cell] = set()
        self.repainted: dict[Cell, pygame.Surface] = {}
        """Held back until `reveal`, so that a change shows all at once rather than square by square."""
        self._begun: tuple[Cell, pygame.Surface, Iterator[None]] | None = None

    def cells(self, box: Box) -> list[Cell]:
        left, top, right, bottom = (edge * self.zoom / CHUNK for edge in box)
        columns = range(math.floor(left + 1e-9), math.ceil(right - 1e-9))
        return [(x, y) for y in range(math.floor(top + 1e-9), math.ceil(bottom - 1e-9)) for x in columns]

    def box(self, cell: Cell) -> Box:
        side = CHUNK / self.zoom
        return Box(cell[0] * side, cell[1] * side, (cell[0] + 1) * side, (cell[1] + 1) * side)

    def paint(self, cell: Cell, ground: Ground, deadline: float = math.inf) -> bool:
        """False if the deadline came first. The next call for that cell goes on from there."""
        if self._begun is None or self._begun[0] != cell:
            chunk, lens = pygame.Surface((CHUNK, CHUNK)), Lens(self.zoom, -cell[0] * CHUNK, -cell[1] * CHUNK)
            self._begun = cell, chunk, _painting(ground, chunk, lens)
        _, chunk, steps = self._begun
        if any(time.perf_counter() > deadline for _ in steps):
            return False
        (self.repainted if cell in self.chunks else self.chunks)[cell] = chunk
        self.stale.discard(cell)
        self._begun = None
        return True

    def outdate(self, box: Box) -> None:
        cells = self.cells(box)
        self.stale.update(cell for cell in cells if cell in self.chunks)
        if self.begun in cells:
            self._begun = None

    @property
    def begun(self) -> Cell | None:
        return self._begun[0] if self._begun else None

    def reveal(self) -> None:
        self.chunks.update(self.repainted)
        self.repainted.clear()

    def keep(self, box: Box) -> None:
        for cell in self.chunks.keys() - set(self.cells(box.grown(CHUNK / self.zoom))):
            del self.chunks[cell]
            self.repainted.pop(cell, None)
            self.stale.discard(cell)

    def has(self, box: Box) -> bool:
        return all(cell in self.chunks for cell in self.cells(box))

    def gaps(self, lens: Lens, area: pygame.Rect) -> list[pygame.Rect]:
        """Parts of an area that between them hold all that it lacks there."""
        cells = self.cells(lens.box(area))
        held = [cell for cell in cells if cell in self.chunks]
        if not held:
            return [area]
        columns, rows = zip(*held, strict=True)
        if len(held) != _span(columns) * _span(rows):
            return [area]
        first, last = self.box((min(columns), min(rows))), self.box((max(columns), max(rows)))
        return around(lens.rect(Box(first.left, first.top, last.right, last.bottom)).inflate(-4, -4), area)

    def stretch(self, surface: pygame.Surface, lens: Lens, area: pygame.Rect) -> None:
        """Draws what it has of an area at another zoom, by the cheapest scaling."""
        ratio = lens.zoom / self.zoom
        surface.set_clip(area)
        for cell in self.cells(lens.box(area)):
            if cell not in self.chunks:
                continue
            x, y = cell[0] * CHUNK * ratio + lens.x, cell[1] * CHUNK * ratio + lens.y
            left, top = max(0, math.floor((area.left - x) / ratio)), max(0, math.floor((area.top - y) / ratio))
            right = min(CHUNK, math.ceil((area.right - x) / ratio))
            bottom = min(CHUNK, math.ceil((area.bottom - y) / ratio))
            corner = round(x + left * ratio), round(y + top * ratio)
            size = round(x + right * ratio) - corner[0], round(y + bottom * ratio) - corner[1]
            if min(size) > 0:
                part = self.chunks[cell].subsurface(left, top, right - left, bottom - top)
                place = pygame.Rect(corner, size)
                if area.contains(place) and surface.get_masks() == part.get_masks():
                    pygame.transform.scale(part, size, surface.subsurface(place))
                else:
                    surface.blit(pygame.transform.scale(part, size), corner)
        surface.set_clip(None)


class Backdrop:
    """Where the sharp sheet has a gap it shows the one before, or else a coarse one that is painted on demand."""

    def __init__(self, ground: Ground, coarse_zoom: float) -> None:
        self.ground = self.shown = ground
        """`shown` is what the pixels are of, until a change has been painted."""
        self._features = ground.features()
        self._coarse = ZoomLevel(coarse_zoom)
        self._sharp = ZoomLevel(coarse_zoom)
        self._before = ZoomLevel(coarse_zoom)

    def change(self, ground: Ground) -> None:
        features = ground.features()
        both = {**self._features, **features}
        for feature in features.keys() ^ self._features.keys():
            for sheet in (self._coarse, self._sharp):
                sheet.outdate(both[feature])
        self.ground, self._features = ground, features

    def rest(self) -> None:
        """Frees memory while its floor is out of sight."""
        self._before = ZoomLevel(self._coarse.zoom)
        if _size(self._sharp) > MOST_CHUNKS_AT_REST:
            self._sharp = ZoomLevel(self._coarse.zoom)

    def draw(self, surface: pygame.Surface, lens: Lens) -> None:
        if lens.zoom != self._sharp.zoom:
            self._fill_in(surface, lens, surface.get_rect(), max(self._sharp, self._before, key=_size))
            return
        for cell in self._sharp.cells(lens.box(surface.get_rect())):
            place = pygame.Rect(cell[0] * CHUNK + lens.x, cell[1] * CHUNK + lens.y, CHUNK, CHUNK)
            if cell in self._sharp.chunks:
                surface.blit(self._sharp.chunks[cell], place)
            else:
                self._fill_in(surface, lens, place.clip(surface.get_rect()), self._before)

    def sketch(self, surface: pygame.Surface, lens: Lens, area: pygame.Rect) -> None:
        """Fills an area coarsely, at any zoom."""
        for cell in self._coarse.cells(lens.box(area)):
            if cell not in self._coarse.chunks:
                self._coarse.paint(cell, self.ground)
        self._coarse.stretch(surface, lens, area)

    def sharpen(self, lens: Lens, view: pygame.Rect, seconds: float, thorough: bool = False) -> bool:
        """Paints the chunks that a view lacks for about so long; something at least, unless given no time.

        To be `thorough` is to paint the coarse sheet there too. True while more are left.
        """
        if lens.zoom != self._sharp.zoom:
            self._before, self._sharp = max(self._sharp, self._before, key=_size), ZoomLevel(lens.zoom)
        sharp, coarse, sight = self._sharp, self._coarse, lens.box(view)
        sharp.keep(sight)
        cells = sharp.cells(sight)
        due = [cell for cell in cells if cell not in sharp.chunks or cell in sharp.stale]
        due.sort(key=lambda cell: (cell != sharp.begun, math.dist(sharp.box(cell).centre, sight.centre)))
        jobs = [(sharp, cell) for cell in due] + [(coarse, cell) for cell in sorted(coarse.stale)]
        if thorough:
            jobs += [(coarse, cell) for cell in coarse.cells(sight) if cell not in coarse.chunks]
        start, painted = time.perf_counter(), 0
        while painted < len(jobs) and (painted and (time.perf_counter() - start) * (painted + 1) / painted) < seconds:
            sheet, cell = jobs[painted]
            if not sheet.paint(cell, self.ground, start + seconds):
                break
            painted += 1
        coarse.reveal()
        if painted >= len(due):
            sharp.reveal()
            self.shown = self.ground
            self._before = ZoomLevel(coarse.zoom)
        return painted < len(jobs)

    def _fill_in(self, surface: pygame.Surface, lens: Lens, area: pygame.Rect, nearest: ZoomLevel) -> None:
        if not nearest.has(lens.box(area)):
            for gap in nearest.gaps(lens, area):
                self.sketch(surface, lens, gap)
        nearest.stretch(surface, lens, area)


def around(inner: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """The strips of `whole` that `inner` leaves bare."""
    inner = inner.clip(whole)
    if not inner:
        return [whole]
    strips = (
        pygame.Rect(whole.left, whole.top, whole.width, inner.top - whole.top),
        pygame.Rect(whole.left, inner.bottom, whole.width, whole.bottom - inner.bottom),
        pygame.Rect(whole.left, inner.top, inner.left - whole.left, inner.height),
        pygame.Rect(inner.right, inner.top, whole.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip]


def _painting(ground: Ground, chunk: pygame.Surface, lens: Lens) -> Iterator[None]:
    if isinstance(ground, SlowGround):
        yield from ground.painting(chunk, lens)
    else:
        ground.paint(chunk, lens)


def _span(numbers: tuple[int, ...]) -> int:
    return max(numbers) - min(numbers) + 1


def _size(sheet: ZoomLevel) -> int:
    return len(sheet.chunks)
