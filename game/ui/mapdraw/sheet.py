"""Holds a picture without its empty parts, which are half of a usual tileset."""

import pygame

from game.ui.surface_cache import cost

BLOCK = 96


class Sheet:
    def __init__(self, picture: pygame.Surface) -> None:
        self.rect = picture.get_rect()
        self._parts: list[pygame.Surface] = []
        self._places: list[pygame.Rect] = []
        for y in range(0, picture.height, BLOCK):
            for x in range(0, picture.width, BLOCK):
                if used := picture.subsurface(self.rect.clip(x, y, BLOCK, BLOCK)).get_bounding_rect().move(x, y):
                    self._parts.append(picture.subsurface(used).copy())
                    self._places.append(used)
        self.size = sum(map(cost, self._parts))
        """In bytes."""

    def cut(self, area: pygame.Rect) -> pygame.Surface:
        part = pygame.Surface(area.size, pygame.SRCALPHA)
        for number in area.collidelistall(self._places):
            part.blit(self._parts[number], self._places[number].move(-area.x, -area.y), None, pygame.BLEND_RGBA_ADD)
        return part
