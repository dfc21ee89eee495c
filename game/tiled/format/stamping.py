"""Lists what Tiled would draw for a map."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.tiled.drawing import Drawing, Stamp
from game.tiled.format.model import Cell, Layer, TiledMap
from game.tiled.format.objects import fitted, spun
from game.tiled.format.reading import Reading
from game.tiled.limits import MAX_STAMPS


def drawing_of(reading: Reading, tiled: TiledMap) -> Drawing:
    width, height = tiled.lattice.size
    xs, ys = ([0, *(layer.look.offset[axis] for layer in tiled.layers)] for axis in (0, 1))
    margins = math.ceil(-min(xs)), math.ceil(-min(ys)), math.ceil(max(xs)), math.ceil(max(ys))
    stamps: list[Stamp] = []
    for layer in tiled.layers:
        if not layer.look.visible or not layer.look.opacity:
            continue
        reading.spend("tiles to draw", len(layer.cells), MAX_STAMPS, layer.where)
        stamps += _tiles(tiled, layer)
        if not any(layer.repeat):
            stamps += layer.stamps
            continue
        for stamp in layer.stamps:
            across = _repeats(stamp.x, stamp.width, -margins[0], width + margins[2]) if layer.repeat[0] else range(1)
            down = _repeats(stamp.y, stamp.height, -margins[1], height + margins[3]) if layer.repeat[1] else range(1)
            reading.spend("tiles to draw", len(across) * len(down), MAX_STAMPS, layer.where)
            stamps += (
                replace(stamp, x=stamp.x + i * stamp.width, y=stamp.y + j * stamp.height) for j in down for i in across
            )
    size = width, height, tiled.lattice.tile_width, tiled.lattice.tile_height
    return Drawing(*size, tuple(stamps), tiled.background, margins, tuple(reading.warnings))


def _repeats(start: float, step: float, low: float, high: float) -> range:
    return range(math.floor((low - start) / step), math.ceil((high - start) / step))


def _in_order(tiled: TiledMap, layer: Layer) -> list[tuple[int, int]]:
    """Tiled heeds the render order only on an orthogonal map. It draws the others from the top of the screen down."""
    if not tiled.lattice.is_plain:
        return sorted(layer.cells, key=lambda square: tiled.lattice.corner(square)[::-1])
    across = -1 if tiled.render_order.startswith("left") else 1
    down = -1 if tiled.render_order.endswith("up") else 1
    return sorted(layer.cells, key=lambda square: (square[1] * down, square[0] * across))


def _tiles(tiled: TiledMap, layer: Layer) -> Iterator[Stamp]:
    look, lattice = layer.look, tiled.lattice
    boxes: dict[Cell, tuple[float, float, float, float, bool, int]] = {}
    for square in _in_order(tiled, layer):
        cell = layer.cells[square]
        if cell.tile.cutout is None:
            continue
        if cell not in boxes:
            size = (lattice.tile_width, lattice.tile_height) if cell.tile.fills_square else cell.tile.size
            shown, spin = cell.on(lattice)
            x, y, width, height = spun(fitted(shown, size), spin)
            # A tile that is larger than its square stands on the square's bottom left corner.
            x, y = x + look.offset[0], y + look.offset[1] + lattice.cell[1] - size[1]
            boxes[cell] = x, y, width, height, shown.transpose, spin
        x, y, width, height, transpose, spin = boxes[cell]
        left, top = lattice.corner(square)
        flips = cell.flip_x, cell.flip_y, transpose
        yield Stamp(cell.tile.cutout, x + left, y + top, width, height, *flips, spin, look.opacity, look.tint)
