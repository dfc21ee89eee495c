"""Draws every shipped SVG with resvg and with SDL's quicker reader, and lists those that come out the same.

Run `python -m tools.compare_art` after changing the art. The window uses the quicker reader only for the files in
that list, game/files/pictures/proven.txt. Any other is printed: it is still drawn rightly, but more slowly.
"""

import sys
from functools import reduce
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageFilter

from game.files.content import Content
from game.files.pictures.header import picture_size
from game.files.pictures.proven import LIST, digest
from game.files.pictures.svg import Svg
from game.ui.decoding import quickly_drawn

ROOT = Path(__file__).resolve().parent.parent
LEAST_SIDE = 128
TOLERANCE = 12
"""Out of 255, in any colour or in alpha, over a patch of 3 × 3 pixels. The two smooth a single edge differently."""
MOST_UNLIKE = 0.002
"""The share of patches that may differ, as they do where thin lines crowd."""


def shipped_art() -> list[Path]:
    return sorted(path for folder in ("sprites", "examples", "starters") for path in (ROOT / folder).rglob("*.svg"))


def difference(data: bytes) -> float:
    """The share of patches that differ, dyed or not."""
    width, height = picture_size(data)
    zoom = -(-LEAST_SIDE // max(width, height))
    size, count = (width * zoom, height * zoom), 0
    for colour in (None, "#c03020") if b"currentColor" in data else (None,):
        svg = Svg(Content([]), "art.svg", data, colour)
        quick = Image.frombytes("RGBA", size, pygame.image.tobytes(quickly_drawn(data, size, colour), "RGBA"))
        apart = ImageChops.difference(quick.convert("RGBa"), Image.open(BytesIO(svg.png(size))).convert("RGBa"))
        unlike = reduce(ImageChops.lighter, apart.split()).point([255 * (value > TOLERANCE) for value in range(256)])
        count = max(count, unlike.filter(ImageFilter.BoxBlur(1)).histogram()[255])
    return count / (size[0] * size[1])


def main() -> int:
    art = {path: path.read_bytes() for path in shipped_art()}
    unlike = {path: share for path, data in art.items() if (share := difference(data)) > MOST_UNLIKE}
    proven = {digest(data) for path, data in art.items() if path not in unlike}
    LIST.write_text("".join(f"{each}\n" for each in sorted(proven)), encoding="ascii", newline="\n")
    for path, share in unlike.items():
        print(f"{path.relative_to(ROOT).as_posix()}: {share:.1%} of its patches differ")
    print(f"{len(art) - len(unlike)} of {len(art)} are the same in both")
    return 0


if __name__ == "__main__":
    sys.exit(main())
