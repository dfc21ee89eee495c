"""Draw the PNG tilesets that Tiled opens from their SVG sources.

`python -m tools.build_art [GAME...]` reads sprites/GAME/sheets.yaml, which maps each PNG to
`{size: [width, height], columns: N, tiles: [SVG, ...]}`. Paths are relative to that folder.
"""

import argparse
import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from game.files.content import Content
from game.files.pictures.header import picture_size
from game.files.pictures.refusals import PictureError
from game.ui.decoding import decode, fitted

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

SPRITES = Path(__file__).resolve().parent.parent / "sprites"
LISTING = "sheets.yaml"


class ArtError(Exception):
    """A listing or a picture that cannot be used."""


@dataclass(frozen=True)
class Sheet:
    """One PNG: equal tiles, left to right and then top to bottom."""

    output: Path
    size: tuple[int, int]
    columns: int
    tiles: tuple[Path, ...]


def read_sheets(folder: Path) -> list[Sheet]:
    """Return the sheets that a sprite folder lists."""
    listing = folder / LISTING
    try:
        entries = yaml.safe_load(listing.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise ArtError(f"{listing}: {error}") from error
    if not isinstance(entries, dict):
        raise ArtError(f"{listing}: expected a mapping of PNG names to sheets")
    return [_read_sheet(listing, str(name), entry) for name, entry in entries.items()]


def _read_sheet(listing: Path, name: str, entry: object) -> Sheet:
    match entry:
        case {"size": [int(width), int(height)], "columns": int(columns), "tiles": [*tiles]} if (
            min(width, height, columns, len(tiles)) > 0
        ):
            sources = tuple(listing.parent / str(tile) for tile in tiles)
            return Sheet(listing.parent / name, (width, height), columns, sources)
    raise ArtError(
        f"{listing}: {name} needs size: [width, height] and columns, all above 0, and tiles: a list of SVG files"
    )


def drawn(source: Path, room: tuple[int, int]) -> pygame.Surface:
    """As the window draws it, as large as fits."""
    data = source.read_bytes()
    return decode(Content([source.parent]), source.name, data, fitted(picture_size(data), room))


def draw_sheet(sheet: Sheet) -> pygame.Surface:
    """Draw a sheet. A picture of another shape than its tile is centred in it."""
    width, height = sheet.size
    rows = math.ceil(len(sheet.tiles) / sheet.columns)
    surface = pygame.Surface((width * sheet.columns, height * rows), pygame.SRCALPHA)
    for index, source in enumerate(sheet.tiles):
        try:
            picture = drawn(source, sheet.size)
        except (OSError, PictureError) as error:
            raise ArtError(f"{source}: {error}") from error
        row, column = divmod(index, sheet.columns)
        cell = pygame.Rect(column * width, row * height, width, height)
        surface.set_clip(cell)
        surface.blit(picture, picture.get_rect(center=cell.center))
    surface.set_clip(None)
    return surface


def main(arguments: list[str] | None = None) -> int:
    """Build the sheets of the named games, or of all of them."""
    parser = argparse.ArgumentParser(prog="python -m tools.build_art", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="a folder in sprites/")
    folders = [SPRITES / game for game in parser.parse_args(arguments).games]
    try:
        for folder in folders or sorted(path.parent for path in SPRITES.glob(f"*/{LISTING}")):
            for sheet in read_sheets(folder):
                surface = draw_sheet(sheet)
                sheet.output.parent.mkdir(parents=True, exist_ok=True)
                pygame.image.save(surface, sheet.output)
                print(f"{sheet.output}: {surface.width}x{surface.height}")
    except (ArtError, OSError, pygame.error) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
