"""Crops an infinite map to what is painted."""

import math
from dataclasses import replace

from game.tiled.format.model import Layer, TiledMap, plain_name
from game.tiled.format.reading import Reading
from game.tiled.limits import MAX_SIDE


def cropped(reading: Reading, tiled: TiledMap) -> TiledMap:
    lattice = tiled.lattice
    corners = [(column + step, row + step) for layer in tiled.layers for column, row in layer.cells for step in (0, 1)]
    # A grid's squares are named from its corner, which a stray object must not move.
    if not corners or plain_name(str(tiled.properties.get("board"))) in ("regions", "rooms", "table"):
        points = [point for item in tiled.objects() for point in item.points]
        for box in (stamp.bounds() for layer in tiled.layers for stamp in layer.stamps):
            points += [box[:2], box[2:]]
        if lattice.is_plain:
            for snap in (math.floor, math.ceil):
                corners += [(snap(x / lattice.tile_width), snap(y / lattice.tile_height)) for x, y in points]
        else:
            corners += [(column + step, row + step) for column, row in map(lattice.at, points) for step in (0, 1)]
    xs, ys = [x for x, _ in corners] or [0], [y for _, y in corners] or [0]
    left, top = min(xs), min(ys)
    columns, rows = max(1, max(xs) - left), max(1, max(ys) - top)
    if max(columns, rows) > MAX_SIDE:
        message = f"the map is painted over {columns} × {rows} tiles, and the limit is {MAX_SIDE} × {MAX_SIDE}"
        reading.stop(tiled.where, f"{message}; erase what lies far from the rest")
    # The rows that were shifted stay so, though the first may now be an odd one.
    swapped = lattice.is_staggered and (left if lattice.shifts_columns else top) % 2 == 1
    small = replace(lattice, columns=columns, rows=rows, shifts_even=lattice.shifts_even != swapped)
    across, down = (old - new for old, new in zip(lattice.corner((left, top)), small.corner((0, 0)), strict=True))

    def moved(layer: Layer) -> Layer:
        return replace(
            layer,
            cells={(column - left, row - top): cell for (column, row), cell in layer.cells.items()},
            rows={row - top: where for row, where in layer.rows.items()},
            objects=tuple(replace(o, points=tuple((x - across, y - down) for x, y in o.points)) for o in layer.objects),
            stamps=tuple(replace(stamp, x=stamp.x - across, y=stamp.y - down) for stamp in layer.stamps),
        )

    return replace(tiled, lattice=small, layers=tuple(map(moved, tiled.layers)))
