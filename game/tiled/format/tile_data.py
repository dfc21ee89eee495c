"""Checks a tile layer in any of Tiled's formats for pytmx to read, and finds the tiles that it shows."""

import base64
import re
import sys
import zlib
from contextlib import suppress

from game.files.problems import Where
from game.tiled.format.model import Cell
from game.tiled.format.nodes import Node
from game.tiled.format.normal_map import NormalMap, unpack_gids
from game.tiled.format.reading import Reading, describe
from game.tiled.format.tilesets import MAX_GID, MAX_TILE_NUMBER, Tilesets
from game.tiled.limits import MAX_PIXELS, MAX_SIDE

_SET_FORMAT = "in Tiled, choose Map > Map Properties and set Tile Layer Format to CSV"


class TileData:
    def __init__(self, reading: Reading, normal: NormalMap, layer: Node, infinite: bool) -> None:
        self.reading, self.normal, self.name = reading, normal, describe(layer)
        self.cells: dict[tuple[int, int], Cell] = {}
        """Empty until `place` has run."""
        self.rows: dict[int, Where] = {}
        self._blocks: list[tuple[int, int, int, list[Where]]] = []
        """For the layer or each chunk: its number in the normal map, its left and top, and the place of each row."""
        data = layer.first("data")
        if data is None:
            self.reading.error(layer.where, f"{self.name} has no <data>; delete the layer, or restore the file")
            return
        for chunk in data.all("chunk"):
            self._block(data, chunk, chunk)
        if not data.first("chunk") and (not infinite or data.text.strip() or data.children):
            self._block(data, data, layer)

    def place(self, tilesets: Tilesets) -> None:
        """Once the normal map is loaded."""
        known: dict[int, Cell | None] = {0: None}
        for block, left, top, rows in self._blocks:
            for column, row, key in self.normal.tiles(block):
                if key not in known:
                    number, flips = self.normal.tile(key)
                    known[key] = tilesets.cell(number, flips)
                    if known[key] is None and (number := number & MAX_TILE_NUMBER):
                        found = f"{self.name} has tile {number} at {left + column}, {top + row}"
                        self.reading.error(rows[row], f"{found}, which is in no tileset; paint over it in Tiled")
                if cell := known[key]:
                    self.cells[left + column, top + row] = cell

    def _block(self, data: Node, block: Node, frame: Node) -> None:
        whole, errors = self.reading.whole, len(self.reading.errors)
        width, height = whole(frame, "width", low=1, high=MAX_SIDE), whole(frame, "height", low=1, high=MAX_SIDE)
        left, top = whole(frame, "x", 0, -MAX_PIXELS), whole(frame, "y", 0, -MAX_PIXELS)
        if len(self.reading.errors) > errors:
            return
        encoding = data.get("encoding")
        lines = _lines(block) if encoding == "csv" else []
        if encoding == "csv":
            text = self._csv(block, lines, width, height)
        elif encoding == "base64":
            text = self._base64(block, data.get("compression"), width, height)
        elif not encoding:
            gids = [str(whole(tile, "gid", 0, high=MAX_GID)) for tile in block.all("tile")]
            text = ",".join(gids) if self._fills(block.where, len(gids), width, height) else None
        else:
            self.reading.error(data.where, f'{self.name} has the unknown encoding "{encoding}"; {_SET_FORMAT}')
            return
        if text:
            rows = [where for where, _ in lines] if len(lines) == height else [block.where] * height
            for row, where in enumerate(rows, top):
                self.rows.setdefault(row, where)
            self._blocks.append((self.normal.add_tiles(width, height, encoding or "csv", text), left, top, rows))

    def _fills(self, where: Where, count: int, width: int, height: int) -> bool:
        if count != width * height:
            message = f"{self.name} has {count} tiles, but {width} × {height} needs {width * height}"
            self.reading.error(where, f"{message}; mend the row, or restore the file")
        return count == width * height

    def _csv(self, block: Node, lines: list[tuple[Where, str]], width: int, height: int) -> str | None:
        text = block.text.strip().removesuffix(",")
        odd = (where for where, line in lines if line.rstrip(", \t").count(",") + 1 != width)
        if not self._fills(next(odd, block.where), text.count(",") + bool(text), width, height):
            return None
        with suppress(ValueError):
            if min(gids := unpack_gids(text, "csv")) >= 0 and max(gids) <= MAX_GID:
                return text
        where, word = block.where, ""
        for start, line in lines:
            words = re.finditer(r"[^,\s][^,]*|(?<=,)(?=,)", line.rstrip())
            if bad := next((w for w in words if not _is_gid(w[0].strip())), None):
                where, word = Where(start.file, start.line, start.column + bad.start()), bad[0]
                break
        self.reading.error(where, f'{self.name} has "{word[:20]}" where a tile\'s number belongs; write 0 for no tile')
        return None

    def _base64(self, block: Node, compression: str, width: int, height: int) -> str | None:
        """The same without compression, which pytmx would unpack to any size."""
        count = width * height
        if compression not in ("", "zlib", "gzip", "zstd"):
            cause = f'is compressed with "{compression}", which is not read'
            self.reading.error(block.where, f"{self.name} {cause}; {_SET_FORMAT}")
            return None
        try:
            packed = base64.b64decode("".join(block.text.split()), validate=True)
            whole = True
            if compression:
                packed, whole = (_from_zstd if compression == "zstd" else _from_zlib)(packed, count * 4 + 1)
            if len(packed) > count * 4:
                cause = f"unpacks to more than its limit of {count} tiles"
            elif whole and len(packed) % 4 == 0:
                fills = self._fills(block.where, len(packed) // 4, width, height)
                return base64.b64encode(packed).decode() if fills else None
            else:
                cause = "stops short"
        except (ValueError, zlib.error):
            cause = "is damaged"
        self.reading.error(block.where, f"the data of {self.name} {cause}; restore the file, or delete the layer")
        return None


def _from_zlib(packed: bytes, most: int) -> tuple[bytes, bool]:
    """Up to so many bytes of it, and whether that is all."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    return unpacker.decompress(packed, most), unpacker.eof


def _from_zstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    """Imported here, since few maps need it and every launch would pay."""
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    unpacker = zstd.ZstdDecompressor()
    try:
        return unpacker.decompress(packed, most), unpacker.eof
    except zstd.ZstdError as error:
        raise ValueError(error) from error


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
