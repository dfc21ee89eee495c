"""Lays one half-transparent picture over another. A blit mixes their colours as if the lower were opaque."""

import pygame


def has_alpha(surface: pygame.Surface) -> bool:
    return bool(surface.get_flags() & pygame.SRCALPHA)


def blend(canvas: pygame.Surface, picture: pygame.Surface, place: tuple[int, int]) -> None:
    area = picture.get_rect(topleft=place).clip(canvas.get_rect())
    if not (area and has_alpha(picture) and _has_half_transparent(canvas.subsurface(area))):
        canvas.blit(picture, place)
        return
    from PIL import Image

    parts = canvas.subsurface(area), picture.subsurface(area.move(-place[0], -place[1]))
    mixed = Image.alpha_composite(*(Image.frombytes("RGBA", area.size, pygame.image.tobytes(p, "RGBA")) for p in parts))
    canvas.fill((0, 0, 0, 0), area)
    canvas.blit(pygame.image.frombytes(mixed.tobytes(), area.size, "RGBA"), area)


def _has_half_transparent(surface: pygame.Surface) -> bool:
    return bool(pygame.image.tobytes(surface, "RGBA")[3::4].translate(None, b"\0\xff"))
