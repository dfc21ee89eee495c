"""Unpacks a tile layer in any of Tiled's formats, checking its size first."""

import base64
import re
import struct
import zlib

from game.files.problems import Where
from game.tiled.format.model import Cell
from game.tiled.format.nodes import Node
from game.tiled.format.reading import Reading, describe
from game.tiled.format.through_pytmx import Placed, placed_tiles
from game.tiled.format.tilesets import Tilesets
from game.tiled.limits import MAX_CELLS, MAX_PIXELS, MAX_SIDE

MAX_GID = (1 << 32) - 1
_SET_FORMAT = "in Tiled, choose Map > Map Properties and set Tile Layer Format to CSV"


class TileData:
    def __init__(self, reading: Reading, tilesets: Tilesets, layer: Node) -> None:
        self.reading, self.tilesets, self.name = reading, tilesets, describe(layer)
        self.cells: dict[tuple[int, int], Cell] = {}
        self.rows: dict[int, Where] = {}
        self._known: dict[Placed, Cell | None] = {}

    def read(self, layer: Node, infinite: bool) -> None:
        data = layer.first("data")
        if data is None:
            self.reading.error(layer.where, f"{self.name} has no <data>; delete the layer, or restore the file")
            return
        for chunk in data.all("chunk"):
            self._block(data, chunk, chunk)
        if not data.first("chunk") and (not infinite or data.text.strip() or data.children):
            self._block(data, data, layer)

    def _block(self, data: Node, block: Node, frame: Node) -> None:
        whole, errors = self.reading.whole, len(self.reading.errors)
        width, height = whole(frame, "width", low=1, high=MAX_SIDE), whole(frame, "height", low=1, high=MAX_SIDE)
        left, top = whole(frame, "x", 0, -MAX_PIXELS), whole(frame, "y", 0, -MAX_PIXELS)
        if len(self.reading.errors) > errors:
            return
        self.reading.spend("squares in all its layers", width * height, MAX_CELLS, block.where)
        gids = self._unpack(data, block, width, height)
        if gids is None:
            return
        lines = [where for where, _ in _lines(block)] if data.get("encoding") == "csv" else []
        for row in range(height):
            self.rows.setdefault(top + row, lines[row] if len(lines) == height else block.where)
        for column, row, placed in placed_tiles(gids, width):
            if placed not in self._known:
                tile = self.tilesets.tile(placed.number)
                self._known[placed] = Cell(tile, placed.flip_x, placed.flip_y, placed.transpose) if tile else None
                if tile is None:
                    self.reading.error(
                        lines[row] if len(lines) == height else block.where,
                        f"{self.name} has tile {placed.number} at {left + column}, {top + row}, which is in no "
                        "tileset; paint over it in Tiled",
                    )
            if cell := self._known[placed]:
                self.cells[left + column, top + row] = cell

    def _unpack(self, data: Node, block: Node, width: int, height: int) -> list[int] | None:
        encoding = data.get("encoding")
        if encoding == "csv":
            return self._csv(block, width, height)
        if encoding == "base64":
            gids = self._base64(block, data.get("compression"), width * height)
        elif not encoding:
            gids = [self.reading.whole(tile, "gid", 0, high=MAX_GID) for tile in block.all("tile")]
        else:
            self.reading.error(data.where, f'{self.name} has the unknown encoding "{encoding}"; {_SET_FORMAT}')
            return None
        if gids is not None and len(gids) != width * height:
            self._miscounted(block.where, len(gids), width, height)
            return None
        return gids

    def _miscounted(self, where: Where, count: int, width: int, height: int) -> None:
        message = f"{self.name} has {count} tiles, but {width} × {height} needs {width * height}"
        self.reading.error(where, f"{message}; mend the row, or restore the file")

    def _csv(self, block: Node, width: int, height: int) -> list[int] | None:
        text = block.text.strip().removesuffix(",")
        if (count := text.count(",") + bool(text)) != width * height:
            lines = _lines(block)
            odd = [where for where, line in lines if line.rstrip(", \t").count(",") + 1 != width]
            self._miscounted(odd[0] if odd else block.where, count, width, height)
            return None
        try:
            gids = [int(word) for word in text.split(",")]
            if min(gids) >= 0 and max(gids) <= MAX_GID:
                return gids
        except ValueError:
            pass
        where, word = block.where, ""
        for start, line in _lines(block):
            words = re.finditer(r"[^,\s][^,]*|(?<=,)(?=,)", line.rstrip())
            if bad := next((w for w in words if not _is_gid(w[0].strip())), None):
                where, word = Where(start.file, start.line, start.column + bad.start()), bad[0]
                break
        self.reading.error(where, f'{self.name} has "{word[:20]}" where a tile\'s number belongs; write 0 for no tile')
        return None

    def _base64(self, block: Node, compression: str, count: int) -> list[int] | None:
        if compression not in ("", "zlib", "gzip"):
            named = "Zstandard (zstd)" if compression == "zstd" else f'"{compression}"'
            self.reading.error(block.where, f"{self.name} is compressed with {named}, which is not read; {_SET_FORMAT}")
            return None
        try:
            packed = base64.b64decode("".join(block.text.split()), validate=True)
            whole = True
            if compression:
                unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
                packed = unpacker.decompress(packed, count * 4 + 1)
                whole = unpacker.eof
            if len(packed) > count * 4:
                cause = f"unpacks to more than its limit of {count} tiles"
            elif whole and len(packed) % 4 == 0:
                return list(struct.unpack(f"<{len(packed) // 4}L", packed))
            else:
                cause = "stops short"
        except (ValueError, zlib.error):
            cause = "is damaged"
        self.reading.error(block.where, f"the data of {self.name} {cause}; restore the file, or delete the layer")
        return None


def _is_gid(word: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,10}", word)) and int(word) <= MAX_GID


def _lines(block: Node) -> list[tuple[Where, str]]:
    """The first lines of a block's text that are not blank, each with its place."""
    start = block.text_where
    if start is None:
        return [(block.where, block.text)]
    return [
        (Where(start.file, start.line + index, 1 if index else start.column), line)
        for index, line in enumerate(block.text.split("\n", 4 * MAX_SIDE))
        if line.strip()
    ]
