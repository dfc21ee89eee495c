"""Turns a picture's file into a surface. It needs no display, and may run on any thread."""

from contextlib import suppress
from io import BytesIO

import pygame

from game.files.content import Content
from game.files.pictures.header import Size, format_of, is_plain_png, is_svg, picture_size
from game.files.pictures.proven import is_proven
from game.files.pictures.refusals import DAMAGED, PictureError


def fitted(shape: Size, room: Size) -> Size:
    zoom = min(max(1, room[0]) / shape[0], max(1, room[1]) / shape[1])
    return max(1, round(shape[0] * zoom)), max(1, round(shape[1] * zoom))


def decode(
    content: Content,
    name: str,
    data: bytes,
    size: Size,
    *,
    colour: str | None = None,
    clear: tuple[int, ...] | None = None,
    upright: bool = True,
) -> pygame.Surface:
    """With alpha, at `size`, which has the picture's own shape. Raises PictureError.

    An SVG has `colour` for `currentColor`. Opaque pixels of the colour `clear` become transparent. Unless `upright`, a
    photograph lies as it is stored.
    """
    try:
        if is_svg(data):
            if is_proven(data) and not clear:
                return quickly_drawn(data, size, colour)
            from game.files.pictures.svg import Svg

            data = Svg(content, name, data, colour).png(size)
        if is_plain_png(data) and not clear and picture_size(data) == size:
            return _of_one_format(pygame.image.load(BytesIO(data), "png"))
        from game.files.pictures.raster import Raster

        pixels = Raster(data, format_of(data), upright=upright).decode(size, clear).tobytes("raw", "BGRA")
        return pygame.image.frombytes(pixels, size, "BGRA")
    except (pygame.error, MemoryError) as error:
        raise PictureError(DAMAGED) from error


def quickly_drawn(data: bytes, size: Size, colour: str | None) -> pygame.Surface:
    """By SDL's reader, which is right only for an SVG that `is_proven`."""
    source = data.replace(b"currentColor", colour.encode()) if colour else data
    picture = _of_one_format(pygame.image.load_sized_svg(BytesIO(source), size))
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def _of_one_format(loaded: pygame.Surface) -> pygame.Surface:
    with suppress(pygame.error):  # It is quicker, but needs a window.
        return loaded.convert_alpha()
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    return picture
