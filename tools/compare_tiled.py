"""Has the real Tiled save and draw a map of each orientation, and compares its pictures with ours.

`python -m tools.compare_tiled` needs `tiled` and `tmxrasterizer` on the path. Each map has flipped, turned and tall
tiles, a layer with an offset, and tile objects. `--keep` stores the maps and Tiled's pictures for the tests.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

import pygame

from game.files.content import Content
from game.files.problems import Where
from game.tiled import load_drawing
from game.ui.mapdraw import render_map

TESTS = Path(__file__).resolve().parent.parent / "tests"
SAMPLES, PICTURES = TESTS / "tiled/samples", TESTS / "ui/mapdraw/reference"
COLUMNS, ROWS = 5, 4
FLIP_X, FLIP_Y, TRANSPOSE, THIRD_TURN = (1 << bit for bit in (31, 30, 29, 28))
MOST_APART, MOST_ON_AVERAGE = 2, 4
"""Of 255, in any colour of any pixel. Tiles that are turned by 60 degrees get smooth edges here and jagged in Tiled, so
maps with those are judged by the average."""
_TILESETS = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
<image source="t.png" width="32" height="32"/></tileset>
<tileset firstgid="5" name="tall" tilewidth="16" tileheight="32" tilecount="1" columns="0"><tileoffset x="2" y="-3"/>
<tile id="0"><image source="tall.png" width="16" height="32"/></tile></tileset>"""
_OBJECTS = f"""<objectgroup id="3" name="Things" offsetx="2" offsety="4">
<object id="1" gid="5" x="32" y="48" width="16" height="32"/>
<object id="2" gid="{2 | FLIP_X}" x="48" y="32" width="16" height="16" rotation="90"/>
<object id="3" gid="3" x="48" y="40" width="16" height="16"/></objectgroup>"""


def _layer(id: int, tiles: list[int], more: str = "") -> str:
    chance = Random(id)
    data = ",".join(str(chance.choice(tiles)) for _ in range(COLUMNS * ROWS))
    size = f'width="{COLUMNS}" height="{ROWS}"'
    return f'<layer id="{id}" name="Layer {id}" {size} {more}><data encoding="csv">{data}</data></layer>'


def _map(settings: str, flags: list[int]) -> str:
    ground = _layer(1, [tile | flag for tile in (1, 2, 3, 4) for flag in flags])
    trees = _layer(2, [0, 0, 5], 'offsetx="-3" offsety="2"')
    head = f'<map version="1.8" width="{COLUMNS}" height="{ROWS}" renderorder="left-up" {settings}>'
    return f"{head}{_TILESETS}{ground}{trees}{_OBJECTS}</map>"


def maps() -> Iterator[tuple[str, str]]:
    flips = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y]
    square_flags = [*flips, TRANSPOSE, TRANSPOSE | FLIP_X]
    yield "isometric", _map('orientation="isometric" tilewidth="32" tileheight="16"', square_flags)
    for axis, index in product("xy", ("odd", "even")):
        shift = f'staggeraxis="{axis}" staggerindex="{index}"'
        size = 'tilewidth="24" tileheight="16"' if index == "odd" else 'tilewidth="21" tileheight="19"'
        hexagonal = f'orientation="hexagonal" hexsidelength="8" {size} {shift}'
        yield f"staggered_{axis}_{index}", _map(f'orientation="staggered" {size} {shift}', square_flags)
        yield f"hexagonal_{axis}_{index}", _map(hexagonal, flips)
    yield "hexagonal_turned", _map(hexagonal, [TRANSPOSE, THIRD_TURN, TRANSPOSE | THIRD_TURN, TRANSPOSE | FLIP_X])


def _pixels(surface: pygame.Surface) -> bytes:
    ground = pygame.Surface(surface.get_size())
    ground.fill((90, 90, 90))
    ground.blit(surface, (0, 0))
    return pygame.image.tobytes(ground, "RGB")


def _compare(folder: Path, name: str, text: str) -> bool:
    draft, saved, picture = folder / "draft.tmx", folder / f"{name}.tmx", folder / f"{name}.png"
    draft.write_text(text, encoding="utf-8")
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    for command in (["tiled", "--export-map", "tmx", draft, saved], ["tmxrasterizer", saved, picture]):
        subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True)
    content = Content([folder])
    ours, theirs = render_map(content, load_drawing(content, saved.name, Where(name))), pygame.image.load(picture)
    if ours.size != theirs.size:
        print(f"{name}: {ours.size} here and {theirs.size} in Tiled: DIFFERENT")
        return False
    apart = [abs(a - b) for a, b in zip(_pixels(ours), _pixels(theirs), strict=True)]
    average = sum(apart) / len(apart)
    same = average <= MOST_ON_AVERAGE if name.endswith("turned") else max(apart) <= MOST_APART
    print(f"{name}: apart by {max(apart)} at most and {average:.2f} on average{'' if same else ': DIFFERENT'}")
    return same


def main(keep: bool) -> int:
    if not (shutil.which("tiled") and shutil.which("tmxrasterizer")):
        print("Tiled is not on the path.", file=sys.stderr)
        return 2
    differing = 0
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for picture in ("t.png", "tall.png"):
            shutil.copy(SAMPLES / picture, folder)
        for name, text in maps():
            differing += not _compare(folder, name, text)
            if keep:
                shutil.copy(folder / f"{name}.tmx", SAMPLES)
                shutil.copy(folder / f"{name}.png", PICTURES)
    return int(bool(differing))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--keep", action="store_true", help="store the maps and Tiled's pictures in tests/")
    sys.exit(main(parser.parse_args().keep))
