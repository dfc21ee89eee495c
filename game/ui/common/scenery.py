"""The lantern-lit table behind the menus, and the games' covers."""

from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Rect

from game.files.content import Content
from game.files.home import shipped_folder
from game.host.library import Found
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures

STAGE = (1400, 800)


@cache
def art() -> Pictures:
    return Pictures(Content([shipped_folder()]))


@lru_cache(maxsize=16)
def _pictures(content_folder: Path) -> Pictures:
    return Pictures(Content([content_folder, shipped_folder()]))


def pictures_of(found: Found) -> Pictures:
    return _pictures(found.folder.parent.parent)


def forget_covers() -> None:
    _pictures.cache_clear()


@lru_cache(maxsize=2)
def _room(size: tuple[int, int], blurred: bool) -> pygame.Surface:
    if blurred:
        return paint.dimmed(_room(size, False), blurred)
    room = pygame.Surface(size).convert()
    room.fill(theme.GROUND)
    # Pictures of its own, so that the one with an alpha channel is not kept as well.
    if picture := Pictures(art().content).cover("sprites/ui/table.svg", size):
        room.blit(picture)
    return room


def forget_table() -> None:
    _room.cache_clear()


def draw_table(ui: kit.Ui, blurred: bool = False) -> Rect:
    """Fills the window, and returns the part of it in which a menu is laid out."""
    ui.surface.blit(_room(ui.rect.size, blurred))
    room = ui.inset(ui.rect, 28 if ui.holds(width=1100) else 14, 20 if ui.holds(height=640) else 10)
    return kit.centred(room, ui.px(STAGE[0]), ui.px(STAGE[1]))


def draw_cover(ui: kit.Ui, rect: Rect, found: Found) -> None:
    radius = ui.px(6)
    paint.box(ui.surface, rect, theme.PANEL, radius)
    name = found.about.picture if found.about else None
    if cover := pictures_of(found).cover(name, rect.size, radius):
        ui.surface.blit(cover, rect)
    else:
        ui.picture(paint.glow(min(rect.size) // 2, theme.AMBER, 90), rect)
        ui.picture(art().get("sprites/ui/lantern.svg", rect.height * 3 // 4), rect)
    paint.box(ui.surface, rect, None, radius, theme.OUTLINE, ui.px(1.5))
