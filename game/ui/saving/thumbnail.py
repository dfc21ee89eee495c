"""The small picture that a save carries."""

import struct
import zlib
from io import BytesIO

import pygame
from pygame import Rect

from game.ui import kit

SIZE = (384, 216)


def grab(surface: pygame.Surface, area: Rect) -> pygame.Surface:
    """A rough copy of the middle of an area, cheap enough to take while drawing a frame."""
    area = area.clip(surface.get_rect())
    zoom = min(area.width / SIZE[0], area.height / SIZE[1])
    middle = kit.centred(area, round(SIZE[0] * zoom), round(SIZE[1] * zoom))
    return pygame.transform.scale(surface.subsurface(middle), (SIZE[0] * 2, SIZE[1] * 2))


def encoded(picture: pygame.Surface) -> bytes:
    """A PNG. It is packed here because zlib, unlike `pygame.image.save`, lets the thread that draws run meanwhile."""
    pixels, pitch = pygame.image.tobytes(pygame.transform.smoothscale(picture, SIZE), "RGB"), SIZE[0] * 3
    rows = b"".join(b"\0" + pixels[start : start + pitch] for start in range(0, len(pixels), pitch))
    chunks = b"IHDR" + struct.pack(">2I5B", *SIZE, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


def decoded(png: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(BytesIO(png), "png").convert(), size) if png else None
    except (pygame.error, ValueError):
        return None
